import type { Figure } from "../../rules/battle/figure.ts";
import type { Point } from "../../rules/geometry/point.ts";
import type { Hand } from "./hand.ts";
import type { Moves } from "./fit.ts";

/** The selected figures while they are being moved, by pointer or by keys. All go by the same shifts. */
export class GroupDrag {
  #figures: readonly Figure[] = [];
  #corners: Point[] = [];
  shift: Point = { x: 0, y: 0 };

  constructor(private readonly hand: Hand) {}

  get active(): boolean {
    return this.#figures.length > 0;
  }

  lift(grabbed: Figure): void {
    const others = this.hand.figures.filter(({ id, presence }) => id !== grabbed.id && presence === "table");
    this.#figures = [grabbed, ...others];
    this.#corners = [];
    this.shift = { x: 0, y: 0 };
  }

  moveBy(shift: Point): void {
    this.shift = shift;
    if (this.active) this.hand.drag(this.moves);
  }

  turnCorner(): void {
    this.#corners.push(this.shift);
    this.moveBy(this.shift);
  }

  forgetCorner(): void {
    this.#corners.pop();
    this.moveBy(this.shift);
  }

  async setDown(): Promise<void> {
    const { moves } = this;
    this.#figures = [];
    await this.hand.drop(moves);
  }

  putBack(): void {
    if (!this.active) return;
    this.#figures = [];
    if (this.hand.dragging) this.hand.cancel();
  }

  private get moves(): Moves {
    const shifts = [...this.#corners.filter((corner) => corner !== this.shift), this.shift];
    return this.#figures.map(({ id, at }) => ({
      figure: id,
      through: shifts.map(({ x, y }) => ({ x: at.x + x, y: at.y + y })),
    }));
  }
}
