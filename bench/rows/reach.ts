/** One figure's region and its field of view, on 160 figures and 200 pieces, and on ten times that. */
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import type { ColonialBattle } from "../../src/games/colonial/rules/state.ts";
import type { Figure } from "../../src/rules/battle/figure.ts";
import { figureOf } from "../../src/rules/battle/forces.ts";
import { MoveRange } from "../../src/rules/ways/move-range.ts";
import { fieldOfView } from "../../src/view/explain/outlook.ts";
import { field, times } from "../field.ts";
import { FRAME, race, reportGrowth, reportTime, type Runner } from "../race.ts";

const [usual, large] = [field(), field(5, 2)];
const SAMPLE = 20;

function timeOn(battle: ColonialBattle, work: (battle: ColonialBattle, figure: Figure) => unknown): Runner {
  const due = battle.figures.filter((figure) => colonial.movement.reach(battle, figure).length > 0);
  const figures = times(SAMPLE, (index) => due[Math.floor((index * due.length) / SAMPLE)] as Figure);
  return () => () => figures.map((figure) => work(battle, figure));
}

const WORKS: Record<string, (battle: ColonialBattle, figure: Figure) => unknown> = {
  "A figure's reach, at every gait": (battle, figure) =>
    colonial.movement
      .reach(battle, figureOf(battle, figure.id))
      .map((reach) => new MoveRange(colonial.movement, battle, figure, reach))
      .map(({ level, over }) => [level, over]),
  "A figure's field of view": (battle, figure) => fieldOfView({ ruleset: colonial, battle }, figure),
};

for (const [work, run] of Object.entries(WORKS)) {
  const [small, big] = race(SAMPLE, timeOn(usual, run), timeOn(large, run));
  reportTime(work, small / 1000, FRAME);
  reportGrowth(
    {
      work: `${work}, on ten times the table`,
      unit: "µs",
      measured: big,
      against: ["the usual table", small],
    },
    2,
  );
}
