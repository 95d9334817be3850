/** Who takes which place of a formation, and who goes first. */
import type { Base } from "../base.ts";
import { type Cm, distance, EPSILON, type Point, within } from "../point.ts";
import { crossingShare, distanceToSegment } from "../segment.ts";
import { cheapestMatching } from "./matching.ts";
import type { Place } from "./places.ts";

export interface Posting<B extends Base = Base> {
  readonly figure: B;
  readonly place: Place;
}

/** How far a figure has to go to a point. */
export type Travel<B extends Base> = (figure: B, to: Point) => Cm;

/** Matching takes cubic time, so more figures than this are matched in strips. */
const MOST_AT_ONCE = 250;

/** A place out of reach costs more than all the travel that any number of others could be spared by it. */
const OUT_OF_REACH = { cost: 1e8, weight: 1e-3 };

/**
 * Gives each place to a figure of its size, so that as many as possible are within reach. The squares of the distances
 * then add up to the least, which shares out the travel and keeps one figure from having to pass another. Paths that
 * still cross are then exchanged.
 */
export function assignPlaces<B extends Base>(
  figures: readonly B[],
  places: readonly Place[],
  reach: (figure: B) => Cm,
  travel: Travel<B> = (figure, to) => distance(figure.at, to),
): Posting<B>[] {
  return [...new Set(places.map(({ base }) => base))].flatMap((size) => {
    const ofSize = ({ base }: { base: Cm }): boolean => base === size;
    return inStrips(figures.filter(ofSize), places.filter(ofSize)).flatMap(([some, theirs]) =>
      uncrossed(matched(some, theirs, reach, travel), reach, travel),
    );
  });
}

function matched<B extends Base>(
  figures: readonly B[],
  places: readonly Place[],
  reach: (figure: B) => Cm,
  travel: Travel<B>,
): Posting<B>[] {
  const movers = figures.map((figure) => ({ figure, left: reach(figure) }));
  const costOf = (length: Cm, left: Cm): number =>
    within(length, left) ? length ** 2 : OUT_OF_REACH.cost + OUT_OF_REACH.weight * length ** 2;
  const taker = cheapestMatching(
    places.map((place) => movers.map(({ figure, left }) => costOf(travel(figure, place.at), left))),
  );
  return places.flatMap((place, index) => {
    const figure = figures[taker[index] ?? -1];
    return figure ? { figure, place } : [];
  });
}

function inStrips<B extends Base>(figures: readonly B[], places: readonly Place[]): [B[], Place[]][] {
  const count = Math.ceil(places.length / MOST_AT_ONCE);
  const extent = (axis: keyof Point): Cm =>
    Math.max(...places.map(({ at }) => at[axis])) - Math.min(...places.map(({ at }) => at[axis]));
  const axis = extent("x") > extent("y") ? "x" : "y";
  const strip = <T extends { at: Point }>(all: readonly T[], index: number): T[] =>
    all
      .toSorted((a, b) => a.at[axis] - b.at[axis])
      .slice(index * MOST_AT_ONCE, index === count - 1 ? undefined : (index + 1) * MOST_AT_ONCE);
  return Array.from({ length: count }, (_, index) => [strip(figures, index), strip(places, index)]);
}

/** Each exchange shortens the total, so this ends. None is made that would strand a figure, or block a pair. */
function uncrossed<B extends Base>(
  given: readonly Posting<B>[],
  reach: (figure: B) => Cm,
  travel: Travel<B>,
): Posting<B>[] {
  const postings = given.map((posting) => ({ ...posting, left: reach(posting.figure) }));
  const wayOf = ({ figure, place }: Posting<B>): Cm => travel(figure, place.at);
  const arrives = (each: Posting<B> & { left: Cm }): number => Number(within(wayOf(each), each.left));
  for (let changed = true; changed;) {
    changed = false;
    for (const [index, a] of postings.entries()) {
      for (const b of postings.slice(index + 1)) {
        if (crossingShare(a.figure.at, a.place.at, b.figure.at, b.place.at) === undefined) continue;
        const [c, d] = [
          { ...a, place: b.place },
          { ...b, place: a.place },
        ];
        if (within(wayOf(a) + wayOf(b), wayOf(c) + wayOf(d))) continue;
        if (arrives(c) + arrives(d) < arrives(a) + arrives(b) || (goesBefore(c, d) && goesBefore(d, c)))
          continue;
        [a.place, b.place, changed] = [c.place, d.place, true];
      }
    }
  }
  return postings.map(({ figure, place }) => ({ figure, place }));
}

export function travelOf({ figure, place }: Posting): Cm {
  return distance(figure.at, place.at);
}

/** Whether a base at a point is on a figure's straight way to its place. */
export function isInTheWay({ at, base }: { at: Point; base: Cm }, { figure, place }: Posting): boolean {
  return distanceToSegment(at, figure.at, place.at) < (base + figure.base) / 2 - EPSILON;
}

/** One goes before another if it stands in the other's way, or if the other would come to stand in its way. */
function goesBefore(first: Posting, second: Posting): boolean {
  return isInTheWay(first.figure, second) || isInTheWay(second.place, first);
}

/** Orders the moves so that none is blocked by another. Where no order does that, the least blocked goes next. */
export function inMarchingOrder<P extends Posting>(postings: readonly P[]): P[] {
  const waiting = postings.map((posting) => ({
    posting,
    waitsFor: 0,
    holdsUp: [] as { waitsFor: number }[],
  }));
  for (const first of waiting) {
    for (const second of waiting) {
      if (first === second || !goesBefore(first.posting, second.posting)) continue;
      first.holdsUp.push(second);
      second.waitsFor++;
    }
  }
  return postings.map(() => {
    const next = waiting.reduce((a, b) => (b.waitsFor < a.waitsFor ? b : a));
    waiting.splice(waiting.indexOf(next), 1);
    for (const each of next.holdsUp) each.waitsFor--;
    return next.posting;
  });
}
