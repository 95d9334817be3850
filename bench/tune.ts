/**
 * `npm run tune -- RULESET` improves the hard level's weights in a game's `posture.json`, by an evolution strategy.
 * Each trial plays one battle twice, with the weights nudged one way and then the other, and steps toward the better.
 * Its armies and tables are drawn by lot, so they are not those that `bench:strength` measures on.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { GAMES } from "../src/games/index.ts";
import { playOut, seedOf } from "../src/opponent/simulator/self-play.ts";
import type { Foresight, Posture } from "../src/opponent/posture.ts";
import { seededPick } from "../src/rules/dice/seeded.ts";
import type { Ruleset } from "../src/rules/ruleset/ruleset.ts";
import { scoreOf } from "../src/rules/victory/aims.ts";
import { quickBattle, seededArmy, seededTable } from "../src/view/screens/quick-battle/generate.ts";
import { RIVALS } from "./rivals.ts";

type Weight = Exclude<keyof Posture, "foresight"> | keyof Foresight;
type Weights = Record<Weight, number>;

/** The size of one step in each weight: a factor and an offset. */
const NUDGES: Record<Weight, readonly [times: number, plus: number]> = {
  pull: [1.5, 0],
  leaderPull: [1.4, 0],
  caution: [1.6, 0],
  shelter: [1.6, 0],
  patience: [1.25, 0],
  hunt: [1.6, 0],
  standOff: [1.35, 0],
  punctuality: [1.4, 0],
  headway: [1.15, 0],
  shots: [1.3, 0],
  charges: [1.3, 0],
  touches: [1.3, 0],
  falls: [1.6, 0],
  zeal: [1, 0.025],
  leaderZeal: [1, 0.06],
  fireTaken: [1, 0.15],
  fireGiven: [1, 0.2],
  outnumbered: [1, 0.006],
  poised: [1, 0.015],
  company: [1, 0.005],
  straying: [1, 0.015],
  nextRound: [1.5, 0],
  melees: [1.4, 0],
  followers: [1, 0.02],
  flanking: [1, 0.025],
  lastWord: [1, 0.04],
  joining: [1, 0.03],
  silencing: [1, 0.15],
  counterCharge: [1, 0.008],
  leaders: [1.4, 0],
  endgame: [1.6, 0],
  whenStronger: [1, 0.8],
  whenAhead: [1, 0.3],
};
const NAMES = Object.keys(NUDGES) as Weight[];
/** The rival for each trial in turn. The strongest ones appear most often. */
const RIVAL_ORDER = [
  "normal",
  "nearest",
  "normal",
  "still",
  "normal",
  "nearest",
  "normal",
  "runner",
  "normal",
];
/** A lead of this many points scores about 0.75 out of 1. Margins are less noisy than wins alone. */
const CLEAR_WIN = 3;
const FIGURES = { least: 7, most: 13 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    trials: { type: "string", default: "3000" },
    seed: { type: "string", default: "100" },
    rate: { type: "string", default: "0.03" },
  },
});
const [id = ""] = positionals;
const game = GAMES.findRuleset(id);
if (!game) throw new RangeError(`There is no ruleset "${id}".`);
const file = `src/games/${id}/posture.json`;
const { foresight, ...plain } = JSON.parse(readFileSync(file, "utf8")) as Required<Posture>;

function postureOf(weights: Weights, digits = 15): Posture {
  const part = <T extends object>(like: T): T =>
    Object.fromEntries(
      Object.keys(like).map((name) => [name, Number(weights[name as Weight].toPrecision(digits))]),
    ) as T;
  return { ...part(plain), foresight: part(foresight) };
}

function nudged(weights: Weights, directions: readonly number[], by: number): Weights {
  const moved = NAMES.map((name, place) => {
    const [[times, plus], length] = [NUDGES[name], by * (directions[place] ?? 0)];
    return [name, weights[name] * times ** length + plus * length];
  });
  return Object.fromEntries(moved) as Weights;
}

/** The margin of victory, from -1 to 1. A draw is slightly negative. */
function marginOf(ruleset: Ruleset, weights: Weights, trial: number): number {
  const seed = seedOf(Number(values.seed), trial);
  const pick = seededPick(seed);
  const against = RIVAL_ORDER[trial % RIVAL_ORDER.length] ?? "";
  let squads = seededArmy(ruleset, ruleset.tables, 0, pick);
  for (let figures = 0; figures < FIGURES.least || figures > FIGURES.most;) {
    squads = seededArmy(ruleset, ruleset.tables, 90 + pick(90), pick);
    figures = squads.flatMap(({ members }) => members).reduce((sum, { count }) => sum + count, 0);
  }
  const start = quickBattle({
    ruleset,
    tables: ruleset.tables,
    table: seededTable(pick, "meadow"),
    mission: against === "runner" || pick(2) === 0 ? "middle" : "clash",
    armies: ["", ""].map((name) => ({ name, squads })),
  });
  const [own, other] = pick(2) === 0 ? ["west", "east"] : ["east", "west"];
  const strategy = RIVALS[against]?.strategy;
  const plan = Object.fromEntries(start.squads.map((squad) => [squad.id, postureOf(weights)]));
  const { battle } = playOut(
    GAMES.get(start.ruleset),
    start,
    seed,
    new Map(strategy && [[other, strategy]]),
    new Map([[own, plan]]),
  );
  const lead = battle.sides.reduce(
    (sum, side) => sum + (side.id === own ? 1 : -1) * scoreOf(battle, side),
    0,
  );
  return Math.tanh((lead - 0.5) / CLEAR_WIN);
}

let weights: Weights = { ...plain, ...foresight };
const pick = seededPick(Number(values.seed));
const BATCH = 250;
let sum = 0;
for (let trial = 1; trial <= Number(values.trials); trial++) {
  const directions = NAMES.map(() => 2 * pick(2) - 1);
  // The steps shrink as the run goes on, so that it does not end on a lucky one.
  const [up = 0, down = 0] = [1, -1].map((by) => marginOf(game, nudged(weights, directions, by), trial));
  weights = nudged(
    weights,
    directions,
    Number(values.rate) * (1 - trial / Number(values.trials)) * (up - down),
  );
  sum += (up + down) / 2;
  if (trial % BATCH > 0) continue;
  console.log(`${id}, ${String(trial)} trials: the mean margin is ${(sum / BATCH).toFixed(2)}.`);
  writeFileSync(file, `${JSON.stringify(postureOf(weights, 3), undefined, 2)}\n`);
  sum = 0;
}
