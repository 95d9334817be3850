/** What figures are worth to a side, going by its aims. */
import type { Battle, Side } from "../../rules/battle/battle.ts";
import { type Figure, isFighter } from "../../rules/battle/figure.ts";
import { areAllied, sideOf } from "../../rules/battle/forces.ts";
import { type Thing, thingHeldBy } from "../../rules/things/thing.ts";
import { isIn, type Place, placeOf, type Aim } from "../../rules/victory/aims.ts";
import type { SideView } from "../strategy.ts";
import type { Tactics, Valuation } from "../tactics.ts";
import type { Foresight } from "../posture.ts";

/** The share of a figure's worth that comes from its fighting strength. The rest comes from its victory points. */
const STRENGTH = 0.55;

export function valuationOf(
  { battle, side: id }: SideView,
  tactics: Tactics,
  foresight?: Foresight,
): Valuation {
  const side = sideOf(battle, id);
  const roundsLeft = (battle.settings.rounds ?? Infinity) - battle.round;
  const future = foresight ? Math.min(1, roundsLeft / foresight.endgame) : 1;
  return {
    battle,
    future,
    worth(figure) {
      const points = areAllied(battle, id, figure.side) ? lostWith(side, figure) : wonFor(side, figure);
      const load = thingHeldBy(battle, figure);
      const rank = figure.kind === "leader" ? (foresight?.leaders ?? 1) : 1;
      return (
        STRENGTH * future * rank * tactics.strength(battle, figure) +
        (1 - STRENGTH * future) * (points + (load ? worthOfThing(side, load) / 2 : 0))
      );
    },
    wants(figure) {
      const place = destinationOf(battle, side, figure);
      // Well inside, so that it is not left on the very edge.
      return place !== undefined && !isIn({ ...place, radius: 0.9 * place.radius }, figure);
    },
  };
}

/** An aim's points, in units of the points that the side gets for one enemy. */
export function inFigures({ aims }: Side, { points }: Pick<Aim, "points">): number {
  const pointsPerEnemy = Math.max(0, ...aims.map((aim) => (aim.kind === "defeat" ? aim.points : 0)));
  return points / (pointsPerEnemy || 1);
}

/** The aims that pay for something with one of these tags. */
export function aimsAt({ aims }: Side, { tags }: Thing | Figure): Aim[] {
  return aims.filter((aim) => aim.points > 0 && "tag" in aim && aim.tag !== null && tags.includes(aim.tag));
}

export function worthOfThing(side: Side, thing: Thing): number {
  return aimsAt(side, thing).reduce((sum, aim) => sum + inFigures(side, aim), thing.kind === "gun" ? 1 : 0);
}

export function destinationOf(battle: Battle, { aims }: Side, { tags }: Figure): Place | undefined {
  for (const aim of aims)
    if (aim.kind === "bring" && aim.points > 0 && aim.tag !== null && tags.includes(aim.tag))
      return placeOf(battle, aim.place);
  return undefined;
}

/** Whether an aim pays for the loss of this enemy. */
export function paysFor(aim: Aim, enemy: Figure): boolean {
  if (aim.kind === "hunt") return enemy.tags.includes(aim.tag);
  return (
    aim.kind === "defeat" && isFighter(enemy) && (aim.sides.length === 0 || aim.sides.includes(enemy.side))
  );
}

function wonFor(side: Side, enemy: Figure): number {
  const isKept = (aim: Aim): boolean =>
    (aim.kind === "protect" || aim.kind === "bring") && aim.tag !== null && enemy.tags.includes(aim.tag);
  return side.aims.reduce(
    (sum, aim) => sum + inFigures(side, aim) * (paysFor(aim, enemy) ? 1 : isKept(aim) ? -1 : 0),
    side.aims.length === 0 ? 1 : 0,
  );
}

/** The enemy's aims may be secret, so each friend is taken to be worth a point to it. */
function lostWith(side: Side, friend: Figure): number {
  return side.aims.reduce(
    (sum, aim) => sum + (aim.kind === "protect" && friend.tags.includes(aim.tag) ? inFigures(side, aim) : 0),
    1,
  );
}
