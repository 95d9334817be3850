/** Picks a piece of terrain, and moves or reshapes it by dragging. */
import { refreshLive } from "../../html/live.ts";
import type { Graphics } from "pixi.js";
import type { Battle } from "../../../rules/battle/battle.ts";
import { areasAt } from "../../../rules/geometry/ground.ts";
import { boxAt } from "../../../rules/geometry/nearby.ts";
import { endOf, lengthOf, startOf } from "../../../rules/geometry/path.ts";
import { between, type Cm, distance, type Point, roundedPoint } from "../../../rules/geometry/point.ts";
import { areaOf, type Outline, sidesOf } from "../../../rules/geometry/polygon.ts";
import { distanceToSegment } from "../../../rules/geometry/segment.ts";
import { builtWallsNear } from "../../../rules/geometry/terrain-near.ts";
import type { Area, Table, Wall } from "../../../rules/geometry/terrain.ts";
import { INK } from "../../overlay/ink.ts";
import type { Session } from "../../session/session.ts";
import type { Tool } from "../../session/pointer/tool.ts";
import { circle, closed, drawEdged, drawPath } from "../../overlay/ink.ts";

export type Piece = Area | Wall;

/** In pixels of the screen: how near a press must be to a corner or a wall, which a finger can manage. */
const REACH = 14;
/** With more corners than this, the middles of the sides get no handles. */
const MOST_HANDLES = 40;

export function cornersOfPiece(piece: Piece): Outline {
  return "outline" in piece ? piece.outline : [piece.from, piece.to];
}

export function withCorners(piece: Piece, corners: Outline): Piece {
  return "outline" in piece
    ? { ...piece, outline: corners }
    : { ...piece, from: startOf(corners), to: endOf(corners) };
}

export function pieceAt(table: Table, at: Point, reach: Cm): Piece | undefined {
  const walls = builtWallsNear(table, boxAt(at, reach)).filter(
    ({ from, to }) => distanceToSegment(at, from, to) <= reach,
  );
  // The smallest, or a hut on a hill could never be picked.
  return walls.at(-1) ?? areasAt(table, at).sort((a, b) => areaOf(a.outline) - areaOf(b.outline))[0];
}

/** The battle's table with these pieces added or put in place of their namesakes, and those of some ids taken out. */
export function withPieces(
  { table }: Battle,
  pieces: readonly Piece[],
  ...removed: string[]
): Partial<Battle> {
  const merged = <P extends Piece>(old: readonly P[], given: readonly P[]): P[] =>
    [...new Map([...old, ...given].map((piece) => [piece.id, piece])).values()].filter(
      ({ id }) => !removed.includes(id),
    );
  const areas = merged(
    table.areas,
    pieces.filter((piece) => "outline" in piece),
  );
  return {
    table: {
      ...table,
      areas,
      walls: merged(
        table.walls,
        pieces.filter((piece) => "from" in piece),
      ),
    },
  };
}

export class PieceTool implements Tool {
  readonly id = "select";
  #picked: string | undefined;
  #drag: { from: Point; to: Point; corners: Outline; corner: number } | undefined;
  #pixel: Cm = 0.1;

  constructor(private readonly session: Session) {}

  get piece(): Piece | undefined {
    const { areas = [], walls = [] } = this.session.battle?.table ?? {};
    return [...areas, ...walls].find(({ id }) => id === this.#picked);
  }

  pick(id: string | undefined): void {
    this.#picked = id;
    refreshLive();
  }

  hint(): string {
    return this.session.host.words.text(this.piece ? "terrain.reshapeHint" : "terrain.selectHint");
  }

  press(at: Point): void {
    const { battle } = this.session;
    const reach = REACH * this.#pixel;
    const [corners, middles] = [this.corners, this.middles];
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
    if (piece && drag && distance(drag.from, at) > 3 * this.#pixel)
      void this.session.sender.edit((battle) => withPieces(battle, [withCorners(piece, dragged)]));
  }

  interrupt(): void {
    this.#drag = undefined;
  }

  draw(graphics: Graphics, pixel: number): void {
    this.#pixel = pixel;
    const corners = this.dragged;
    drawEdged(graphics, INK.gold, 2 * pixel, () => drawPath(graphics, closed(corners)));
    for (const [handles, size] of [
      [corners, 5],
      [this.#drag ? [] : this.middles, 3],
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
    return corners.length > 2 && corners.length <= MOST_HANDLES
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
