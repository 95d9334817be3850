import type { Point } from "../../rules/geometry/point.ts";
import { middleOf } from "../../view/gestures/shapes.ts";
import { frameOn } from "../documents/scene.ts";
import { toScene } from "../projection/frame.ts";

/** Pans to the middle of the given table points, unless one of them is already visible. */
export function bringIntoView(points: readonly Point[]): void {
  const middle = middleOf(points);
  if (!canvas.scene || !middle) return;
  const frame = frameOn(canvas.scene);
  // A point under the sidebar or a window is on the canvas, but out of view.
  const isInView = (point: Point): boolean => {
    const { x, y } = canvas.clientCoordinatesFromCanvas(toScene(frame, point));
    return document.elementFromPoint(x, y)?.id === "board";
  };
  if (!points.some(isInView)) void canvas.animatePan(toScene(frame, middle));
}
