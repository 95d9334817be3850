import type { Battle } from "../../rules/battle/battle.ts";
import { explain } from "../../rules/commands/refusal.ts";
import { dependentsOf } from "../../rules/references/dependents.ts";
import { namesOf } from "../../view/language/words.ts";
import { projecting } from "../client/own-writes.ts";
import type { FoundrySeat } from "../documents/seats.ts";
import { warn, words } from "../client/language.ts";
import { isOurWall } from "../projection/wall.ts";
import { commandsFor } from "./adopt.ts";
import { awaitsAdoption, type Edit, editsTo, forgetEdits, forgetEditsOf, queueEdit } from "./edits.ts";
import { enter } from "./enter.ts";
import { holdsLease } from "../socket/lease.ts";

/** Submits each edit as a command from the user who made it. While a question is open, edits wait for its answer. */
export async function adoptEdits(seat: FoundrySeat): Promise<void> {
  queueNewWalls(seat);
  for (let [edit] = editsTo(seat.id); edit; [edit] = editsTo(seat.id)) {
    const { scene, journal } = seat;
    if (journal.battle.pending || !holdsLease()) return;
    const batch = batchWith(seat, edit);
    forgetEdits(seat.id, batch);
    if (scene) await adopt(seat, scene, edit, batch);
  }
}

/** Groups one user's terrain edits, such as a chain of walls, into a single change. */
function batchWith({ id }: FoundrySeat, edit: Edit): Edit[] {
  return edit.of === "terrain"
    ? editsTo(id).filter(
        ({ of, by, refusal }) => of === "terrain" && by === edit.by && !refusal === !edit.refusal,
      )
    : [edit];
}

/** Queues the walls that were drawn while there was no referee. */
function queueNewWalls({ id, scene }: FoundrySeat): void {
  for (const [wallId, wall] of scene?.walls.entries() ?? []) {
    if (isOurWall(wall) || awaitsAdoption(id, "terrain", wallId)) continue;
    queueEdit(id, { of: "terrain", id: wallId, by: game.user.id });
  }
}

async function adopt(
  seat: FoundrySeat,
  scene: Scene.Stored,
  edit: Edit,
  batch: readonly Edit[],
): Promise<void> {
  const user = game.users.get(edit.by);
  const sender = user ? seat.rightsOf(user) : { id: edit.by, gm: false, squads: [] };
  for (const command of commandsFor(seat, scene, edit, batch)) {
    const before = seat.journal.battle;
    const refusal = edit.refusal ?? (await enter(seat, { id: foundry.utils.randomID(), command, sender }));
    // A user who edited during a pause has already been warned.
    if (refusal && !edit.refusal)
      warn(words().text("foundry.editUndone", { why: explain(refusal) }, namesOf(seat.journal.battle)));
    if (!refusal) warnOfDependents(seat, before);
  }
  // Clearing the digest makes the projection compare the actor again, and revert whatever was not accepted.
  if (edit.of === "actor")
    await game.actors.get(edit.id)?.update({ flags: { scaramuccia: { troop: "" } } }, projecting());
  // The profile is now in the journal, and the token's actor delta would hide later changes to it.
  if (edit.of === "figure") await restoreActor(seat, scene, edit.id);
}

/** Foundry has already deleted the document, so it is too late to ask. The warning stays until it is dismissed. */
function warnOfDependents({ journal: { ruleset, battle } }: FoundrySeat, before: Battle): void {
  const dependents = dependentsOf(ruleset, before, battle);
  if (dependents)
    warn(words().text("reference.deleted", { dependents }, namesOf(battle)), { permanent: true });
}

/** Foundry may report the restore as another edit of the actor, so that edit is dropped. */
async function restoreActor(seat: FoundrySeat, scene: Scene.Stored, tokenId: string): Promise<void> {
  await scene.tokens.get(tokenId)?.delta?.restore();
  forgetEditsOf(seat.id, "figure", tokenId);
}
