/** Why it is not this figure's turn to act in a phase. */
import { foul, type Refusal } from "../../../rules/commands/refusal.ts";
import { phrase } from "../../../rules/phrase.ts";
import { isEngaged } from "./status.ts";
import { isUnder } from "./magic/spells.ts";
import type { HeroicBattle, HeroicFigure } from "./state.ts";
import { activity, isActive, sideToAct } from "./sides.ts";
import type { Phase } from "./turn-state.ts";

export function* outOfTurn(battle: HeroicBattle, figure: HeroicFigure, phase: Phase): Iterable<Refusal> {
  if (activity(battle) !== phase) yield foul("wrongPhase", { phase: phrase(`heroic.phase.${phase}`) });
  else if (figure.side !== sideToAct(battle))
    yield foul("otherSideActs", { side: { side: sideToAct(battle) } });
  else if (!isActive(battle, figure)) yield foul("heroicFirst", { figure: { figure: figure.id } });
}

/** H8, H15, H18, H29: why a figure cannot act: it is engaged, held or dazed. */
export function* hindrances(battle: HeroicBattle, figure: HeroicFigure): Iterable<Refusal> {
  const values = { figure: { figure: figure.id } };
  if (isEngaged(battle, figure)) yield foul("engagedInFight", values);
  if (isUnder(figure, "hold")) yield foul("heldBySpell", values);
  if (figure.condition.dazed) yield foul("dazed", values);
}

export function* whyItCannotMove(battle: HeroicBattle, figure: HeroicFigure): Iterable<Refusal> {
  const values = { figure: { figure: figure.id } };
  yield* outOfTurn(battle, figure, "move");
  yield* hindrances(battle, figure);
  if (isUnder(figure, "compel")) yield foul("compelled", values);
  if (figure.condition.stopped) yield foul("moveHasEnded", values);
}

export function mayMove(battle: HeroicBattle, figure: HeroicFigure): boolean {
  return none(whyItCannotMove(battle, figure));
}

export function none(objections: Iterable<Refusal>): boolean {
  const [first] = objections;
  return first === undefined;
}
