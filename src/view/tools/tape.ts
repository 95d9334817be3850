import type { Graphics } from "pixi.js";
import { figuresAlong } from "../../rules/battle/forces.ts";
import { type Base, gap } from "../../rules/geometry/base.ts";
import { distance, type Point, toward } from "../../rules/geometry/point.ts";
import { squareAt } from "../../rules/geometry/squares.ts";
import type { Session } from "../session/session.ts";
import { lengthOn } from "../language/length.ts";
import { INK } from "../overlay/ink.ts";
import type { Tool } from "../session/pointer/tool.ts";

export const TAPE = "tape";

export function toggleTape(session: Session): void {
  session.pointer.useTool(session.pointer.tool?.id === TAPE ? undefined : new Tape(session));
}

/** Measures between two points, by a drag or by a click at each. An end that lies on a figure is measured from the edge of its base. */
export class Tape implements Tool {
  readonly id = TAPE;
  #ends: [Base, Base] | undefined;
  #stretching = false;

  constructor(private readonly session: Session) {}

  hint(): string {
    const { words } = this.session.host;
    return this.#ends
      ? words.say(lengthOn(this.session.battle?.table, Math.max(0, gap(...this.#ends))))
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
    const { battle } = this.session;
    if (battle?.table.squares) return { id: "", at: squareAt(battle.table, at), base: 0 };
    const under =
      battle &&
      figuresAlong(battle, [at], 0).find(
        (each) => this.session.sees(each) && distance(each.at, at) <= each.base / 2,
      );
    return under ?? { id: "", at, base: 0 };
  }
}
