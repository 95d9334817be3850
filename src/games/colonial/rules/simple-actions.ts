/** The things that a figure does on the spot: C17, C26, C27, and the rally of C42. */
import { isFighter, isOnTable } from "../../../rules/battle/figure.ts";
import { foul } from "../../../rules/commands/refusal.ts";
import { D6 } from "../../../rules/dice/die.ts";
import { applying, modifier } from "../../../rules/dice/modifier.ts";
import { chanceOf, outcomesOf } from "../../../rules/dice/odds.ts";
import { type Procedure, roll } from "../../../rules/dice/procedure.ts";
import type { Option } from "../../../rules/dice/question.ts";
import { phrase } from "../../../rules/phrase.ts";
import { bladeOf, handsAreFull, weaponOf, weaponsOf, withShotsLeft } from "./kit.ts";
import { isOnFoot } from "./status.ts";
import { about, orderedAction, heldInMelee, spendMove, lacksWholeMove } from "./action.ts";
import type { ColonialBattle, ColonialFigure } from "./state.ts";

export const standUp = orderedAction({
  id: "standUp",
  rule: "C17",
  suits: (_battle, figure) => isOnTable(figure) && figure.condition.prone,
  objections: (battle, { figure }) => lacksWholeMove(battle, figure),
  perform(play, { figure }) {
    // C18: one who rises from hiding may still fire.
    spendMove(play, figure.id, { prone: false, did: figure.hidden ? ["appear"] : [] });
    play.tell("getsUp", { figure: figure.id, rule: "C17" });
    return undefined;
  },
});

export const lieDown = orderedAction({
  id: "lieDown",
  rule: "C17",
  suits: (battle, figure) => !figure.condition.prone && isOnFoot(battle, figure),
  *objections(battle, { figure }) {
    yield* heldInMelee(battle, figure);
    yield* lacksWholeMove(battle, figure);
  },
  perform(play, { figure }) {
    spendMove(play, figure.id, { prone: true, leads: null });
    play.tell("goesProne", { figure: figure.id, rule: "C17" });
    return undefined;
  },
});

/** Option ids that cannot clash with a weapon's id, which begins with a letter. */
const [DRAW, SHEATHE] = ["+blade", "-blade"];

function otherArms({ tables }: ColonialBattle, figure: ColonialFigure): Option[] {
  const weapons = weaponsOf(tables, figure);
  const inHand = weaponOf(tables, figure);
  const blade = bladeOf(tables, figure);
  const options = weapons
    .filter(({ id }) => id !== inHand?.id)
    .map(({ id, name }) => ({ id, label: phrase("colonial.option.take", { arm: name }) }));
  if (!blade || blade.held === "always" || !inHand) return options;
  return [
    figure.condition.bladeDrawn
      ? { id: SHEATHE, label: phrase("colonial.option.sheathe", { arm: blade.name }) }
      : { id: DRAW, label: phrase("colonial.option.take", { arm: blade.name }) },
    ...options,
  ];
}

export const changeWeapon = orderedAction({
  id: "changeWeapon",
  rule: "C17",
  suits: (battle, figure) => isFighter(figure) && otherArms(battle, figure).length > 0,
  options: otherArms,
  objections: (battle, { figure }) => lacksWholeMove(battle, figure),
  perform(play, { figure: { id }, option = DRAW }) {
    const { tables } = play.battle;
    const bladeDrawn = option === DRAW;
    spendMove(play, id, { bladeDrawn, ...(option !== DRAW && option !== SHEATHE && { inHand: option }) });
    const arm = bladeDrawn ? bladeOf(tables, play.figure(id)) : weaponOf(tables, play.figure(id));
    play.tell("readies", { figure: id, values: { arm: arm?.name ?? "" }, rule: "C17" });
    return undefined;
  },
});

/** C26: the points so far after one more roll. */
function reloadRoll({ id, condition }: ColonialFigure, score: number): Procedure<number> {
  return roll(D6, {
    reason: "reload",
    rule: "C26",
    figure: id,
    modifiers: applying(modifier("reloadPoints", condition.reloadPoints)),
    needs: score,
    read: (total) => Math.min(total, score),
    outcome: (total) => (total >= score ? "loaded" : "notYetLoaded"),
  });
}

export const reload = orderedAction({
  id: "reload",
  rule: "C26",
  suits({ tables }, figure) {
    const weapon = weaponOf(tables, figure);
    return weapon !== undefined && weapon.reload !== null && weapon.shotsLeft < (weapon.shots ?? 0);
  },
  canWait: ({ tables }, figure) => weaponOf(tables, figure)?.shotsLeft !== 0,
  *objections(battle, { figure }) {
    yield* heldInMelee(battle, figure);
    yield* lacksWholeMove(battle, figure);
    if (handsAreFull(battle.tables, figure)) yield foul("bladeInHand", about(figure));
  },
  forecast({ tables }, { figure }) {
    const score = weaponOf(tables, figure)?.reload ?? 0;
    const outcomes = outcomesOf(() => reloadRoll(figure, score));
    return {
      facts: [phrase("colonial.fact.reloadPoints", { points: figure.condition.reloadPoints, score })],
      odds: [{ of: "loaded", chance: chanceOf(outcomes, (points) => points === score) }],
    };
  },
  *perform(play, { figure }) {
    const weapon = weaponOf(play.battle.tables, figure);
    if (!weapon?.reload) return;
    const reloadPoints = yield* reloadRoll(figure, weapon.reload);
    const loaded = reloadPoints === weapon.reload && withShotsLeft(figure, weapon, weapon.shots ?? 0);
    spendMove(play, figure.id, { did: ["reload"], reloadPoints, ...loaded });
  },
});

export const rally = orderedAction({
  id: "rally",
  rule: "C42",
  suits: (_battle, { condition }) => condition.nerve === "hesitant",
  objections: () => [],
  perform(play, { figure }) {
    play.setCondition(figure.id, { nerve: "steady" });
    play.tell("rallied", { figure: figure.id, rule: "C42" });
    return undefined;
  },
});
