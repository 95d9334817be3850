/** Figures' regions on the shipped tables, against a slow flood that only the referee judges. */
import { GAMES } from "../../src/games/index.ts";
import { selfPlay } from "../../src/opponent/simulator/self-play.ts";
import type { Battle } from "../../src/rules/battle/battle.ts";
import { type Figure, isOnTable } from "../../src/rules/battle/figure.ts";
import { enemiesWithin } from "../../src/rules/battle/forces.ts";
import { areInReach, ARMS_REACH, elevationAt } from "../../src/rules/geometry/elevation.ts";
import { areasAt } from "../../src/rules/geometry/ground.ts";
import { boxAt } from "../../src/rules/geometry/nearby.ts";
import { step } from "../../src/rules/geometry/point.ts";
import { wallsNear } from "../../src/rules/geometry/terrain-near.ts";
import { Journal } from "../../src/rules/journal/journal.ts";
import type { Ruleset } from "../../src/rules/ruleset/ruleset.ts";
import { thingHeldBy } from "../../src/rules/things/thing.ts";
import { compareWithFlood } from "../../tests/rules/ways/flood.ts";
import { send } from "../field.ts";
import { report } from "../race.ts";

const TARGET = 0.99;
const MOST_COMMANDS = 1000;

type Situation = (battle: Battle, figure: Figure) => boolean;

/** In a battle that the computer plays, the first figure that is due to move in each of these is measured. */
const SITUATIONS: Record<string, Situation> = {
  "at the start": () => true,
  "beside an enemy": (battle, figure) => enemiesWithin(battle, figure, 6).length > 0,
  "in rough ground": ({ table }, { at }) => areasAt(table, at).some(({ ground }) => ground === "difficult"),
  "at a wall": ({ table }, { at, base }) => wallsNear(table, boxAt(at, base)).length > 0,
  "on high ground": ({ table }, { at }) => elevationAt(table, at) > ARMS_REACH,
  "below an enemy": (battle, figure) =>
    enemiesWithin(battle, figure, 6).some(({ at }) => !areInReach(battle.table, at, figure.at)),
  "with a load": (battle, figure) => thingHeldBy(battle, figure) !== undefined,
  "on a large base": (_, { base }) => base > 3,
};

function* casesIn(start: Battle): Iterable<[situation: string, Battle, Figure]> {
  const game = GAMES.get(start.ruleset);
  const { ruleset } = game;
  const waiting = new Map(Object.entries(SITUATIONS));
  for (const { battle, entries } of selfPlay(game, start, 1)) {
    if (waiting.size === 0 || entries.length > MOST_COMMANDS) return;
    if (battle.stage !== "playing" || battle.pending) continue;
    const { sides } = ruleset.due(battle);
    const due = battle.figures.filter(
      (each) =>
        isOnTable(each) && sides.includes(each.side) && ruleset.movement.reach(battle, each).length > 0,
    );
    for (const [situation, holds] of waiting) {
      const figure = due.find((each) => holds(battle, each));
      if (!figure) continue;
      waiting.delete(situation);
      yield [situation, battle, figure];
      if (situation === "beside an enemy") yield* afterPartMove(ruleset, battle, figure);
    }
  }
}

function* afterPartMove(
  ruleset: Ruleset,
  battle: Battle,
  { id, at }: Figure,
): Iterable<[string, Battle, Figure]> {
  const journal = new Journal(ruleset, battle);
  const hasMoved = [0, 1, 2, 3, 4, 5].some((angle) =>
    send(journal, { type: "move", moves: [{ figure: id, through: [step(at, angle, 3)] }] }),
  );
  const figure = journal.battle.figures.find((each) => each.id === id);
  if (hasMoved && figure) yield ["after a part move", journal.battle, figure];
}

type Result = ReturnType<typeof compareWithFlood>;

function shareHeld(results: readonly Result[]): number {
  const sum = (count: (result: Result) => number): number =>
    results.reduce((all, each) => all + count(each), 0);
  return (
    1 -
    sum(({ missed }) => missed.length) /
      Math.max(
        1,
        sum(({ legal }) => legal),
      )
  );
}

function resultsOn(scenario: string): Result[] {
  const start = GAMES.openScenario(scenario);
  const { ruleset } = GAMES.get(start.ruleset);
  return [...casesIn(start)].flatMap(([situation, battle, figure]) =>
    ruleset.movement.reach(battle, figure).map((reach) => {
      const result = compareWithFlood(ruleset, battle, figure, reach);
      const { legal, missed, refused } = result;
      if (shareHeld([result]) < TARGET || refused.length > 0)
        console.error(
          `${scenario}, ${figure.id} ${situation}, ${reach.gait}:`,
          `${missed.length} of ${legal} points missed, ${refused.length} refused`,
        );
      return result;
    }),
  );
}

const starts = Object.keys(GAMES.scenarios)
  .map((scenario) => ({ scenario, ...GAMES.openScenario(scenario) }))
  .filter(({ table }) => !table.squares);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

for (const id of new Set(starts.map(({ ruleset }) => ruleset))) {
  const tables = starts.filter(({ ruleset }) => ruleset === id).map(({ scenario }) => resultsOn(scenario));
  const regions = tables.flat();
  const least = Math.min(...tables.map(shareHeld));
  const refused = regions.flatMap((each) => each.refused).length;
  report({
    work: `Legal ground in ${id} regions, on the worst table`,
    measured: percent(least),
    against: `a flood of ${regions.length} regions; the worst has ${percent(Math.min(...regions.map((each) => shareHeld([each]))))}`,
    result: `${refused} points refused`,
    target: "99%, and none refused",
    met: least >= TARGET && refused === 0,
  });
}
