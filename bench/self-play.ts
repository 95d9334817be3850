/** Tests the rules by playing the scenarios, with the opponent and both baselines on every side in turn. */
import { parseArgs } from "node:util";
import { GAMES } from "../src/games/index.ts";
import { nearestEnemy } from "../src/opponent/baselines/nearest.ts";
import { randomPlay } from "../src/opponent/baselines/random.ts";
import { seedOf } from "../src/opponent/simulator/self-play.ts";
import { oneOf } from "../src/opponent/strategy.ts";
import { tactician } from "../src/opponent/tactician/tactician.ts";
import { seededPick } from "../src/rules/dice/seeded.ts";
import { playChecked } from "./faults.ts";

/** How many of every hundred battles each scenario gets. A large scenario takes as long as fifteen small ones. */
const SHARES = {
  patrol: 12,
  ford: 12,
  convoy: 12,
  outpost: 12,
  ransom: 12,
  relics: 12,
  beacon: 12,
  pass: 12,
  station: 2,
  veldt: 1,
  barricade: 1,
};
const STRATEGIES = [randomPlay, randomPlay, nearestEnemy, tactician];

const { values } = parseArgs({
  options: {
    battles: { type: "string", default: "2000" },
    seed: { type: "string", default: "1" },
    /** Only these scenarios, with commas between. */
    only: { type: "string" },
    /** The number of the first battle, to play a faulty one again. */
    from: { type: "string", default: "0" },
  },
});
const [from, battles] = [Number(values.from), Number(values.battles)];
const schedule = Object.entries(SHARES).flatMap(([id, share]) => {
  if (values.only?.split(",").includes(id) === false) return [];
  const scenario = { id, start: GAMES.openScenario(id) };
  return Array.from({ length: share }, () => scenario);
});

const played: Record<string, number> = {};
let [commands, faults] = [0, 0];
for (let battle = from; battle < from + battles; battle++) {
  // A step that is coprime to the list's length mixes the scenarios, and still gives each its share.
  const scenario = schedule[(battle * 37) % schedule.length];
  if (!scenario) break;
  const { id, start } = scenario;
  const seed = seedOf(Number(values.seed), battle);
  const pick = seededPick(~seed);
  const strategies = new Map(start.sides.map((side) => [side.id, oneOf(pick, STRATEGIES) ?? randomPlay]));
  try {
    commands += playChecked(start, seed, strategies).entries.length;
  } catch (error) {
    faults++;
    console.log(`Battle ${battle} (${id}): ${String(error)}`);
  }
  played[id] = (played[id] ?? 0) + 1;
  if ((battle + 1 - from) % 100 === 0 || battle + 1 === from + battles)
    console.log(
      `${battle + 1 - from} battles ${JSON.stringify(played)}, ${commands} commands, ${faults} faulty.`,
    );
}
process.exitCode = faults > 0 ? 1 : 0;
