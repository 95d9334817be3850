/** C12: the test for a fall at a run or a gallop. */
import { DICE } from "../../../../rules/dice/die.ts";
import { applying, modifier } from "../../../../rules/dice/modifier.ts";
import { chanceOf, outcomesOf } from "../../../../rules/dice/odds.ts";
import { type Procedure, roll } from "../../../../rules/dice/procedure.ts";
import type { ColonialFigure, Gait } from "../state.ts";
import type { FallTable, Tables } from "../tables.ts";

/** C11: the test comes once a move, with the first drag at the gait that needs it. */
export function fallTableFor(
  { movement }: Tables,
  figure: ColonialFigure,
  gait: Gait,
): FallTable | undefined {
  if (figure.condition.stride?.gait === gait) return undefined;
  if (gait === "gallop") return movement.falls.mounted;
  return gait === "run" ? movement.falls[figure.profile.troops] : undefined;
}

/** Returns true if the figure falls. A total beyond the die's faces counts as the nearest face. */
export function* fallTest(table: FallTable, difficult: boolean, figure?: string): Procedure<boolean> {
  const die = DICE[table.die];
  const reading = yield* roll(die, {
    reason: "fall",
    rule: "C12",
    ...(figure !== undefined && { figure }),
    modifiers: applying(difficult && modifier("difficultGround", table.difficult)),
    read(total) {
      const face = Math.min(Math.max(total, Math.min(...die.faces)), Math.max(...die.faces));
      return face >= table.least && face <= table.most ? "falls" : "keepsGoing";
    },
  });
  return reading === "falls";
}

export function chanceToFall(table: FallTable, difficult: boolean): number {
  return chanceOf(
    outcomesOf(() => fallTest(table, difficult)),
    (fell) => fell,
  );
}
