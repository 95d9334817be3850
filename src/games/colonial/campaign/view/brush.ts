import type { Graphics } from "pixi.js";
import { type Ground, painted, SQUARE } from "../rules/ground.ts";
import { distance, type Point, toward } from "../../../../rules/geometry/point.ts";
import { isSameSquare, squareAt, squareOutline } from "../../../../rules/geometry/squares.ts";
import type { Session } from "../../../../view/session/session.ts";
import type { Tool } from "../../../../view/session/pointer/tool.ts";
import { INK } from "../../../../view/overlay/ink.ts";

export const GROUND_COLOURS: Readonly<Record<Ground, string>> = {
  flat: "#c0a96c",
  road: "#ead3a6",
  hill: "#8c6a3a",
  hillRoad: "#b98a4e",
  ford: "#9dc4b4",
  water: "#4a86a3",
};

/** Paints ground square by square. A whole stroke is one command, and so one thing to undo. */
export class Brush implements Tool {
  readonly id: string;
  #at: Point | undefined;
  #stroke: Point[] | undefined;

  constructor(
    private readonly session: Session,
    readonly ground: Ground,
  ) {
    this.id = `paint ${ground}`;
  }

  hint(): string {
    const { words } = this.session.host;
    return words.text("campaign.paint.hint", { ground: words.text(`campaign.ground.${this.ground}`) });
  }

  press(at: Point): void {
    this.#stroke = [];
    this.#at = at;
    this.move(at);
  }

  /** A fast drag crosses several squares between two events, and all of them are painted. */
  move(at: Point): void {
    const from = this.#at ?? at;
    this.#at = at;
    for (let along = 0; along < distance(from, at); along++) this.addSquareAt(toward(from, at, along));
    this.addSquareAt(at);
  }

  release(): void {
    const stroke = this.#stroke;
    this.#stroke = undefined;
    if (!stroke) return;
    const paint = (square: Point): Ground | undefined =>
      stroke.some((each) => isSameSquare(each, square)) ? this.ground : undefined;
    void this.session.sender.edit(({ table }) => ({ table: painted(table, paint) }));
  }

  draw(graphics: Graphics, pixel: number): void {
    const table = this.session.battle?.table;
    if (!table || !this.#at) return;
    graphics.lineStyle(2 * pixel, INK.chalk).beginFill(GROUND_COLOURS[this.ground], 0.75);
    for (const square of this.#stroke ?? [squareAt(table, this.#at)])
      graphics.drawPolygon(squareOutline(square, SQUARE));
    graphics.endFill();
  }

  private addSquareAt(point: Point): void {
    const table = this.session.battle?.table;
    const square = table && squareAt(table, point);
    if (square && !this.#stroke?.some((each) => isSameSquare(each, square))) this.#stroke?.push(square);
  }
}
