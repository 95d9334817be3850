/** What a move risks before it arrives: tests of courage, jumps, climbs and drops. */
import type { FigureId } from "../../../../rules/battle/figure.ts";
import { figureOf } from "../../../../rules/battle/forces.ts";
import type { Path } from "../../../../rules/geometry/path.ts";
import { type Phrase, phrase } from "../../../../rules/phrase.ts";
import type { Forecast, MovePlan } from "../../../../rules/ruleset/ruleset.ts";
import { mentionOf } from "../../../../rules/special/naming.ts";
import { isUnder } from "../magic/spells.ts";
import { testToStay } from "../morale/breaking.ts";
import { chanceToPass, testToCharge } from "../morale/courage.ts";
import { specials } from "../specials.ts";
import type { HeroicBattle, HeroicFigure } from "../state.ts";
import { hitsFromFall } from "./falling.ts";
import { ladderCost } from "./ladders.ts";
import { barriersOn, chancesOver, type Obstacle, obstaclesOn } from "./obstacles.ts";

/** H35, H37: the tests that a figure takes as it begins to move, and to charge these targets. */
export function forecastCourage(
  battle: HeroicBattle,
  figure: HeroicFigure,
  targets: readonly FigureId[],
): Forecast {
  if (isUnder(figure, "embolden")) return { facts: [], odds: [] };
  const stay = testToStay(battle, figure);
  const charge = testToCharge(
    battle,
    figure,
    targets.map((id) => figureOf(battle, id)),
  );
  const tests = [
    ...(stay ? [{ test: stay, of: "stays", key: "heroic.fact.testToStay", name: "" }] : []),
    ...(charge ? [{ test: charge, of: "dares", key: "heroic.fact.testFirst", name: charge.name }] : []),
  ].map((each) => ({ ...each, chance: chanceToPass(battle, each.test) }));
  return {
    facts: tests.map(({ key, name, chance }) => phrase(key, { name, chance: { chance } })),
    modifiers: tests.flatMap(({ test: { passedBy, bonus } }) =>
      passedBy === undefined ? (bonus?.modifiers ?? []) : [mentionOf(passedBy)],
    ),
    odds: tests.map(({ of, chance }) => ({ of, chance })),
  };
}

/** The ladders on a path, and all that needs a roll or causes a fall, in the order met. */
export function crossingsOn(battle: HeroicBattle, figure: HeroicFigure, path: Path): Obstacle[] {
  const ladders = barriersOn(battle, figure, path).filter(({ way }) => way === "ladder");
  return [...ladders, ...obstaclesOn(battle, figure, path)].sort((a, b) => a.along - b.along);
}

export function forecastObstacles(battle: HeroicBattle, { figure: id, path, contacts }: MovePlan): Forecast {
  const figure = figureOf(battle, id);
  const facts = crossingsOn(battle, figure, path).map((each) =>
    describe(battle, figure, each, contacts.length > 0),
  );
  const ahead = obstaclesOn(battle, figure, path);
  const rolled = ahead.filter(({ way }) => way !== "drop");
  if (rolled.length === 0) return { facts, odds: [] };

  const bonus = specials.bonus(battle, figure, "cross");
  const { over, allTheWay, fall } = chancesOver(battle, path, ahead, bonus);
  const climbs = rolled.every(({ way }) => way === "climb");
  return {
    modifiers: bonus?.modifiers ?? [],
    facts,
    odds: [
      { of: climbs ? "climbs" : "getsOver", chance: over },
      { of: climbs ? "climbsOn" : "goesOn", chance: allTheWay },
      ...(fall > 0 ? [{ of: "slips", chance: fall }] : []),
    ],
  };
}

/** The drops on a path, and the climbs from which a fall would cause hits. */
export function dangersOf(battle: HeroicBattle, { figure: id, path }: MovePlan): Phrase[] {
  const figure = figureOf(battle, id);
  return obstaclesOn(battle, figure, path)
    .filter(
      ({ way, wall }) => way === "drop" || (way === "climb" && hitsFromFall(battle, figure, wall.height) > 0),
    )
    .map((each) => describe(battle, figure, each, false));
}

function describe(
  battle: HeroicBattle,
  figure: HeroicFigure,
  { way, wall }: Obstacle,
  charges: boolean,
): Phrase {
  const { height, width } = wall;
  if (way === "jump") return phrase("heroic.fact.jump", { size: Math.max(height, width) });
  if (way === "ladder")
    return phrase("heroic.fact.ladder", { height: ladderCost(battle, figure, wall, charges) });
  const hits = hitsFromFall(battle, figure, height);
  return phrase(way === "drop" ? "heroic.fact.drop" : "heroic.fact.climb", { height, hits });
}
