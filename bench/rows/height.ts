/** The checks of a dragged path and of a line of sight, with every fifth area raised, against the same table flat. */

import { blockerBetween } from "../../src/games/colonial/rules/shooting/sight.ts";
import type { ColonialBattle } from "../../src/games/colonial/rules/state.ts";
import { enemiesWithin } from "../../src/rules/battle/forces.ts";
import { checking, DRAGS, dragsOn } from "../drags.ts";
import { anyOf, chanceFrom, field, times } from "../field.ts";
import { race, reportGrowth, type Runner } from "../race.ts";

const RELIEFS = [{ height: 5, slope: 3 }, { height: 4 }];

const flat = field();
const areas = flat.table.areas.map((area, index) =>
  index % 5 === 0 ? { ...area, ...RELIEFS[(index / 5) % 2] } : area,
);
const raised = { ...flat, table: { ...flat.table, areas } };

function sighting(battle: ColonialBattle): Runner {
  const chance = chanceFrom(4);
  const lines = times(DRAGS, () => {
    const viewer = anyOf(battle.figures, chance);
    return [viewer, anyOf(enemiesWithin(battle, viewer, 80), chance)] as const;
  });
  return () => () => lines.map(([viewer, target]) => blockerBetween(battle, viewer, target));
}

for (const [work, runner] of [
  ["A dragged path, with heights", (battle: ColonialBattle) => checking(battle, dragsOn(battle, DRAGS))],
  ["A line of sight, with heights", sighting],
] as const) {
  const [without, measured] = race(DRAGS, runner(flat), runner(raised));
  reportGrowth({ work, unit: "µs", measured, against: ["a flat table", without] }, 1.5);
}
