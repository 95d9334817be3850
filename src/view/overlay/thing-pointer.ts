/** Things are no tokens, so both hosts give them the pointer here, before their own listeners see it. */
import { effect } from "@preact/signals";
import type { Point } from "../../rules/geometry/point.ts";
import type { Thing } from "../../rules/things/thing.ts";
import { thingAt } from "../gestures/things.ts";
import type { Session } from "../session/session.ts";
import { type Pixel, pixelDistance, toleranceOf } from "./pixel.ts";
import type { ToolBoard } from "./tool-pointer.ts";

export interface ThingBoard extends ToolBoard {
  /** Whether the host has a use of its own for a press here, such as a box selection or another of its tools. */
  claims(at: Point): boolean;
}

interface Press {
  readonly thing: string;
  readonly pointerId: number;
  readonly from: Pixel;
  readonly at: Point;
  hasMoved: boolean;
}

/** A press that is taken here has its default prevented, which tells the practice table to leave it alone. */
export function followThingPointer(session: Session, board: ThingBoard, signal: AbortSignal): void {
  const { pointer, hover, selection } = session;
  let press: Press | undefined;
  const listen = (
    type: "pointerdown" | "pointermove" | "pointerup" | "pointercancel",
    take: (event: PointerEvent) => void,
  ): void => addEventListener(type, take, { capture: true, signal });

  const thingUnder = (event: PointerEvent): Thing | undefined => {
    if (!session.seat?.journal.battle.things.length || event.target !== board.canvas) return undefined;
    const [{ view }, { x, y }] = [session, clientOf(event)];
    const at = board.toTable({ x, y });
    const tolerance = board.toTable({ x: x + toleranceOf(event), y }).x - at.x;
    const thing = view && !pointer.tool && !pointer.drag ? thingAt(view, at, tolerance) : undefined;
    return thing && !board.claims(at) ? thing : undefined;
  };
  const abandon = (): void => {
    if (press?.hasMoved && pointer.lifted) pointer.cancel();
    press = undefined;
  };

  listen("pointercancel", abandon);
  listen("pointerdown", (event) => {
    // A second finger begins a pinch.
    abandon();
    if (event.target !== board.canvas || !event.isPrimary || event.button !== 0) return;
    if (pointer.mode.name === "placingThing") pointer.cancel();
    const thing = event.shiftKey ? undefined : thingUnder(event);
    if (!thing) {
      hover.thing.value = undefined;
      selection.setThing(undefined);
      return;
    }
    event.preventDefault();
    if (board.stopsPropagation) event.stopPropagation();
    // The press will not take the focus from a field, where the keys would go on typing.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const from = clientOf(event);
    press = { thing: thing.id, pointerId: event.pointerId, from, at: board.toTable(from), hasMoved: false };
  });
  listen("pointermove", (event) => {
    if (press?.pointerId !== event.pointerId) {
      if (event.buttons === 0) hover.thing.value = thingUnder(event)?.id;
      return;
    }
    if (!press.hasMoved && pixelDistance(clientOf(event), press.from) < toleranceOf(event)) return;
    const lifted = press.hasMoved ? pointer.lifted : pointer.liftThing(press.thing);
    press.hasMoved = true;
    hover.thing.value = undefined;
    const at = board.toTable(clientOf(event));
    if (lifted) lifted.shift.value = { x: at.x - press.at.x, y: at.y - press.at.y };
  });
  listen("pointerup", ({ pointerId, pointerType }) => {
    if (press?.pointerId !== pointerId) return;
    const { thing, hasMoved } = press;
    press = undefined;
    if (hasMoved) {
      void pointer.setDown();
    } else if (pointerType === "touch" && !session.taps.isSecond("thing", thing)) {
      selection.setThing(thing);
    } else {
      pointer.clickOnThing(thing);
    }
  });

  const stop = effect(() => {
    board.canvas.classList.toggle("sc-over-thing", hover.thing.value !== undefined);
    return () => board.canvas.classList.remove("sc-over-thing");
  });
  signal.addEventListener("abort", () => {
    stop();
    abandon();
    hover.thing.value = undefined;
  });
}

function clientOf({ clientX, clientY }: PointerEvent): Pixel {
  return { x: clientX, y: clientY };
}
