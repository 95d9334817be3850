import { z } from "zod";
import type { Battle, Side } from "../battle/battle.ts";
import { type Figure, isFighter, isInPlay, isLost, type SideId } from "../battle/figure.ts";
import { areAllied } from "../battle/forces.ts";
import type { Base } from "../geometry/base.ts";
import { cmSchema, distance, type Point, pointSchema, within } from "../geometry/point.ts";
import { distanceToOutline } from "../geometry/polygon.ts";
import { distancesToEdges, type Edge, EDGES } from "../geometry/terrain.ts";
import { holderOf, type Thing } from "../things/thing.ts";
import { type Headcount, type Tally, tallySquad } from "./tally.ts";

const id = z.string().min(1).max(64);

export const MAX_AIMS = 50;

/** A named part of the table that aims and events refer to: a circle, unless it has an outline. */
export const placeSchema = z.object({
  id,
  name: z.string().max(200),
  at: pointSchema,
  radius: cmSchema.positive(),
  outline: z.array(pointSchema).min(3).max(500).readonly().optional(),
});

const scoring = {
  points: z.number().min(-1000).max(1000),
  /** It is scored at the end of every round. */
  eachRound: z.boolean().optional(),
  /** Run-time state: the points that it can no longer lose, and how many times it is met before it earns more. */
  banked: z.number().optional(),
  counted: z.number().optional(),
};

/** A tag counts things as well as figures. */
export const aimSchema = z.discriminatedUnion("kind", [
  /** Points for each fighter lost by these sides, or by all enemies if none is named. */
  z.object({ kind: z.literal("defeat"), sides: z.array(id).readonly(), ...scoring }),
  /** Points for each with the tag that is lost, or is a thing that this side has taken. */
  z.object({ kind: z.literal("hunt"), tag: id, ...scoring }),
  /** Points for each with the tag that is not lost, nor a thing that an enemy has taken. */
  z.object({ kind: z.literal("protect"), tag: id, ...scoring }),
  /** Points for having more fighters in a place than any one enemy team has. */
  z.object({ kind: z.literal("hold"), place: id, ...scoring }),
  /** Points for each with the tag in a place; with no tag, for each of the side's own fighters there. */
  z.object({ kind: z.literal("bring"), place: id, tag: id.nullable(), ...scoring }),
  /** Points for keeping at least this share of the side's fighters. */
  z.object({ kind: z.literal("preserve"), share: z.number().min(0).max(1), ...scoring }),
  /** The side may leave by an edge. Points for each with the tag that it takes off; with no tag, for each fighter. */
  z.object({ kind: z.literal("exit"), edge: z.enum(EDGES), tag: id.nullable(), ...scoring }),
  /** Points that the GM gives. */
  z.object({ kind: z.literal("award"), name: z.string().max(200), ...scoring }),
]);

export type Place = z.infer<typeof placeSchema>;
export type Aim = z.infer<typeof aimSchema>;

export interface Earning {
  readonly aim: Aim;
  readonly points: number;
  readonly isFormer: boolean;
}

export function placeOf({ places }: Battle, placeId: string): Place | undefined {
  return places.find((place) => place.id === placeId);
}

/** A base that touches a place is in it. */
export function touchesPlace({ outline, ...circle }: Place, { at, base }: Base): boolean {
  return within(outline ? distanceToOutline(outline, at) : distance(at, circle.at) - circle.radius, base / 2);
}

/** What a reserve holds has not arrived yet. */
export function isThingIn(battle: Battle, place: Place, thing: Thing): boolean {
  return (
    thing.state === "table" && holderOf(battle, thing)?.presence !== "reserve" && touchesPlace(place, thing)
  );
}

export function isIn(place: Place, figure: Figure): boolean {
  return isInPlay(figure) && touchesPlace(place, figure);
}

/** What an aim is worth to a side as things stand. */
export function pointsFor(battle: Battle, side: Side, aim: Aim, headcount?: Headcount): number {
  const { points, eachRound, banked = 0, counted = 0 } = aim;
  return eachRound ? banked : banked + points * Math.max(0, timesMet(battle, side, aim, headcount) - counted);
}

export function everyAimOf({ aims, formerAims = [] }: Side): Aim[] {
  return [...aims, ...formerAims];
}

/** What each of a side's aims is worth, followed by what each former aim had earned when it was replaced. */
export function earningsOf(battle: Battle, side: Side, headcount?: Headcount): Earning[] {
  return [
    ...side.aims.map((aim) => ({ aim, points: pointsFor(battle, side, aim, headcount), isFormer: false })),
    ...(side.formerAims ?? []).map((aim) => ({ aim, points: aim.banked ?? 0, isFormer: true })),
  ];
}

export function scoreOf(battle: Battle, side: Side, headcount?: Headcount): number {
  const score = earningsOf(battle, side, headcount).reduce((sum, { points }) => sum + points, 0);
  // Rounding in a sum of fractions must not break a tie.
  return Math.round(score * 1e6) / 1e6 || 0;
}

/** The sides whose losses an aim counts. */
export function foesFor(
  battle: Battle,
  side: Side,
  { sides }: { sides: readonly SideId[] },
): readonly SideId[] {
  return sides.length > 0
    ? sides
    : battle.sides.filter(({ team }) => team !== side.team).map((enemy) => enemy.id);
}

export function timesMet(battle: Battle, side: Side, aim: Aim, headcount?: Headcount): number {
  const total = (counts: (other: SideId) => boolean, of: (tally: Tally) => number): number =>
    battle.squads.reduce(
      (sum, squad) => sum + (counts(squad.side) ? of(tallySquad(battle, squad, headcount)) : 0),
      0,
    );
  const isOurs = (piece: Figure | Thing): boolean =>
    battle.sides.some(({ id: other, team }) => other === piece.side && team === side.team);
  const count = (
    tag: string | null,
    figures: (figure: Figure) => boolean,
    things: (thing: Thing) => boolean,
  ): number =>
    tag === null
      ? battle.figures.filter((figure) => figure.side === side.id && isFighter(figure) && figures(figure))
          .length
      : battle.figures.filter((figure) => figure.tags.includes(tag) && figures(figure)).length +
        battle.things.filter((thing) => thing.tags.includes(tag) && things(thing)).length;
  switch (aim.kind) {
    case "defeat": {
      const foes = foesFor(battle, side, aim);
      return total(
        (other) => foes.includes(other),
        ({ began, standing }) => began - standing,
      );
    }
    case "hunt":
      return count(aim.tag, isLost, (thing) => thing.state === "destroyed" || isOurs(thing));
    case "protect":
      return count(
        aim.tag,
        (figure) => !isLost(figure),
        (thing) => thing.state !== "destroyed" && (thing.side === null || isOurs(thing)),
      );
    case "hold":
      return Number(holdsPlace(battle, side, aim.place));
    case "bring": {
      const place = placeOf(battle, aim.place);
      return place
        ? count(
            aim.tag,
            (figure) => isIn(place, figure),
            (thing) => isThingIn(battle, place, thing),
          )
        : 0;
    }
    case "exit": {
      const tookThisEdge = (piece: Figure | Thing): boolean =>
        isOurs(piece) && leftBy(battle, side, aim.edge, piece.at);
      return count(
        aim.tag,
        (figure) => figure.presence === "exited" && tookThisEdge(figure),
        (thing) => thing.state === "exited" && tookThisEdge(thing),
      );
    }
    case "award":
      return 1;
    case "preserve": {
      const own = (of: keyof Omit<Tally, "squad">): number =>
        total(
          (other) => other === side.id,
          (tally) => tally[of],
        );
      return own("standing") / Math.max(1, own("began")) >= aim.share ? 1 : 0;
    }
  }
}

/** What has left the table stays where it last stood, so it took the nearest of the edges that its team may use. */
function leftBy({ sides, table }: Battle, side: Side, edge: Edge, at: Point): boolean {
  const away = distancesToEdges(table, at);
  return sides
    .filter(({ team }) => team === side.team)
    .flatMap(everyAimOf)
    .every((aim) => aim.kind !== "exit" || away[edge] <= away[aim.edge]);
}

/** The sides that have fighters in a place, with how many. */
export function countsIn(battle: Battle, place: Place): { side: Side; count: number }[] {
  const present = fightersAt(battle, place.id);
  return battle.sides
    .map((side) => ({ side, count: present.filter((figure) => figure.side === side.id).length }))
    .filter(({ count }) => count > 0);
}

export function fightersAt(battle: Battle, placeId: string): Figure[] {
  const place = placeOf(battle, placeId);
  return place ? battle.figures.filter((figure) => isFighter(figure) && isIn(place, figure)) : [];
}

export function holdsPlace(battle: Battle, side: Side, placeId: string): boolean {
  const present = fightersAt(battle, placeId);
  const numbersOf = ({ id: own }: Side): number =>
    present.filter((figure) => areAllied(battle, own, figure.side)).length;
  const enemies = battle.sides.filter((other) => !areAllied(battle, side.id, other.id));
  return (
    present.some((figure) => figure.side === side.id) &&
    enemies.every((enemy) => numbersOf(enemy) < numbersOf(side))
  );
}
