/** How often the opponent beats each baseline, with equal forces and sides swapped. */
import { parseArgs } from "node:util";
import { nearestEnemy } from "../src/opponent/baselines/nearest.ts";
import { randomPlay } from "../src/opponent/baselines/random.ts";
import { playOut, seedOf } from "../src/opponent/simulator/self-play.ts";
import { confidence } from "../src/opponent/simulator/tally.ts";
import { equalForces, FORCES } from "./equal-forces.ts";

const BASELINES = {
  random: { strategy: randomPlay, target: 0.9 },
  nearest: { strategy: nearestEnemy, target: 0.65 },
};

const { values } = parseArgs({
  options: {
    battles: { type: "string", default: "200" },
    seed: { type: "string", default: "1" },
    ruleset: { type: "string" },
    against: { type: "string" },
    /** The points for holding the middle. With 0, only losses count. */
    middle: { type: "string", default: "3" },
  },
});
const battles = Number(values.battles);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

for (const [ruleset, forces] of Object.entries(FORCES)) {
  for (const [against, { strategy, target }] of Object.entries(BASELINES)) {
    if ((values.ruleset ?? ruleset) !== ruleset || (values.against ?? against) !== against) continue;
    const records = forces.map((force) => ({
      start: equalForces(ruleset, force, Number(values.middle)),
      won: 0,
      drawn: 0,
      lost: 0,
    }));
    // Each pair of battles has one force and one seed, with the sides swapped.
    for (let battle = 0; battle < battles; battle++) {
      const pair = Math.floor(battle / 2);
      const record = records[pair % records.length];
      if (!record) continue;
      const baseline = battle % 2 === 0 ? "east" : "west";
      const { result } = playOut(
        record.start,
        seedOf(Number(values.seed), pair),
        new Map([[baseline, strategy]]),
      ).battle;
      const [winner] = result?.winners ?? [];
      record[winner === undefined ? "drawn" : winner === baseline ? "lost" : "won"]++;
    }
    const won = records.reduce((sum, record) => sum + record.won, 0);
    const { low, high } = confidence(won, battles);
    console.log(
      `${ruleset} against ${against}: won ${won} of ${battles}, ${percent(won / battles)} (${percent(low)} to ${percent(high)});`,
      `target ${percent(target)}. Won-drawn-lost by force:`,
      records.map((record) => `${record.won}-${record.drawn}-${record.lost}`).join(", "),
    );
    if (won < target * battles) process.exitCode = 1;
  }
}
