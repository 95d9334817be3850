/**
 * Fits each game's weights in `costs.json` to battles between random armies, or with `--check` measures them.
 * The chance of a win is taken to be logistic in the logarithm of the ratio of the two armies' costs.
 */

import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { GAMES } from "../src/games/index.ts";
import { times } from "../src/view/art/svg.ts";
import colonialWeights from "../seeds/colonial/costs.json" with { type: "json" };
import { featuresOf as colonialFeatures } from "../src/games/colonial/rules/costs.ts";
import { colonial } from "../src/games/colonial/rules/ruleset.ts";
import type { Colonial } from "../src/games/colonial/rules/state.ts";
import heroicWeights from "../seeds/heroic/costs.json" with { type: "json" };
import { featuresOf as heroicFeatures } from "../src/games/heroic/rules/costs.ts";
import { heroic } from "../src/games/heroic/rules/ruleset.ts";
import type { Heroic } from "../src/games/heroic/rules/state.ts";
import { playOut } from "../src/opponent/simulator/self-play.ts";
import type { Troop } from "../src/rules/battle/figure.ts";
import type { ArmySquad } from "../src/rules/commands/muster.ts";
import { type Pick, seededPick } from "../src/rules/dice/seeded.ts";
import { costFrom, type Features } from "../src/rules/ruleset/costs.ts";
import type { Ruleset } from "../src/rules/ruleset/ruleset.ts";
import { quickBattle, seededArmy, seededTable } from "../src/view/screens/quick-battle/generate.ts";
import { inProject } from "./project.ts";

const { values } = parseArgs({
  options: {
    battles: { type: "string", default: "600" },
    ruleset: { type: "string" },
    seed: { type: "string", default: "1" },
    check: { type: "boolean" },
  },
});
const [BATTLES, POINTS, PAIRS] = [Number(values.battles), 160, 20];
/** The steepness of the curve, and how firmly a weight is held to its last value. */
const [STEEPNESS, PRIOR] = [3, 12];

type Army = readonly ArmySquad[];

/** 1 if the first army wins, and a half for a draw. */
function fight(ruleset: Ruleset, armies: readonly Army[], seed: number): number {
  const swapped = seed % 2 !== 0;
  const sides = (swapped ? armies.toReversed() : armies).map((squads) => ({ name: "", squads }));
  const mission = seed % 4 < 2 ? "clash" : "middle";
  const start = quickBattle({
    ruleset,
    tables: ruleset.tables,
    table: seededTable(seededPick(seed), "meadow"),
    mission,
    armies: sides,
  });
  const [winner] = playOut(GAMES.get(start.ruleset), start, seed).battle.result?.winners ?? [];
  return winner === undefined ? 0.5 : Number((winner === "west") !== swapped);
}

function armiesOf(ruleset: Ruleset, pick: Pick, share = 1): Army[] {
  return [share * POINTS, POINTS].map((points) => seededArmy(ruleset, ruleset.tables, points, pick));
}

function fit(
  ruleset: Ruleset,
  prior: Features,
  featuresOf: (troop: Troop) => Features,
  pick: Pick,
): Features {
  const trials = times(BATTLES, (seed) => {
    const armies = armiesOf(ruleset, pick);
    const lists = armies.map((army) =>
      army.flatMap(({ members }) =>
        members.map(({ count, troop }) => ({ count, features: featuresOf(troop) })),
      ),
    );
    return { lists, won: fight(ruleset, armies, seed) };
  });
  const weights = { ...prior };
  for (let step = 0; step < 400; step++) {
    const priced = trials.map(({ lists, won }) => {
      const costs = lists.map((list) =>
        list.map(({ count, features }) => ({ features, cost: count * costFrom(features, weights) })),
      );
      const [a = 1, b = 1] = costs.map((list) => list.reduce((sum, { cost }) => sum + cost, 0));
      return { costs, shares: [1 / a, -1 / b], error: won - 1 / (1 + (b / a) ** STEEPNESS) };
    });
    for (const [name, weight] of Object.entries(weights)) {
      let slope = PRIOR * ((prior[name] ?? 0) - weight);
      for (const { costs, shares, error } of priced)
        for (const [side, list] of costs.entries())
          for (const { features, cost } of list)
            slope += STEEPNESS * error * (shares[side] ?? 0) * cost * (features[name] ?? 0);
      // A few hundred battles are noisy, and a better figure must never come out cheaper.
      const least = (prior[name] ?? 0) > 0 ? (prior[name] ?? 0) / 2 : -Infinity;
      weights[name] = Math.max(least, weight + (0.1 * slope) / BATTLES);
    }
  }
  return Object.fromEntries(
    Object.entries(weights).map(([name, weight]) => [name, Number(weight.toFixed(3))]),
  );
}

function check(ruleset: Ruleset, pick: Pick): void {
  const mean = (count: number, each: (seed: number) => number): number =>
    times(count, each).reduce((sum, won) => sum + won, 0) / count;
  const each = Math.round(BATTLES / PAIRS);
  const shares = times(PAIRS, (pair) => {
    const armies = armiesOf(ruleset, pick);
    return mean(each, (seed) => fight(ruleset, armies, pair * each + seed));
  });
  const larger = mean(BATTLES / 5, (seed) => fight(ruleset, armiesOf(ruleset, pick, 1.25), seed));
  const even = shares.filter((share) => share >= 0.35 && share <= 0.65).length;
  console.log(
    `${ruleset.id}: ${even} of ${PAIRS} pairs within 35-65% over ${each} battles each. A quarter more points wins ${Math.round(100 * larger)}%.`,
  );
}

const MODELS = [
  {
    ruleset: colonial,
    weights: colonialWeights,
    features: (troop: Troop): Features => colonialFeatures(troop as Troop<Colonial>, colonial.tables),
  },
  {
    ruleset: heroic,
    weights: heroicWeights,
    features: (troop: Troop): Features => heroicFeatures(troop as Troop<Heroic>, heroic.tables),
  },
];
for (const { ruleset, weights, features } of MODELS.filter(
  (game) => (values.ruleset ?? game.ruleset.id) === game.ruleset.id,
)) {
  const pick = seededPick(Number(values.seed));
  if (values.check) check(ruleset, pick);
  else
    writeFileSync(
      inProject(`seeds/${ruleset.id}/costs.json`),
      `${JSON.stringify(fit(ruleset, weights, features, pick), undefined, 2)}\n`,
    );
}
