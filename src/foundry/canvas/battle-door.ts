/** In a battle, Foundry's doors are worked by figures. */
import { explain } from "../../rules/commands/refusal.ts";
import { isDoor } from "../../rules/doors/door.ts";
import { whyItCannotSwing } from "../../view/gestures/doors.ts";
import { clickOnDoor, hasFreeHand } from "../../view/session/doors.ts";
import { warn, words } from "../client/language.ts";
import { seatOn } from "../documents/seats.ts";
import { session } from "../host/session.ts";
import { embeddedId } from "../projection/scene-battle.ts";

type DoorControl = foundry.canvas.containers.DoorControl;

/** It extends the class that is configured, so that it keeps what a module has added before. */
export function registerDoorControl(): void {
  CONFIG.Canvas.doorControlClass = class BattleDoor extends CONFIG.Canvas.doorControlClass {
    protected override _onMouseDown(
      event: PIXI.FederatedEvent<PointerEvent>,
    ): ReturnType<DoorControl["_onMouseDown"]> {
      const { id, parent } = this.wall.document;
      const battle = seatOn(parent)?.journal.battle;
      const door = battle?.table.walls.filter(isDoor).find((wall) => embeddedId(wall.id) === id);
      if (!battle || !door || !("button" in event) || event.button !== 0) return super._onMouseDown(event);
      const isGmsOwn = game.user.isGM && (hasFreeHand(session) || session.selection.ids.length === 0);
      const refusal = isGmsOwn ? whyItCannotSwing(battle, door) : undefined;
      if (isGmsOwn && !refusal) return super._onMouseDown(event);
      event.stopPropagation();
      if (refusal) session.notices.show(explain(refusal));
      else clickOnDoor(session, door.id);
      return false;
    }
  };
}

/** Foundry lets a player open and close any unlocked door, as a macro or a module may do without a click. */
export function preUpdateWall({ id, parent }: WallDocument.Implementation, changes: object): boolean {
  const seat = "ds" in changes && !game.user.isGM ? seatOn(parent) : undefined;
  if (!seat) return true;
  // A battle from an earlier release knows its doors only as walls.
  const isOnlyWall = seat.journal.battle.table.walls.some(
    (wall) => embeddedId(wall.id) === id && !isDoor(wall),
  );
  warn(words().text(isOnlyWall ? "foundry.doorIsOnlyWall" : "foundry.doorIsTheGms"));
  return false;
}
