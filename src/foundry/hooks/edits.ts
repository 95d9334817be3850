/** The hooks that tell the referee when somebody else changes a battle's documents. */
import { explain } from "../../rules/commands/refusal.ts";
import { projectorOf, TAB } from "../client/own-writes.ts";
import { allSeats, findSeat, type FoundrySeat, seatOn } from "../documents/seats.ts";
import { warn, words } from "../client/language.ts";
import { notifyChange } from "../client/changes.ts";
import { readActorFlag } from "../projection/actor.ts";
import type { Flagged } from "../projection/flags.ts";
import { isOurRegion } from "../projection/region.ts";
import { isOurWall } from "../projection/wall.ts";
import { awaitsAdoption, type Edit, forgetEditsOf } from "../referee/edits.ts";
import { pauseRefusal } from "../referee/pause.ts";
import { noteEdit, scheduleSync } from "../referee/referee.ts";

interface OnScene {
  readonly id: string | null;
  readonly parent: Scene.Implementation | null;
}

type Piece = OnScene & Flagged;

const PROFILE_FIELDS = ["name", "img", "system", "items"];
/** The fields of a region or wall that the rules read. */
const TERRAIN_FIELDS = ["shapes", "elevation", "c", "move", "sight", "door", "ds", "flags"];

export function listenForEdits(): void {
  for (const name of ["Wall", "Region"] as const) {
    Hooks.on(`create${name}`, (piece: Piece, options: object, by: string) => onTerrain(piece, options, by));
    Hooks.on(`delete${name}`, (piece: Piece, options: object, by: string) => onTerrain(piece, options, by));
    Hooks.on(`update${name}`, (piece: Piece, changes: object, options: object, by: string) =>
      onTerrain(piece, options, by, changes),
    );
  }

  Hooks.on("createToken", (token, options, by) => onScene("newToken", token, options, by));
  Hooks.on("deleteToken", (token, options, by) => onScene("deletedToken", token, options, by));
  Hooks.on("updateToken", (token, changes, options, by) => onScene("token", token, options, by, changes));

  Hooks.on("updateScene", (scene, changes, options, by) => {
    onSceneUpdate(scene, changes, options, by);
    notifyChange();
  });
  Hooks.on("updateLevel", ({ parent }, changes, options, by) => onSceneUpdate(parent, changes, options, by));

  Hooks.on("updateActor", (actor, changes, options, by) => {
    if (PROFILE_FIELDS.some((field) => field in changes)) onProfile(actor, options, by);
    if ("ownership" in changes) notifyChange();
  });
  // The Actors that stand for no figure are the profiles that the screens offer.
  const onOwnActor = (actor: Actor.Implementation): void => {
    if (!actor.isToken && !readActorFlag(actor)) notifyChange();
  };
  for (const hook of ["createActor", "updateActor", "deleteActor"] as const) Hooks.on(hook, onOwnActor);
  Hooks.on("createItem", ({ actor }, options, by) => onProfile(actor, options, by));
  Hooks.on("deleteItem", ({ actor }, options, by) => onProfile(actor, options, by));
  Hooks.on("updateItem", ({ actor }, _, options, by) => onProfile(actor, options, by));

  Hooks.on("deleteActor", (actor, options) => onWrite(findSeat(readActorFlag(actor)?.battle), options));
  Hooks.on("updateCombat", ({ scene }, _, options) => onWrite(seatOn(scene), options));
  Hooks.on("importAdventure", () => allSeats().forEach(scheduleSync));
}

function onScene(
  of: Edit["of"],
  { id, parent }: OnScene,
  options: object,
  by: string,
  changes?: object,
): void {
  if (id !== null) onWrite(seatOn(parent), options, { of, id, by, changes });
}

/** On v14 players can draw and own regions. A player's change to the terrain is reverted. */
function onTerrain(piece: Piece, options: object, by: string, changes?: object): void {
  if (game.users.get(by)?.isGM) onScene("terrain", piece, options, by);
  else if (changes && !TERRAIN_FIELDS.some((field) => field in changes))
    onWrite(seatOn(piece.parent), options);
  else revertTerrain(piece, by);
}

function revertTerrain(piece: Piece, by: string): void {
  const seat = seatOn(piece.parent);
  if (!seat || piece.id === null) return;
  // A GM's queued edit would be read from the document together with the player's change, so it is dropped too.
  if (awaitsAdoption(seat.id, "terrain", piece.id)) warn(words().text("foundry.editOverwritten"));
  forgetEditsOf(seat.id, "terrain", piece.id);
  if (by === game.user.id && (isOurRegion(piece) || isOurWall(piece)))
    warn(words().text("foundry.terrainIsTheGms"));
  scheduleSync(seat);
}

function onSceneUpdate(
  scene: Scene.Implementation | null,
  changes: object,
  options: object,
  by: string,
): void {
  if (scene && "background" in changes) onScene("picture", { id: scene.id, parent: scene }, options, by);
  else onWrite(seatOn(scene), options);
}

function onProfile(actor: Actor.Implementation | null, options: object, by: string): void {
  if (!actor?.id) return;
  const { token } = actor;
  const seat = token ? seatOn(token.parent) : findSeat(readActorFlag(actor)?.battle);
  if (seat && by === game.user.id && !game.user.isGM) warn(words().text("foundry.profileIsTheGms"));
  onWrite(seat, options, token?.id ? { of: "figure", id: token.id, by } : { of: "actor", id: actor.id, by });
}

/** A system write from another tab may be a late one from the previous referee, so it also triggers a sync. */
function onWrite(seat: FoundrySeat | undefined, options: object, edit?: Edit): void {
  const projector = projectorOf(options);
  if (!seat || projector === TAB) return;
  if (edit && projector === undefined) noteEdit(seat, withPauseRefusal(seat, edit));
  else scheduleSync(seat);
}

function withPauseRefusal(seat: FoundrySeat, edit: Edit): Edit {
  const refusal = pauseRefusal(seat.id, { gm: game.users.get(edit.by)?.isGM === true });
  // A player's edit of a profile is always reverted, with its own warning.
  if (refusal && edit.by === game.user.id && edit.of !== "actor" && edit.of !== "figure")
    warn(words().text("foundry.editUndone", { why: explain(refusal) }));
  return { ...edit, refusal };
}
