/** Edits made with Foundry's own tools, kept until the referee can adopt them. */
import type { Refusal } from "../../rules/commands/refusal.ts";

export interface Edit {
  /** An `actor` is one of a battle's own, and a `figure` is the actor of one token. */
  readonly of: "terrain" | "picture" | "token" | "newToken" | "deletedToken" | "actor" | "figure";
  /** The id of the document. */
  readonly id: string;
  /** The id of the user. */
  readonly by: string;
  /** Set if the game was paused for that user when the edit was made, which may be long before it is adopted. */
  readonly refusal?: Refusal | undefined;
  readonly changes?: { readonly name?: unknown; readonly rotation?: unknown; readonly hidden?: unknown };
}

const waiting = new Map<string, readonly Edit[]>();

export function editsTo(battleId: string): readonly Edit[] {
  return waiting.get(battleId) ?? [];
}

export function keepEdit(battleId: string, edit: Edit): void {
  waiting.set(battleId, [...editsTo(battleId), edit]);
}

export function forgetEdits(battleId: string, edits = editsTo(battleId)): void {
  waiting.set(
    battleId,
    editsTo(battleId).filter((edit) => !edits.includes(edit)),
  );
}

export function forgetEditsOf(battleId: string, of: Edit["of"], id: string): void {
  forgetEdits(
    battleId,
    editsTo(battleId).filter((edit) => edit.of === of && edit.id === id),
  );
}

/** The projection leaves such a document alone, or it would undo the edit before it is read. */
export function awaitsAdoption(battleId: string, of: Edit["of"], id: string): boolean {
  return editsTo(battleId).some((edit) => edit.of === of && edit.id === id);
}
