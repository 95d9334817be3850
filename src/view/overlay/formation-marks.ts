/** A formation's stroke and places, and the paths to them. */
import type { Graphics } from "pixi.js";
import type { FigureId } from "../../rules/battle/figure.ts";
import type { Posting } from "../../rules/geometry/formations/assignment.ts";
import type { Place, Stroke } from "../../rules/geometry/formations/places.ts";
import { endOf } from "../../rules/geometry/path.ts";
import type { Drag } from "../gestures/drop.ts";
import { type Layout, pointAhead } from "../gestures/formations/layout.ts";
import { circle, drawDashes, drawOutlined, drawPath, INK } from "./ink.ts";

interface FormationMarks {
  readonly stroke: Stroke;
  readonly layout: Layout | undefined;
  /** These are left out until the paths have been found. */
  readonly postings?: readonly Posting[];
  readonly arriving?: ReadonlySet<FigureId>;
  readonly drag?: Drag;
}

/** A place is green if its figure arrives. If not it is red, and a gold base shows where the figure stops. */
export function drawFormation(graphics: Graphics, marks: FormationMarks, pixel: number): void {
  const { stroke, layout, postings, arriving, drag } = marks;
  const pivot = layout?.turn?.pivot;
  drawOutlined(graphics, INK.chalk, 1.5 * pixel, () => {
    drawDashes(graphics, pivot ? [stroke.from, pivot, stroke.to] : [stroke.from, stroke.to], 6 * pixel);
    graphics.drawPolygon(circle(pivot ?? stroke.from, 3 * pixel));
  });
  if (!postings || !arriving || !drag) {
    drawPlaces(graphics, layout?.places ?? [], INK.chalk, pixel);
    return;
  }
  graphics.lineStyle(1.5 * pixel, INK.chalk, 0.8);
  for (const { path } of drag.command.type === "move" ? drag.moves : []) drawPath(graphics, path);

  const ends = new Map(drag.moves.map(({ figure, path }) => [figure, endOf(path)]));
  const short = postings.filter(({ figure }) => !arriving.has(figure.id));
  const stops = short.flatMap(({ figure, place }) => {
    const at = ends.get(figure.id);
    return at ? { ...place, at } : [];
  });
  drawPlaces(
    graphics,
    short.map(({ place }) => place),
    INK.illegal,
    pixel,
  );
  drawPlaces(graphics, stops, INK.gold, pixel);
  drawPlaces(
    graphics,
    postings.flatMap(({ figure, place }) => (arriving.has(figure.id) ? place : [])),
    INK.legal,
    pixel,
  );
}

/** Each has a tick on the side that it faces. */
function drawPlaces(graphics: Graphics, places: readonly Place[], colour: number, pixel: number): void {
  const outlines = places.map(({ at, base }) => circle(at, base / 2));
  graphics.lineStyle(0);
  for (const outline of outlines) graphics.beginFill(colour, 0.3).drawPolygon(outline).endFill();
  drawOutlined(graphics, colour, 2 * pixel, () => {
    for (const outline of outlines) graphics.drawPolygon(outline);
    for (const { at, base, facing } of places)
      drawPath(graphics, [pointAhead(at, facing, base / 4), pointAhead(at, facing, base / 2 + 4 * pixel)]);
  });
}
