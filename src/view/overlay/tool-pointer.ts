import type { Point } from "../../rules/geometry/point.ts";
import { terrainAt } from "../explain/terrain.ts";
import type { Hand } from "../hand/hand.ts";
import type { Pixel } from "./pixel.ts";

/** A host's canvas, as a tool needs it. */
export interface ToolBoard {
  readonly canvas: HTMLElement;
  /** Where a point of the window is on the table. */
  toTable(client: Pixel): Point;
  /** Whether a tool's press must be kept from the host's own listeners. */
  readonly keepsPresses: boolean;
  /** For a host that draws only when it is asked to. */
  redraw?(): void;
}

/** How far beyond the table's edge a tool may be pressed, in centimetres. */
const MARGIN = 5;

/** Gives the pointer to the tool in hand. It listens in the capture phase, so no listener of the host's comes first. */
export function followToolPointer(hand: Hand, board: ToolBoard, signal: AbortSignal): void {
  let isPressed = false;
  const listen = (
    type: "pointerdown" | "pointermove" | "pointerup" | "pointercancel",
    take: (event: PointerEvent, at: Point) => boolean,
  ): void => {
    const listener = (event: PointerEvent): void => {
      if (hand.tool && take(event, board.toTable({ x: event.clientX, y: event.clientY })))
        hand.notify("pointer");
    };
    addEventListener(type, listener, { capture: true, signal });
  };

  const interrupt = (): boolean => {
    if (!isPressed) return false;
    isPressed = false;
    hand.tool?.interrupt?.();
    return true;
  };

  listen("pointercancel", interrupt);
  listen("pointerdown", (event, at) => {
    if (!event.isPrimary) return interrupt();
    const { width = 0, height = 0 } = hand.battle?.table ?? {};
    const isNear = Math.max(-at.x, -at.y, at.x - width, at.y - height) <= MARGIN;
    // The other buttons, and a second finger, still move the camera.
    isPressed = event.target === board.canvas && event.button === 0 && isNear;
    if (!isPressed) return false;
    if (board.keepsPresses) event.stopPropagation();
    hand.cursor.putAway();
    hand.tool?.press?.(at);
    return true;
  });
  listen("pointermove", ({ target, isPrimary }, at) => {
    if (!isPrimary || (!isPressed && target !== board.canvas)) return false;
    hand.tool?.move?.(at);
    return true;
  });
  listen("pointerup", ({ button }, at) => {
    if (!isPressed || button !== 0) return false;
    isPressed = false;
    hand.tool?.release?.(at);
    return true;
  });

  const pointAtTerrain = ({ target, clientX: x, clientY: y, buttons }: PointerEvent): void => {
    const table = target === board.canvas && buttons === 0 && !hand.tool ? hand.battle?.table : undefined;
    const piece = table && terrainAt(table, board.toTable({ x, y }));
    if (piece === hand.terrain) return;
    hand.terrain = piece;
    hand.notify("pointer");
  };
  for (const type of ["pointermove", "pointerup"] as const)
    addEventListener(type, pointAtTerrain, { capture: true, signal });

  const stop = hand.watch(() => board.canvas.classList.toggle("sc-tool-in-hand", hand.tool !== undefined));
  signal.addEventListener("abort", () => {
    stop();
    board.canvas.classList.remove("sc-tool-in-hand");
  });
}
