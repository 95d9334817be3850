/** Judges a condition as things stand. A fact that names something missing is not so. */
import { type Figure, isFighter, isInPlay, isLost } from "../battle/figure.ts";
import { knownTo } from "../battle/knowledge.ts";
import type { Thing } from "../things/thing.ts";
import { fightersAt, holdsPlace, isIn, isThingIn, placeOf, scoreOf } from "../victory/aims.ts";
import { tallySquad } from "../victory/tally.ts";
import { allOf, type Condition, type Fact, verdictOf } from "./condition.ts";
import { fightersEntering } from "./entering.ts";
import { isFigureFactSo } from "./figure-facts.ts";
import { withMissingAgainst } from "./missing.ts";
import type { Situation } from "./situation.ts";

export function areAllMet(situation: Situation, conditions: readonly Condition[]): boolean {
  return conditions.every((condition) => isMet(situation, withMissingAgainst(situation, condition)));
}

function isMet(situation: Situation, condition: Condition): boolean {
  return verdictOf(condition, (fact) => countOf(situation, fact) > 0) === true;
}

function isCalled(who: string): (piece: Figure | Thing) => boolean {
  return ({ id, tags }) => id === who || tags.includes(who);
}

/** Zero if a fact, without its not, is false. Otherwise a number that grows each time that it comes true anew. */
export function countOf(situation: Situation, fact: Fact): number {
  const { battle, ruleset, figure, moves = [] } = situation;
  const isOfSide = (side: string | null) => (each: Figure) => side === null || each.side === side;
  switch (fact.kind) {
    case "round":
      return battle.round >= fact.round ? battle.round : 0;
    case "phase":
      return ruleset?.phases?.(battle).some(({ id, isNow }) => isNow && id === fact.phase) ? battle.round : 0;
    case "falls": {
      const destroyed = battle.things.filter(({ state }) => state === "destroyed");
      return [...battle.figures.filter(isLost), ...destroyed].filter(isCalled(fact.who)).length;
    }
    case "reaches": {
      const place = placeOf(battle, fact.place);
      if (!place) return 0;
      const things = battle.things.filter((thing) => isThingIn(battle, place, thing));
      return [...battle.figures.filter((each) => isIn(place, each)), ...things].filter(isCalled(fact.who))
        .length;
    }
    case "breaks": {
      const squad = battle.squads.find(({ id }) => id === fact.squad);
      if (!squad) return 0;
      const { began, standing } = tallySquad(battle, squad, ruleset?.headcount);
      return Number(began > 0 && 2 * standing <= began);
    }
    case "holds":
    case "points": {
      const side = battle.sides.find(({ id }) => id === fact.side);
      if (!side) return 0;
      // A special rule shows in forecasts, so it must not count those who hide.
      if (fact.kind === "holds")
        return Number(holdsPlace(figure ? knownTo(battle, []) : battle, side, fact.place));
      return Number(scoreOf(battle, side, ruleset?.headcount) >= fact.points);
    }
    case "enters": {
      const place = placeOf(battle, fact.place);
      if (!place) return 0;
      const present = fightersAt(battle, place.id).filter(isOfSide(fact.side));
      const entering = fightersEntering(battle, place, moves).filter(isOfSide(fact.side));
      // One that comes in makes the count grow, however many have left in the same move.
      return present.length + entering.length * battle.figures.length;
    }
    case "someone":
      return battle.figures
        .filter(isOfSide(fact.side))
        .filter(
          (each) =>
            isFighter(each) && isInPlay(each) && isMet({ battle, ruleset, figure: each }, allOf(fact.of)),
        ).length;
    case "die":
      throw new TypeError("A die is rolled by its event, and cannot be judged.");
    default:
      return Number(figure !== undefined && isFigureFactSo(situation, figure, fact));
  }
}
