import { explain } from "../../rules/commands/refusal.ts";
import { namesOf } from "../../view/language/words.ts";
import { projecting } from "../client/own-writes.ts";
import type { FoundrySeat } from "../documents/seats.ts";
import { warn, words } from "../client/language.ts";
import { isOurWall } from "../projection/wall.ts";
import { commandsFor } from "./adopt.ts";
import { awaitsAdoption, type Edit, editsTo, forgetEdits, forgetEditsOf, keepEdit } from "./edits.ts";
import { enter } from "./enter.ts";
import { holdsLease } from "../socket/lease.ts";

/** Enters each edit as its user's command. No command is taken while a question is open, so edits wait for the answer. */
export async function adoptEdits(seat: FoundrySeat): Promise<void> {
  noticeNewWalls(seat);
  for (let [edit] = editsTo(seat.id); edit; [edit] = editsTo(seat.id)) {
    const { scene, journal } = seat;
    if (journal.battle.pending || !holdsLease()) return;
    const batch = batchWith(seat, edit);
    forgetEdits(seat.id, batch);
    if (scene) await adopt(seat, scene, edit, batch);
  }
}

/** One user's chain of walls, or paste of many, is one change to the table. */
function batchWith({ id }: FoundrySeat, edit: Edit): Edit[] {
  return edit.of === "terrain"
    ? editsTo(id).filter(
        ({ of, by, refusal }) => of === "terrain" && by === edit.by && !refusal === !edit.refusal,
      )
    : [edit];
}

/** Walls drawn while no referee was listening. */
function noticeNewWalls({ id, scene }: FoundrySeat): void {
  for (const [wallId, wall] of scene?.walls.entries() ?? []) {
    if (isOurWall(wall) || awaitsAdoption(id, "terrain", wallId)) continue;
    keepEdit(id, { of: "terrain", id: wallId, by: game.user.id });
  }
}

async function adopt(
  seat: FoundrySeat,
  scene: Scene.Stored,
  edit: Edit,
  batch: readonly Edit[],
): Promise<void> {
  const user = game.users.get(edit.by);
  const rights = user ? seat.rightsOf(user) : { id: edit.by, gm: false, squads: [] };
  // Terrain is changed with a GM's rights. Of a player's edits, only those of doors are kept for this.
  const sender = edit.of === "terrain" ? { ...rights, gm: true } : rights;
  for (const command of commandsFor(seat, scene, edit, batch)) {
    const refusal = edit.refusal ?? (await enter(seat, { id: foundry.utils.randomID(), command, sender }));
    // Whoever edits during a pause is told at once.
    if (refusal && !edit.refusal)
      warn(words().text("foundry.editUndone", { why: explain(refusal) }, namesOf(seat.journal.battle)));
  }
  // With no digest the projection reads the actor afresh, and puts back whatever the journal did not take.
  if (edit.of === "actor")
    await game.actors.get(edit.id)?.update({ flags: { scaramuccia: { troop: "" } } }, projecting());
  // The journal now has the figure's profile, and a token's own copy would hide later changes to it.
  if (edit.of === "figure") await restoreActor(seat, scene, edit.id);
}

/** Foundry may report the restoring as one more edit of that actor, and it is none. */
async function restoreActor(seat: FoundrySeat, scene: Scene.Stored, tokenId: string): Promise<void> {
  await scene.tokens.get(tokenId)?.delta?.restore();
  forgetEditsOf(seat.id, "figure", tokenId);
}
