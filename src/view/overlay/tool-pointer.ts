import { effect } from "@preact/signals";
import type { Point } from "../../rules/geometry/point.ts";
import { terrainAt } from "../explain/terrain.ts";
import type { UsingTool } from "../session/pointer/using-tool.ts";
import type { Session } from "../session/session.ts";
import type { Pixel } from "./pixel.ts";

/** What a tool needs from the host's canvas. */
export interface ToolBoard {
  readonly canvas: HTMLElement;
  /** Converts window coordinates to table coordinates. */
  toTable(client: Pixel): Point;
  /** Whether a press that a tool handles must be stopped from reaching the host's own listeners. */
  readonly stopsPropagation: boolean;
  /** Requests a frame, on a host that renders on demand. */
  redraw?(): void;
}

/** How far beyond the table's edge a tool may be pressed, in centimetres. */
const MARGIN = 5;

/** Sends pointer events to the active tool. It listens in the capture phase, so it runs before the host's listeners. */
export function followToolPointer(session: Session, board: ToolBoard, signal: AbortSignal): void {
  const { pointer, hover } = session;
  let isPressed = false;
  const listen = (
    type: "pointerdown" | "pointermove" | "pointerup" | "pointercancel",
    take: (mode: UsingTool, event: PointerEvent, at: Point) => void,
  ): void => {
    const listener = (event: PointerEvent): void => {
      if (pointer.mode.name === "usingTool")
        take(pointer.mode, event, board.toTable({ x: event.clientX, y: event.clientY }));
    };
    addEventListener(type, listener, { capture: true, signal });
  };

  const interrupt = (mode: UsingTool): void => {
    if (isPressed) mode.handle((tool) => tool.interrupt?.());
    isPressed = false;
  };

  listen("pointercancel", interrupt);
  listen("pointerdown", (mode, event, at) => {
    // A second finger, and the other buttons, still move the camera.
    if (!event.isPrimary) {
      interrupt(mode);
      return;
    }
    const { width = 0, height = 0 } = session.battle?.table ?? {};
    const isNear = Math.max(-at.x, -at.y, at.x - width, at.y - height) <= MARGIN;
    isPressed = event.target === board.canvas && event.button === 0 && isNear;
    if (!isPressed) return;
    if (board.stopsPropagation) event.stopPropagation();
    mode.hideCursor();
    mode.handle((tool) => tool.press?.(at));
  });
  listen("pointermove", (mode, { target, isPrimary }, at) => {
    if (isPrimary && (isPressed || target === board.canvas)) mode.handle((tool) => tool.move?.(at));
  });
  listen("pointerup", (mode, { button }, at) => {
    if (!isPressed || button !== 0) return;
    isPressed = false;
    mode.handle((tool) => tool.release?.(at));
  });

  // When a control takes the focus, the keyboard cursor is hidden so that Enter goes to that control.
  addEventListener("focusin", () => pointer.mode.name === "usingTool" && pointer.mode.hideCursor(), {
    signal,
  });

  const pointAtTerrain = ({ target, clientX: x, clientY: y, buttons }: PointerEvent): void => {
    const table =
      target === board.canvas && buttons === 0 && !pointer.tool ? session.battle?.table : undefined;
    hover.terrain.value = table && terrainAt(table, board.toTable({ x, y }));
  };
  for (const type of ["pointermove", "pointerup"] as const)
    addEventListener(type, pointAtTerrain, { capture: true, signal });

  const stop = effect(() => {
    board.canvas.classList.toggle("sc-using-tool", pointer.tool !== undefined);
    return () => board.canvas.classList.remove("sc-using-tool");
  });
  signal.addEventListener("abort", stop);
}
