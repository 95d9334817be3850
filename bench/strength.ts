/** How often a level beats each rival, with equal armies and sides swapped, on seeded tables. A draw is a loss. */

import { parseArgs } from "node:util";

import { GAMES } from "../src/games/index.ts";
import { playOut, seedOf } from "../src/opponent/simulator/self-play.ts";
import { confidence } from "../src/opponent/simulator/tally.ts";
import { type Battle, LEVELS } from "../src/rules/battle/battle.ts";
import { seededPick } from "../src/rules/dice/seeded.ts";
import type { Point } from "../src/rules/geometry/point.ts";
import { seededTable } from "../src/view/screens/quick-battle/generate.ts";
import { equalForces, FORCES } from "./equal-forces.ts";
import { RIVALS } from "./rivals.ts";

const { values } = parseArgs({
  options: {
    battles: { type: "string", default: "100" },
    seed: { type: "string", default: "1" },
    level: { type: "string", default: "normal" },
    ruleset: { type: "string" },
    against: { type: "string" },
  },
});
const battles = Number(values.battles);
const level = LEVELS.find((each) => each === values.level) ?? "normal";
const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;

for (const [ruleset, forces] of Object.entries(FORCES)) {
  for (const [against, rival] of Object.entries(RIVALS)) {
    const target = rival.targets[level];
    if (!target || (values.ruleset ?? ruleset) !== ruleset || (values.against ?? against) !== against)
      continue;
    const record = { won: 0, drawn: 0, lost: 0 };
    // Each pair of battles has one table, force and seed, with the sides swapped.
    for (let battle = 0; battle < battles; battle++) {
      const pair = Math.floor(battle / 2);
      const seed = seedOf(Number(values.seed), pair);
      const hasObjective = against === "runner" || pair % 4 < 2;
      const equal = equalForces(ruleset, forces[pair % forces.length] ?? {}, hasObjective ? 3 : 0);
      const other = battle % 2 === 0 ? "east" : "west";
      const start = onSeededTable(equal, seed);
      const squads = start.squads.map((squad) => ({
        ...squad,
        level: squad.side === other ? (rival.level ?? "normal") : level,
      }));
      const { result } = playOut(
        GAMES.get(start.ruleset),
        { ...start, squads },
        seed,
        new Map(rival.strategy && [[other, rival.strategy]]),
      ).battle;
      const [winner] = result?.winners ?? [];
      record[winner === undefined ? "drawn" : winner === other ? "lost" : "won"]++;
    }
    const { low, high } = confidence(record.won, battles);
    console.log(
      `${ruleset}, ${level} against ${against}: won ${record.won}, drew ${record.drawn}, lost ${record.lost};`,
      `${percent(record.won / battles)} (${percent(low)} to ${percent(high)}), target ${percent(target)}.`,
    );
    if (record.won < target * battles) process.exitCode = 1;
  }
}

/** The same armies and aims on a generated quick-battle table, which is a little larger. */
function onSeededTable(battle: Battle, seed: number): Battle {
  const table = seededTable(seededPick(seed), "meadow");
  const [across, down] = [table.width - battle.table.width, table.height - battle.table.height];
  const moved = <T extends { at: Point }>(piece: T): T => ({
    ...piece,
    at: {
      x: piece.at.x + (across * Math.round((2 * piece.at.x) / battle.table.width)) / 2,
      y: piece.at.y + down / 2,
    },
  });
  return { ...battle, table, figures: battle.figures.map(moved), places: battle.places.map(moved) };
}
