/** The panic test: C38, C39, C41. */
import type { FigureId } from "../../../../rules/battle/figure.ts";
import { type Bonus, withBonus } from "../../../../rules/dice/bonus.ts";
import { DICE } from "../../../../rules/dice/die.ts";
import { applying, type Modifier, modifier } from "../../../../rules/dice/modifier.ts";
import { type Procedure, roll } from "../../../../rules/dice/procedure.ts";
import type { Name } from "../../../../rules/phrase.ts";
import type { Encounter } from "../../../../rules/special/in-force.ts";
import { specials } from "../specials.ts";
import { hasAbleLeader, isReduced } from "../squads/squad.ts";
import type { ColonialBattle, ColonialFigure, ColonialPlay } from "../state.ts";
import type { Tables, Troops } from "../tables.ts";

export const REACTIONS = ["steady", "hesitant", "fallsBack", "flees"] as const;
export type Reaction = (typeof REACTIONS)[number];

export interface PanicTest {
  readonly figure: FigureId;
  readonly troops: Troops | "elephant";
  readonly modifiers: readonly Modifier[];
  readonly bonus?: Bonus | undefined;
  /** The special rule by which it is steady without a roll. */
  readonly passedBy?: Name | undefined;
}

function reactionTo(total: number, { panic }: Tables): Reaction {
  if (total >= panic.steadyFrom) return "steady";
  if (total >= panic.hesitantFrom) return "hesitant";
  return total >= panic.fallsBackFrom ? "fallsBack" : "flees";
}

/** C39: several causes give one test, a little worse for each after the first. */
export function causesModifier(causes: number, { panic: { modifiers } }: Tables): Modifier {
  return modifier(
    "furtherCauses",
    Math.max((causes - 1) * modifiers.furtherCause, modifiers.furtherCausesAtMost),
  );
}

/** C41: a figure's test, with the state of its squad counted in. */
export function testOf(
  battle: ColonialBattle,
  figure: ColonialFigure,
  own: readonly Modifier[] = [],
  encounter?: Encounter,
): PanicTest {
  const { modifiers } = battle.tables.panic;
  return {
    figure: figure.id,
    bonus: specials.bonus(battle, figure, "courage", encounter),
    passedBy: specials.inForce(battle, figure, "pass", encounter)[0]?.name,
    troops: figure.kind === "elephant" ? "elephant" : figure.profile.troops,
    modifiers: applying(
      ...own,
      isReduced(battle, figure.squad) && modifier("reducedSquad", modifiers.reducedSquad),
      !hasAbleLeader(battle, figure.squad) && modifier("noLeader", modifiers.noLeader),
    ),
  };
}

/** A test that is not rolled would otherwise leave nothing on the card. */
export function tellIfPassed(play: ColonialPlay, { figure, passedBy }: PanicTest): void {
  if (passedBy !== undefined) play.tell("passesTest", { figure, values: { name: passedBy }, rule: "C41" });
}

export function* testPanic(
  { figure, troops, modifiers, bonus, passedBy }: PanicTest,
  tables: Tables,
): Procedure<Reaction> {
  if (passedBy !== undefined) return "steady";
  return yield* roll(DICE[tables.panic.dice[troops]], {
    reason: "panic",
    rule: "C41",
    figure,
    ...withBonus({ modifiers }, bonus),
    needs: tables.panic.steadyFrom,
    read: (total) => reactionTo(total, tables),
  });
}

/** C37, C42: a pass-or-fail panic test, with no further effect on failure. Returns true if it is passed. */
export function* passesPanicTest(
  { figure, troops, modifiers, bonus, passedBy }: PanicTest,
  tables: Tables,
  details: { reason: string; rule: string },
): Procedure<boolean> {
  if (passedBy !== undefined) return true;
  const reading = yield* roll(DICE[tables.panic.dice[troops]], {
    ...details,
    figure,
    ...withBonus({ modifiers }, bonus),
    needs: tables.panic.steadyFrom,
    read: (total) => (reactionTo(total, tables) === "steady" ? "steady" : "notSteady"),
  });
  return reading === "steady";
}
