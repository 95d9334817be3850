import type { Graphics } from "pixi.js";
import { figuresAlong } from "../../rules/battle/forces.ts";
import { type Base, gap } from "../../rules/geometry/base.ts";
import { distance, type Point, toward } from "../../rules/geometry/point.ts";
import { squareAt } from "../../rules/geometry/squares.ts";
import type { Hand } from "./hand.ts";
import { lengthOn } from "../language/length.ts";
import { INK } from "../overlay/ink.ts";
import type { Tool } from "./tool.ts";

export function toggleTape(hand: Hand): void {
  hand.use(hand.tool?.id === "tape" ? undefined : new Tape(hand));
}

/** Measures between two points, by a drag or by a click at each. An end that lies on a figure is measured from the edge of its base. */
export class Tape implements Tool {
  readonly id = "tape";
  #ends: [Base, Base] | undefined;
  #stretching = false;

  constructor(private readonly hand: Hand) {}

  hint(): string {
    const { words } = this.hand.host;
    return this.#ends
      ? words.say(lengthOn(this.hand.battle?.table, Math.max(0, gap(...this.#ends))))
      : words.text("tip.tape");
  }

  press(at: Point): void {
    this.#ends = [(this.#stretching ? this.#ends?.[0] : undefined) ?? this.endAt(at), this.endAt(at)];
    this.#stretching = true;
  }

  move(at: Point): void {
    if (this.#ends && this.#stretching) this.#ends[1] = this.endAt(at);
  }

  release(): void {
    if (this.#ends && distance(this.#ends[0].at, this.#ends[1].at) > 0) this.#stretching = false;
  }

  draw(graphics: Graphics, pixel: number): void {
    if (!this.#ends) return;
    const [a, b] = this.#ends;
    const [from, to] = [toward(a.at, b.at, a.base / 2), toward(b.at, a.at, b.base / 2)];
    graphics
      .lineStyle(7 * pixel, INK.shadow)
      .moveTo(from.x, from.y)
      .lineTo(to.x, to.y);
    graphics
      .lineStyle(5 * pixel, INK.gold)
      .moveTo(from.x, from.y)
      .lineTo(to.x, to.y);
    graphics.lineStyle(5 * pixel, INK.shadow);
    for (let along = 1; along < distance(from, to); along++) {
      const [start, end] = [
        toward(from, to, along),
        toward(from, to, along + (along % 5 === 0 ? 3 : 1) * pixel),
      ];
      graphics.moveTo(start.x, start.y).lineTo(end.x, end.y);
    }
  }

  private endAt(at: Point): Base {
    const { battle } = this.hand;
    if (battle?.table.squares) return { id: "", at: squareAt(battle.table, at), base: 0 };
    const under =
      battle &&
      figuresAlong(battle, [at], 0).find(
        (each) => this.hand.sees(each) && distance(each.at, at) <= each.base / 2,
      );
    return under ?? { id: "", at, base: 0 };
  }
}
