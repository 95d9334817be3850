/** Both hosts give a door the pointer here, along its whole length, before their own listeners see it. */
import { effect } from "@preact/signals";
import { doorAt } from "../gestures/doors.ts";
import { clickOnDoor, hasFreeHand } from "../session/doors.ts";
import type { Session } from "../session/session.ts";
import { type Pixel, pixelDistance, toleranceOf } from "./pixel.ts";
import type { ThingBoard } from "./thing-pointer.ts";

/** A press that is taken here has its default prevented, which tells the practice table to leave it alone. */
export function followDoorPointer(session: Session, board: ThingBoard, signal: AbortSignal): void {
  const { pointer, hover, selection } = session;
  let press: { door: string; pointerId: number; from: Pixel } | undefined;
  const listen = (
    type: "pointerdown" | "pointermove" | "pointerup",
    take: (event: PointerEvent) => void,
  ): void => addEventListener(type, take, { capture: true, signal });

  const doorUnder = (event: PointerEvent): string | undefined => {
    if (event.target !== board.canvas || pointer.tool || pointer.drag) return undefined;
    const [{ view }, { x, y }] = [session, event];
    const at = board.toTable({ x, y });
    const door = view && doorAt(view, at, board.toTable({ x: x + toleranceOf(event), y }).x - at.x);
    return door && !board.claims(at) ? door.id : undefined;
  };

  listen("pointerdown", (event) => {
    // A thing in a doorway has taken the press already.
    const isFree = event.isPrimary && event.button === 0 && !event.shiftKey && !event.defaultPrevented;
    const door = isFree ? doorUnder(event) : undefined;
    press = undefined;
    if (door === undefined || (selection.ids.length === 0 && !hasFreeHand(session))) {
      hover.door.value = door;
      return;
    }
    event.preventDefault();
    if (board.stopsPropagation) event.stopPropagation();
    press = { door, pointerId: event.pointerId, from: { x: event.x, y: event.y } };
  });
  listen("pointermove", (event) => {
    if (event.buttons === 0) hover.door.value = doorUnder(event);
  });
  listen("pointerup", (event) => {
    if (press?.pointerId !== event.pointerId) return;
    const { door, from } = press;
    press = undefined;
    if (pixelDistance(event, from) >= toleranceOf(event)) return;
    if (event.pointerType !== "touch" || session.taps.isSecond("door", door)) clickOnDoor(session, door);
  });

  const stop = effect(() => {
    board.canvas.classList.toggle("sc-over-door", hover.door.value !== undefined);
    return () => board.canvas.classList.remove("sc-over-door");
  });
  signal.addEventListener("abort", () => {
    stop();
    hover.door.value = undefined;
  });
}
