import { figureOf } from "../../../../rules/battle/forces.ts";
import { knownTo } from "../../../../rules/battle/knowledge.ts";
import { Play } from "../../../../rules/commands/play.ts";
import type { Forecast, MovePlan } from "../../../../rules/ruleset/ruleset.ts";
import { endOf } from "../../../../rules/geometry/path.ts";
import { phrase } from "../../../../rules/phrase.ts";
import { sectionsOf } from "./barriers.ts";
import { chanceOfCourage } from "../morale/courage.ts";
import { forecastFight } from "../melee/forecast.ts";
import { fightOf, splitTangles } from "../melee/tangles.ts";
import { weaponsOf } from "../kit.ts";
import { isTerrifying, isUnder } from "../magic/spells.ts";
import type { HeroicBattle } from "../state.ts";
import { movedTooFarFor } from "../shooting/actions.ts";
import { hitsFromFall } from "./falling.ts";
import { chancesOver, obstaclesOn } from "./obstacles.ts";
import { engage } from "./travel.ts";

const NOTHING: Forecast = { facts: [], odds: [] };

/** What a move risks on the way, and the fight that it would lead to if nobody else joined in. */
export function forecastMove(battle: HeroicBattle, plan: MovePlan): Forecast {
  const play = new Play(knownTo(battle, [figureOf(battle, plan.figure).side]));
  play.put(plan.figure, endOf(plan.path));
  play.setCondition(plan.figure, { moved: plan.used, prone: plan.gait === "bellyCrawl" });
  engage(play, plan.figure);

  const arrival = plan.contacts.length > 0 ? fightAhead(play.battle, plan) : stance(play.battle, plan);
  const parts = [arrival, terror(battle, plan), obstacles(battle, plan)];
  return {
    ...arrival,
    facts: parts.flatMap(({ facts }) => facts),
    odds: parts.flatMap(({ odds }) => odds),
    moves: [{ figure: plan.figure, path: plan.path }],
  };
}

function fightAhead(arrived: HeroicBattle, { figure }: MovePlan): Forecast {
  const fight = fightOf(splitTangles(arrived, []), figure);
  return fight ? forecastFight(arrived, fight, figure) : NOTHING;
}

function stance(arrived: HeroicBattle, plan: MovePlan): Forecast {
  const figure = figureOf(arrived, plan.figure);
  const weapons = weaponsOf(arrived, figure);
  const losesShot = weapons.length > 0 && weapons.every((weapon) => movedTooFarFor(arrived, figure, weapon));
  return {
    facts: [
      ...(sectionsOf(arrived, figure).length > 0 ? [phrase("heroic.fact.defends")] : []),
      ...(losesShot ? [phrase("heroic.fact.losesShot")] : []),
    ],
    odds: [],
  };
}

function terror(battle: HeroicBattle, plan: MovePlan): Forecast {
  const figure = figureOf(battle, plan.figure);
  if (isUnder(figure, "embolden") || !plan.contacts.some((id) => isTerrifying(figureOf(battle, id))))
    return NOTHING;
  return {
    facts: [phrase("heroic.fact.terror")],
    odds: [{ of: "dares", chance: chanceOfCourage(figure.profile.courage, battle.tables) }],
  };
}

function obstacles(battle: HeroicBattle, { figure: id, path }: MovePlan): Forecast {
  const figure = figureOf(battle, id);
  const ahead = obstaclesOn(battle, figure, path);
  if (ahead.length === 0) return NOTHING;
  const { over, allTheWay, fall } = chancesOver(battle, path, ahead);
  return {
    facts: ahead.map(({ way, wall }) =>
      way === "jump"
        ? phrase("heroic.fact.jump")
        : phrase("heroic.fact.climb", {
            height: wall.height,
            hits: hitsFromFall(battle, figure, wall.height),
          }),
    ),
    odds: [
      { of: "getsOver", chance: over },
      { of: "goesOn", chance: allTheWay },
      ...(fall > 0 ? [{ of: "slips", chance: fall }] : []),
    ],
  };
}
