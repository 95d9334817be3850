import { z } from "zod";
import type { Battle, Side } from "../battle/battle.ts";
import { type Figure, isFighter, isInPlay, type SideId } from "../battle/figure.ts";
import { areAllied } from "../battle/forces.ts";
import { distance, pointSchema, within } from "../geometry/point.ts";
import { type Headcount, type Tally, tallySquad } from "./tally.ts";

const id = z.string().min(1).max(64);
const points = z.number().min(-1000).max(1000);

/** A named circle on the table that aims refer to. */
export const placeSchema = z.object({
  id,
  name: z.string().max(200),
  at: pointSchema,
  radius: z.number().positive(),
});

export const victoryConditionSchema = z.discriminatedUnion("kind", [
  /** Points for each fighter lost by these sides, or by all enemies if none is named. */
  z.object({ kind: z.literal("defeat"), sides: z.array(id).readonly(), points }),
  /** Points for each figure with the tag that is lost. */
  z.object({ kind: z.literal("hunt"), tag: id, points }),
  /** Points for each figure with the tag that is not lost. */
  z.object({ kind: z.literal("protect"), tag: id, points }),
  /** Points for having more fighters in a place than any one enemy team has. */
  z.object({ kind: z.literal("hold"), place: id, points }),
  /** Points for each figure with the tag in a place; with no tag, for each of the side's own fighters there. */
  z.object({ kind: z.literal("bring"), place: id, tag: id.nullable(), points }),
  /** Points for keeping at least this share of the side's fighters. */
  z.object({ kind: z.literal("preserve"), share: z.number().min(0).max(1), points }),
]);

export type Place = z.infer<typeof placeSchema>;
export type VictoryCondition = z.infer<typeof victoryConditionSchema>;

export function placeOf({ places }: Battle, placeId: string): Place | undefined {
  return places.find((place) => place.id === placeId);
}

/** A base that touches a place is in it. */
export function isIn(place: Place, figure: Figure): boolean {
  return isInPlay(figure) && within(distance(figure.at, place.at) - figure.base / 2, place.radius);
}

/** What an aim is worth to a side as things stand. */
export function pointsFor(
  battle: Battle,
  side: Side,
  condition: VictoryCondition,
  headcount?: Headcount,
): number {
  return condition.points * timesMet(battle, side, condition, headcount) || 0;
}

export function scoreOf(battle: Battle, side: Side, headcount?: Headcount): number {
  const score = side.aims.reduce((sum, condition) => sum + pointsFor(battle, side, condition, headcount), 0);
  // Rounding in a sum of fractions must not break a tie.
  return Math.round(score * 1e6) / 1e6 || 0;
}

function timesMet(battle: Battle, side: Side, condition: VictoryCondition, headcount?: Headcount): number {
  const total = (counts: (other: SideId) => boolean, of: (tally: Tally) => number): number =>
    battle.squads.reduce(
      (sum, squad) => sum + (counts(squad.side) ? of(tallySquad(battle, squad, headcount)) : 0),
      0,
    );
  const count = (counts: (figure: Figure) => boolean): number => battle.figures.filter(counts).length;
  const isOwn = (figure: Figure): boolean => figure.side === side.id && isFighter(figure);

  switch (condition.kind) {
    case "defeat": {
      const isFoe = (other: SideId): boolean =>
        condition.sides.length > 0 ? condition.sides.includes(other) : !areAllied(battle, side.id, other);
      return total(isFoe, ({ began, standing }) => began - standing);
    }
    case "hunt":
      return count((figure) => figure.tags.includes(condition.tag) && !isInPlay(figure));
    case "protect":
      return count((figure) => figure.tags.includes(condition.tag) && isInPlay(figure));
    case "hold":
      return holds(battle, side, figuresAt(battle, condition.place).filter(isFighter)) ? 1 : 0;
    case "bring":
      return figuresAt(battle, condition.place).filter((figure) =>
        condition.tag === null ? isOwn(figure) : figure.tags.includes(condition.tag),
      ).length;
    case "preserve": {
      const own = (of: keyof Omit<Tally, "squad">): number =>
        total(
          (other) => other === side.id,
          (tally) => tally[of],
        );
      return own("standing") / Math.max(1, own("began")) >= condition.share ? 1 : 0;
    }
  }
}

/** The sides that have fighters in a place, with how many. */
export function countsIn(battle: Battle, { id }: Place): { side: Side; count: number }[] {
  const present = figuresAt(battle, id).filter(isFighter);
  return battle.sides
    .map((side) => ({ side, count: present.filter((figure) => figure.side === side.id).length }))
    .filter(({ count }) => count > 0);
}

function figuresAt(battle: Battle, placeId: string): Figure[] {
  const place = placeOf(battle, placeId);
  return place ? battle.figures.filter((figure) => isIn(place, figure)) : [];
}

function holds(battle: Battle, side: Side, present: readonly Figure[]): boolean {
  const numbersOf = ({ id: own }: Side): number =>
    present.filter((figure) => areAllied(battle, own, figure.side)).length;
  const enemies = battle.sides.filter((other) => !areAllied(battle, side.id, other.id));
  return (
    present.some((figure) => figure.side === side.id) &&
    enemies.every((enemy) => numbersOf(enemy) < numbersOf(side))
  );
}
