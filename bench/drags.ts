import type { CommandOf } from "../src/rules/commands/command.ts";
import { enemiesOf } from "../src/rules/battle/forces.ts";
import { judgeMove } from "../src/rules/commands/move.ts";
import { colonial } from "../src/games/colonial/rules/ruleset.ts";
import type { ColonialBattle } from "../src/games/colonial/rules/state.ts";
import { nearestTo, TOUCH } from "../src/rules/geometry/base.ts";
import { step, toward } from "../src/rules/geometry/point.ts";
import { anyOf, chanceFrom, times } from "./field.ts";
import type { Runner } from "./race.ts";

export type Move = CommandOf<"move">["moves"][number];

/** Every row times the same paths. */
export const DRAGS = 2000;

/** Paths of one to three legs and up to 15 cm, no two alike. Every tenth is a charge at the nearest enemy. */
export function dragsOn(battle: ColonialBattle, count: number): Move[] {
  const chance = chanceFrom(2);
  const { sides } = colonial.due(battle);
  const movers = battle.figures.filter(({ side }) => sides.includes(side));
  return times(count, (index) => {
    const figure = anyOf(movers, chance);
    const enemy = index % 10 === 0 && nearestTo(figure, enemiesOf(battle, figure));
    if (enemy) {
      const touching = (figure.base + enemy.base) / 2 + chance(0, TOUCH / 2);
      return { figure: figure.id, through: [toward(enemy.at, figure.at, touching)] };
    }
    const legs = 1 + (index % 3);
    let [at, heading] = [figure.at, chance(0, 2 * Math.PI)];
    const through = times(legs, () => (at = step(at, (heading += chance(-1, 1)), chance(3, 15) / legs)));
    return { figure: figure.id, through };
  });
}

export function checking(battle: ColonialBattle, drags: readonly Move[]): Runner {
  return () => () => drags.map((drag) => judgeMove(colonial, battle, drag));
}
