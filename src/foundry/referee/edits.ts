/** The queue of edits made with Foundry's own tools, which the referee has yet to turn into commands. */
import type { Refusal } from "../../rules/commands/refusal.ts";

export interface Edit {
  /** `actor` is an Actor created for the battle, and `figure` is the synthetic actor of one token. */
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

export function queueEdit(battleId: string, edit: Edit): void {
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

/** The projection skips a document with a queued edit, or it would revert the edit before it is read. */
export function awaitsAdoption(battleId: string, of: Edit["of"], id: string): boolean {
  return editsTo(battleId).some((edit) => edit.of === of && edit.id === id);
}
