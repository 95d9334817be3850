/** C48, C49: what each step of a march costs. */
import { EPSILON, type Point } from "../../../../rules/geometry/point.ts";
import { isSameSquare, squareAt } from "../../../../rules/geometry/squares.ts";
import { type Ground, groundAt } from "./ground.ts";
import { fightersIn } from "./members.ts";
import type { Banner, CampaignMap } from "./state.ts";
import type { Marcher, Tables } from "./tables.ts";

export interface Step {
  readonly square: Point;
  readonly ground: Ground;
  readonly forbidden: boolean;
  /** It goes from the bank into a ford. */
  readonly wades: boolean;
  /** The share of a turn that was paid for it in earlier turns. */
  readonly paid: number;
  /** How much of the turn is gone before it and after it. */
  readonly begins: number;
  readonly ends: number;
}

/** Animals that nobody rides keep up with those who lead them. */
export function marchersOf({ profile }: Banner): Marcher[] {
  const marchers = fightersIn(profile.members).map(({ mount, profile: { troops } }): Marcher => {
    if (mount) return "horses";
    return troops === "native" ? "natives" : "europeans";
  });
  return [...new Set(marchers)];
}

/** A squad moves at its slowest member's rate. Undefined where any of them may not go. */
export function rateOf({ rates }: Tables, banner: Banner, ground: Ground): number | undefined {
  if (ground === "water") return undefined;
  const slowest = Math.min(...marchersOf(banner).map((marcher) => rates[ground][marcher] ?? 0));
  return slowest > 0 && Number.isFinite(slowest) ? slowest : undefined;
}

/** Entering a square costs 1/rate of a turn. Forbidden ground, if the GM lets it pass, costs a whole one. */
export function stepsOf({ table, tables }: CampaignMap, banner: Banner, path: readonly Point[]): Step[] {
  const { spent, entering } = banner.condition;
  const steps: Step[] = [];
  const start = squareAt(table, banner.at);
  for (const point of path) {
    const last = steps.at(-1) ?? { square: start, ground: groundAt(table, start), ends: spent };
    const square = squareAt(table, point);
    if (isSameSquare(square, last.square)) continue;
    const ground = groundAt(table, square);
    const rate = rateOf(tables, banner, ground);
    const paid = steps.length === 0 && entering && isSameSquare(entering.square, square) ? entering.paid : 0;
    steps.push({
      square,
      ground,
      forbidden: rate === undefined,
      wades: ground === "ford" && last.ground !== "ford",
      paid,
      begins: last.ends,
      ends: last.ends + Math.max(0, 1 / (rate ?? 1) - paid),
    });
  }
  return steps;
}

export function hasTimeLeft(spent: number): boolean {
  return spent < 1 - EPSILON;
}

export function isFinished({ ends }: Step): boolean {
  return ends <= 1 + EPSILON;
}

/** The last step, if the turn ends in the middle of it. */
export function unfinishedStep(steps: readonly Step[]): Step | undefined {
  const last = steps.at(-1);
  return last && hasTimeLeft(last.begins) && !isFinished(last) ? last : undefined;
}
