import { signal } from "@preact/signals";
import type { Graphics } from "pixi.js";
import { cornersOfPiece } from "../../../rules/geometry/parts.ts";
import { lengthOf } from "../../../rules/geometry/path.ts";
import { between, type Cm, distance, type Point, roundedPoint } from "../../../rules/geometry/point.ts";
import { type Outline, sidesOf } from "../../../rules/geometry/polygon.ts";
import { circle, closed, drawOutlined, drawPath, INK } from "../../overlay/ink.ts";
import type { Tool } from "../../session/pointer/tool.ts";
import type { Session } from "../../session/session.ts";
import { afterDrag } from "./dragged-piece.ts";
import { isLadder, previewOf, setDownLadder } from "./ladder-tool.ts";
import { findPiece, type Piece, pieceAt, REACH } from "./pieces.ts";

/** With more corners than this, the middles of the sides get no handles. */
const MAX_HANDLES = 40;

/** Selects a piece of terrain, and moves or reshapes it by dragging. */
export class PieceTool implements Tool {
  readonly id = "select";
  readonly #picked = signal<string>();
  /** `corner` is the index of the corner that is dragged, or -1 for the whole piece. */
  #drag: { from: Point; to: Point; corners: Outline; corner: number } | undefined;
  #pixel: Cm = 0.1;

  constructor(private readonly session: Session) {}

  get piece(): Piece | undefined {
    const { battle } = this.session;
    return battle && findPiece(battle.table, this.#picked.value);
  }

  pick(id: string | undefined): void {
    this.#picked.value = id;
  }

  hint(): string {
    return this.session.host.words.text(this.piece ? "terrain.reshapeHint" : "terrain.selectHint");
  }

  press(at: Point): void {
    const { battle } = this.session;
    const reach = REACH * this.#pixel;
    const [corners, middles] = isLadder(this.piece) ? [[], []] : [this.corners, this.middles];
    const isAt = (point: Point): boolean =>
      distance(point, at) <= Math.min(reach, lengthOf(closed(corners)) / 16);
    const [corner, side] = [corners.findIndex(isAt), middles.findIndex(isAt)];
    if (corner >= 0) this.#drag = { from: at, to: at, corners, corner };
    else if (side >= 0)
      this.#drag = { from: at, to: at, corners: corners.toSpliced(side + 1, 0, at), corner: side + 1 };
    else {
      this.pick(battle && pieceAt(battle.table, at, reach / 2)?.id);
      this.#drag = { from: at, to: at, corners: this.corners, corner: -1 };
    }
  }

  move(at: Point): void {
    if (this.#drag) this.#drag.to = at;
  }

  release(at: Point): void {
    this.move(at);
    const [{ piece, dragged }, drag] = [this, this.#drag];
    this.#drag = undefined;
    if (!piece || !drag || distance(drag.from, at) <= 3 * this.#pixel) return;
    if (isLadder(piece)) void setDownLadder(this.session, { ...piece, outline: dragged });
    else
      void this.session.sender.edit(({ table }) => ({
        table: afterDrag(table, piece, dragged, drag.corner),
      }));
  }

  interrupt(): void {
    this.#drag = undefined;
  }

  draw(graphics: Graphics, pixel: number): void {
    this.#pixel = pixel;
    const { piece, dragged } = this;
    const leaning =
      this.#drag && isLadder(piece) ? previewOf(this.session, { ...piece, outline: dragged }) : undefined;
    const corners = leaning ?? dragged;
    drawOutlined(graphics, INK.gold, 2 * pixel, () => drawPath(graphics, closed(corners)));
    for (const [handles, size] of [
      [isLadder(piece) ? [] : corners, 5],
      [this.#drag || isLadder(piece) ? [] : this.middles, 3],
    ] as const)
      for (const handle of handles)
        graphics
          .lineStyle(pixel, INK.shadow)
          .beginFill(INK.gold)
          .drawPolygon(circle(handle, size * pixel))
          .endFill();
  }

  private get corners(): Outline {
    return this.piece ? cornersOfPiece(this.piece) : [];
  }

  private get middles(): Point[] {
    const { corners } = this;
    return corners.length > 2 && corners.length <= MAX_HANDLES
      ? sidesOf(corners).map((side) => between(...side, 1 / 2))
      : [];
  }

  private get dragged(): Outline {
    if (!this.#drag) return this.corners;
    const { from, to, corners, corner } = this.#drag;
    return corners.map((at, index) =>
      corner < 0 || index === corner
        ? roundedPoint({ x: at.x + to.x - from.x, y: at.y + to.y - from.y })
        : at,
    );
  }
}
