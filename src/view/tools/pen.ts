import type { Graphics } from "pixi.js";
import { boxAround } from "../../rules/geometry/nearby.ts";
import { lengthOf } from "../../rules/geometry/path.ts";
import { type Cm, distance, type Point } from "../../rules/geometry/point.ts";
import type { Outline } from "../../rules/geometry/polygon.ts";
import type { Session } from "../session/session.ts";
import type { Tool } from "../session/pointer/tool.ts";
import { circle, closed, drawOutlined, drawPath, INK } from "../overlay/ink.ts";
import { tidiedOutline } from "../gestures/shapes.ts";

/**
 * An outline is closed, a line is open, and a span is a line with two ends and no corners. A box is the span
 * between two corners, and a loose one may reach past the table's edge.
 */
export type Stroke = "outline" | "line" | "span" | "box" | "looseBox";

/** In pixels of the screen: how near two clicks must be to count as one place, and the spacing of freehand corners. */
const [SAME_PLACE, FREEHAND] = [7, 18];

/** Draws on the table, corner by corner with clicks or in one drag. A second click on a corner ends it. */
export class Pen implements Tool {
  #corners: Point[] = [];
  #pointer: Point | undefined;
  #pressed = false;
  #pixel: Cm = 0.1;

  constructor(
    readonly id: string,
    private readonly session: Session,
    private readonly stroke: Stroke,
    private readonly drawn: (corners: readonly Point[]) => unknown,
    /** Returns the outline to preview, for a shape that is worked out from the corners, such as an oval. */
    private readonly shaped?: (corners: readonly Point[]) => Outline,
  ) {}

  get isDrawing(): boolean {
    return this.#corners.length > 0;
  }

  hint(): string {
    const { words } = this.session.host;
    const { left, top, right, bottom } = boxAround(this.sketch);
    if (this.stroke === "box" && this.#corners.length > 0)
      return words.text("terrain.size", { width: right - left, depth: bottom - top });
    const isLine = this.stroke !== "outline" && this.#corners.length > 0;
    return isLine
      ? words.text("tip.length", { length: lengthOf(this.sketch) })
      : words.text(`setUp.pen.${this.stroke}`);
  }

  press(point: Point): void {
    const at = this.snapped(point);
    const [first, last] = [this.#corners[0], this.#corners.at(-1)];
    this.#pointer = at;
    if (last && this.isAt(at, last)) {
      this.finish(this.#corners);
    } else if (first && this.isAt(at, first)) {
      this.finish(this.stroke === "outline" ? this.#corners : [...this.#corners, first]);
    } else {
      this.#corners.push(at);
      this.#pressed = this.#corners.length === 1;
      if (this.stroke !== "outline" && this.stroke !== "line" && this.#corners.length === 2)
        this.finish(this.#corners);
    }
  }

  move(point: Point): void {
    const at = (this.#pointer = this.snapped(point));
    const last = this.#corners.at(-1);
    const isFreehand = this.#pressed && this.stroke === "outline";
    if (isFreehand && last && distance(last, at) >= FREEHAND * this.#pixel) this.#corners.push(at);
  }

  release(point: Point): void {
    const at = this.snapped(point);
    const [first] = this.#corners;
    const wasDragged = this.#pressed && first && (this.#corners.length > 1 || !this.isAt(at, first));
    this.#pressed = false;
    if (wasDragged)
      this.finish(this.stroke === "outline" ? tidiedOutline([...this.#corners, at]) : [first, at]);
  }

  /** An interrupted drag is discarded. An interrupted click loses only the corner that it added. */
  interrupt(): void {
    this.#corners.splice(this.#pressed ? 0 : -1);
    this.#pressed = false;
  }

  undo(): boolean {
    return this.#corners.pop() !== undefined;
  }

  abandon(): boolean {
    return this.#corners.splice(0).length > 0;
  }

  draw(graphics: Graphics, pixel: number): void {
    this.#pixel = pixel;
    const { sketch } = this;
    if (this.stroke !== "looseBox")
      drawOutlined(graphics, INK.gold, 2 * pixel, () =>
        drawPath(graphics, this.stroke === "outline" ? closed(sketch) : sketch),
      );
    const outline = sketch.length > 1 && this.shaped?.(sketch);
    if (outline) drawOutlined(graphics, INK.gold, 2 * pixel, () => drawPath(graphics, closed(outline)));
    for (const corner of sketch)
      graphics
        .beginFill(INK.gold)
        .drawPolygon(circle(corner, 3 * pixel))
        .endFill();
  }

  private get sketch(): Point[] {
    return this.#pointer ? [...this.#corners, this.#pointer] : this.#corners;
  }

  private isAt(a: Point, b: Point): boolean {
    return distance(a, b) <= SAME_PLACE * this.#pixel;
  }

  /** Returns the point moved onto the table. For a line, it snaps to the end of a wall that is near. */
  private snapped(point: Point): Point {
    const table = this.session.battle?.table;
    if (!table || this.stroke === "looseBox") return point;
    const ends = this.stroke === "line" ? table.walls.flatMap(({ from, to }) => [from, to]) : [];
    const within = (value: Cm, most: Cm): Cm => Math.round(Math.max(0, Math.min(most, value)) * 1000) / 1000;
    return (
      ends.find((end) => this.isAt(end, point)) ?? {
        x: within(point.x, table.width),
        y: within(point.y, table.height),
      }
    );
  }

  private finish(corners: readonly Point[]): void {
    this.#corners = [];
    this.#pressed = false;
    if (corners.length >= (this.stroke === "outline" ? 3 : 2)) this.drawn(corners);
  }
}
