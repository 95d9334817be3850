import { areEnemies } from "../../../../rules/battle/forces.ts";
import { reveal } from "../../../../rules/battle/shared-base.ts";
import { foul, impossible, type Refusal } from "../../../../rules/commands/refusal.ts";
import type { Bonus } from "../../../../rules/dice/bonus.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { choose } from "../../../../rules/dice/question.ts";
import { gap } from "../../../../rules/geometry/base.ts";
import { within } from "../../../../rules/geometry/point.ts";
import { phrase } from "../../../../rules/phrase.ts";
import type { FigureAction, Forecast, Use } from "../../../../rules/ruleset/ruleset.ts";
import { withRulesNamed } from "../../../../rules/special/naming.ts";
import { none, whyItCannotMove } from "../action.ts";
import { pointsLeft, pointsOf } from "../heroes/points.ts";
import { chosen, powersOf } from "../kit.ts";
import { standsItsGround } from "../morale/breaking.ts";
import { beginMove } from "../movement/travel.ts";
import { isRuthless } from "../sides.ts";
import { specials } from "../specials.ts";
import type { Heroic, HeroicBattle, HeroicFigure, HeroicPlay } from "../state.ts";
import { isEngaged, outOfSight } from "../status.ts";
import type { Power } from "../tables.ts";
import { castingRoll, chanceToCast, chanceToResist, resists } from "./casting.ts";
import { isHostile, takeEffect } from "./effects.ts";

export const cast: FigureAction<Heroic> = {
  id: "cast",
  rule: "H15",
  target: "any",
  confirmed: true,
  suits: (battle, figure) => battle.turn.phase === "move" && powersOf(battle, figure).length > 0,
  options: (battle, figure) =>
    powersOf(battle, figure).map(({ id, name, value, range }) => ({
      id,
      label: phrase("heroic.option.power", { name, value, range }),
    })),
  objections,
  forecast,
  perform,
};

/** Whether it has a power that it could cast now, at some target. */
export function mayCast(battle: HeroicBattle, figure: HeroicFigure): boolean {
  return (
    cast.suits(battle, figure) &&
    powersOf(battle, figure).some(({ id }) => none(objections(battle, { figure, option: id })))
  );
}

/** H14: at any point of its move, if it is free to move and sees the target, unless the power says otherwise. One power a turn. */
function* objections(battle: HeroicBattle, { figure, target, option }: Use<Heroic>): Iterable<Refusal> {
  const caster = { figure: { figure: figure.id } };
  if (pointsLeft(figure, "will") === 0) yield impossible("noWill", caster);
  const power = chosen(powersOf(battle, figure), option ?? powersOf(battle, figure)[0]?.id);
  const excused = [
    ...(power.inFight ? ["engagedInFight"] : []),
    ...(power.inFight && figure.condition.charged ? ["moveHasEnded"] : []),
    ...(power.whenHeld ? ["heldBySpell", "compelled", "dazed"] : []),
  ];
  for (const refusal of whyItCannotMove(battle, figure)) if (!excused.includes(refusal.code)) yield refusal;
  if (figure.condition.prone) yield foul("lyingProne", caster);
  if (figure.condition.hasCast) yield foul("onePowerATurn", caster);
  if (!target) return;

  const values = { ...caster, target: { figure: target.id } };
  const hostile = areEnemies(battle, figure, target);
  if (target.presence === "joined") yield impossible("notOnTheTable", { figure: values.target });
  if (hostile && target.hidden) yield impossible("targetHidden");
  if (isHostile(power) && !hostile) yield impossible("notAnEnemy", values);
  if (!isHostile(power) && hostile) yield impossible("notAFriend", values);
  if (power.effect === "heal" && target.condition.woundsLost === 0) yield impossible("unwounded", values);
  if (!within(gap(figure, target), power.range))
    yield foul("outOfReach", { distance: gap(figure, target), range: power.range });
  if (power.needsSight) yield* outOfSight(battle, figure, target);
  if (!isEngaged(battle, target)) return;
  if (power.effect === "compel") yield foul("engagedInFight", { figure: values.target });
  if (power.effect === "blast" && !isRuthless(battle, figure.side)) yield foul("scruplesOverFight", values);
}

function willToResist(power: Power, target: HeroicFigure): number {
  return isHostile(power) ? pointsLeft(target, "will") : 0;
}

function bonusesOf(
  battle: HeroicBattle,
  power: Power,
  caster: HeroicFigure,
  target: HeroicFigure | undefined,
): { cast?: Bonus; resist?: Bonus } {
  const foes = target && isHostile(power) ? [target] : [];
  return {
    cast: specials.bonus(battle, caster, "cast", { foes }),
    resist: foes[0] && specials.bonus(battle, foes[0], "resist", { foes: [caster] }),
  };
}

/** The fewest dice that make the casting likely. */
function sensibleDice(power: Power, caster: HeroicFigure, bonus?: Bonus): number {
  const all = upTo(pointsLeft(caster, "will"));
  return all.find((dice) => chanceToCast(power.value, dice, 0, { cast: bonus }) > 1 / 2) ?? all.length;
}

function upTo(most: number): number[] {
  return Array.from({ length: most }, (_, index) => index + 1);
}

function forecast(battle: HeroicBattle, { figure, target, option }: Use<Heroic>): Forecast {
  const power = chosen(powersOf(battle, figure), option);
  const will = target ? willToResist(power, target) : 0;
  const bonuses = bonusesOf(battle, power, figure, target);
  const dice = Math.max(1, sensibleDice(power, figure, bonuses.cast));
  return {
    facts: [
      phrase(`heroic.effect.${power.effect}`, "amount" in power ? { amount: power.amount } : undefined),
      phrase(`heroic.duration.${power.duration}`),
      phrase("heroic.fact.casting", { value: power.value, dice, left: pointsLeft(figure, "will") }),
    ],
    modifiers: withRulesNamed(bonuses.cast?.modifiers ?? [], bonuses.resist?.modifiers),
    odds: [
      { of: "cast", chance: chanceToCast(power.value, dice, 0, { cast: bonuses.cast }) },
      ...(will > 0 || bonuses.resist
        ? [{ of: "unresisted", chance: chanceToCast(power.value, dice, will, bonuses) }]
        : []),
    ],
  };
}

function* perform(play: HeroicPlay, { figure, target = figure, option }: Use<Heroic>): Procedure {
  const begins = play.battle.tables.movement.strict ? beginMove : standsItsGround;
  if (!(yield* begins(play, figure.id))) return;
  const caster = play.figure(figure.id);
  if (pointsLeft(caster, "will") === 0) return;
  const power = chosen(powersOf(play.battle, caster), option);
  const details = { figure: caster.id, target: target.id, values: { power: power.name }, rule: "H15" };

  const bonuses = bonusesOf(play.battle, power, caster, target);
  const dice = yield* askDiceToCast(power, caster, bonuses.cast);
  reveal(play, caster.id);
  play.setCondition(caster.id, { hasCast: true });
  play.tell("casts", details);
  const best = yield* castingRoll(pointsOf(play, caster.id), dice, power.value, bonuses.cast);
  if (best === undefined) {
    play.tell("powerFails", details);
  } else if (
    yield* resists(
      pointsOf(play, target.id),
      yield* askDiceToResist(power, target, best, bonuses.resist),
      best,
      bonuses.resist,
    )
  ) {
    play.tell("powerResisted", details);
  } else {
    play.tell("powerWorks", details);
    yield* takeEffect(play, power, caster.id, target.id);
  }
}

function* askDiceToCast(power: Power, caster: HeroicFigure, bonus?: Bonus): Procedure<number> {
  const answer = yield* choose({
    figure: caster.id,
    side: caster.side,
    prompt: phrase("heroic.ask.cast", {
      figure: { figure: caster.id },
      power: power.name,
      value: power.value,
    }),
    options: upTo(pointsLeft(caster, "will")).map((dice) => ({
      id: String(dice),
      label: phrase("heroic.option.will", {
        dice,
        chance: { chance: chanceToCast(power.value, dice, 0, { cast: bonus }) },
      }),
    })),
    suggested: String(sensibleDice(power, caster, bonus)),
  });
  return Number(answer);
}

function* askDiceToResist(
  power: Power,
  target: HeroicFigure,
  needs: number,
  bonus?: Bonus,
): Procedure<number> {
  const will = willToResist(power, target);
  const answer = yield* choose({
    figure: target.id,
    side: target.side,
    prompt: phrase("heroic.ask.resist", { figure: { figure: target.id }, power: power.name, needs }),
    options: [
      ...upTo(will).map((dice) => ({
        id: String(dice),
        label: phrase("heroic.option.will", { dice, chance: { chance: chanceToResist(dice, needs, bonus) } }),
      })),
      { id: "0", label: phrase("heroic.option.yield") },
    ],
    suggested: String(Math.min(will, 1)),
  });
  return Number(answer);
}
