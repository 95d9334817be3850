/** What this user's click on a door does. */
import { explain, type Refusal } from "../../rules/commands/refusal.ts";
import { type Door, doorsAt, findDoor, hasDoorTables } from "../../rules/doors/door.ts";
import { intentOnDoor, swungByHand, whyItCannotSwing, whyNoIntent } from "../gestures/doors.ts";
import { type Intent, intentOf } from "../gestures/intent.ts";
import { isPlacing } from "./pointer/dragging.ts";
import type { Session } from "./session.ts";

export type DoorClick =
  | { readonly does: "swing" }
  | { readonly does: "act"; readonly intent: Intent }
  | { readonly does: "nothing"; readonly refusal: Refusal | undefined };

/** In set-up and with free moves, a GM's click needs no figure. */
export function hasFreeHand(session: Session): boolean {
  return session.seat?.sender.gm === true && isPlacing(session);
}

export function meaningOfClick(session: Session, door: Door): DoorClick {
  const { view, pointer, selection } = session;
  const { readied, mode, handlers } = pointer;
  if (view && readied?.option === door.id && mode.name === "confirming")
    return { does: "act", intent: intentOf(view.battle, selection.figures, readied) };
  // Any other order that is half given stays as it is.
  if (!view || mode.name !== "idle" || view.battle.pending) return { does: "nothing", refusal: undefined };
  if (hasFreeHand(session)) {
    const refusal = whyItCannotSwing(view.battle, door);
    return refusal ? { does: "nothing", refusal } : { does: "swing" };
  }
  const intent = intentOnDoor(view, handlers, door);
  return intent
    ? { does: "act", intent }
    : { does: "nothing", refusal: selection.refusal ?? whyNoIntent(view, handlers, door) };
}

export function clickOnDoor(session: Session, id: string): void {
  const { battle, pointer, sender, notices } = session;
  const door = battle && findDoor(battle.table, id);
  if (!door) return;
  const click = meaningOfClick(session, door);
  const refusal = click.does === "act" ? click.intent.refusal : click.does === "nothing" && click.refusal;
  if (refusal) notices.show(explain(refusal));
  else if (click.does === "swing") void sender.edit((latest) => swungByHand(latest, id));
  else if (click.does === "act")
    void pointer.take(pointer.readied ?? { action: click.intent.action, option: id });
}

/** The key's click, on the nearest door that a selected figure is at. Returns false if there is none. */
export function clickOnNearestDoor(session: Session): boolean {
  const { battle, selection } = session;
  if (!battle || !hasDoorTables(battle)) return false;
  const doors = selection.figures.flatMap((figure) =>
    doorsAt(battle.table, figure, battle.tables.doors.reach),
  );
  const door = doors.find((each) => each.door !== "broken") ?? doors[0];
  if (door) clickOnDoor(session, door.id);
  return door !== undefined;
}
