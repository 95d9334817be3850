/** C37: a figure that is charged may fire as the enemy closes. */
import type { SquadId } from "../../../../rules/battle/figure.ts";
import { bearerOf, membersOf } from "../../../../rules/battle/forces.ts";
import { modifier } from "../../../../rules/dice/modifier.ts";
import { chanceOf, outcomesOf } from "../../../../rules/dice/odds.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { choose } from "../../../../rules/dice/question.ts";
import { phrase } from "../../../../rules/phrase.ts";
import { type CarriedWeapon, handsAreFull, weaponOf, withShotsLeft } from "../kit.ts";
import { passesPanicTest, testOf } from "../morale/panic.ts";
import { marksmanshipOf, rollToHit, woundModifiersOf } from "../shooting/shot.ts";
import type { ColonialBattle, ColonialFigure, ColonialPlay } from "../state.ts";
import { isAble, isEngaged, isOnFoot, opponentsOf } from "../status.ts";
import { takeHit, victimOf } from "../wounds/casualties.ts";
import { oneAtRandom } from "../wounds/wound.ts";

export function loadedFirearm({ tables }: ColonialBattle, figure: ColonialFigure): CarriedWeapon | undefined {
  const weapon = weaponOf(tables, figure);
  const ready = weapon?.kind === "firearm" && weapon.shotsLeft > 0 && !handsAreFull(tables, figure);
  return ready && isAble(figure) ? weapon : undefined;
}

/** Whether a figure that has been charged will have its shot, given the battle `before` the charge. */
export function mayFireFirst(before: ColonialBattle, after: ColonialBattle, figure: ColonialFigure): boolean {
  return (
    loadedFirearm(after, figure) !== undefined &&
    (figure.condition.mayFirePointBlank || !isEngaged(before, figure))
  );
}

export function* firePointBlank(play: ColonialPlay): Procedure {
  const mayFire = (figure: ColonialFigure): boolean =>
    figure.condition.mayFirePointBlank &&
    loadedFirearm(play.battle, figure) !== undefined &&
    isEngaged(play.battle, figure);
  const allFiring = new Set<SquadId>();

  for (const { id, squad } of play.battle.figures.filter(({ condition }) => condition.mayFirePointBlank)) {
    const figure = play.figure(id);
    const may = mayFire(figure);
    play.setCondition(id, { mayFirePointBlank: false });
    if (!may) continue;
    const mates = membersOf(play.battle, squad).filter(mayFire);
    const answer = allFiring.has(squad) ? "fire" : yield* askToFire(play.battle, figure, mates);
    if (answer === "all") allFiring.add(squad);
    if (answer !== "hold") yield* tryToFire(play, figure);
  }
}

function askToFire(
  battle: ColonialBattle,
  figure: ColonialFigure,
  mates: readonly ColonialFigure[],
): Procedure<string> {
  const { id } = figure;
  const outcomes = outcomesOf(() => pointBlankShot(battle, figure));
  const odds = [
    { of: "getsShotOff", chance: chanceOf(outcomes, (result) => result !== "held") },
    { of: "hit", chance: chanceOf(outcomes, (result) => result === "hit") },
  ];
  const all = [id, ...mates.map((mate) => mate.id)];
  return choose({
    prompt: phrase("colonial.question.pointBlank", { figure: { figure: id } }),
    figure: id,
    options: [
      { id: "fire", label: phrase("colonial.option.fire"), figures: [id], odds },
      ...(mates.length > 0
        ? [{ id: "all", label: phrase("colonial.option.allFire", { count: all.length }), figures: all }]
        : []),
      { id: "hold", label: phrase("colonial.option.holdFire"), figures: [id] },
    ],
    suggested: "fire",
  });
}

function* tryToFire(play: ColonialPlay, figure: ColonialFigure): Procedure {
  const { battle } = play;
  const weapon = loadedFirearm(battle, figure);
  const result = yield* pointBlankShot(battle, figure);
  if (!weapon || result === "held") return;
  play.setCondition(figure.id, withShotsLeft(figure, weapon, weapon.shotsLeft - 1));
  const attackers = opponentsOf(battle, bearerOf(battle, figure));
  if (result === "hit")
    yield* takeHit(
      play,
      (yield* oneAtRandom(attackers, "C37")).id,
      woundModifiersOf(weapon),
      figure.at,
      figure,
    );
}

function* pointBlankShot(battle: ColonialBattle, figure: ColonialFigure): Procedure<"held" | "hit" | "miss"> {
  const { tables } = battle;
  const weapon = loadedFirearm(battle, figure);
  const attackers = opponentsOf(battle, bearerOf(battle, figure));
  // The roll is made against the attacker that is hardest to hit, since the hit may fall on any.
  const target = attackers.find(({ kind }) => kind !== "elephant") ?? attackers[0];
  if (!weapon || !target) return "held";

  const test = testOf(
    battle,
    figure,
    modifier("attackers", attackers.length * tables.panic.modifiers.eachAttacker),
  );
  if (!(yield* passesPanicTest(test, tables, { reason: "pointBlank", rule: "C37" }))) return "held";
  const hits = yield* rollToHit(
    {
      firer: figure.id,
      weapon,
      range: 0,
      firerMounted: !isOnFoot(battle, figure),
      firerWounded: figure.condition.wounds > 0,
      target: victimOf(battle, target),
      targetPace: "halt",
      cover: "none",
      ...marksmanshipOf(battle, figure),
    },
    tables,
  );
  return hits ? "hit" : "miss";
}
