/** C37: a figure that is charged may fire as the enemy closes. */
import { isInPlay, type SquadId } from "../../../../rules/battle/figure.ts";
import { bearerOf, membersOf } from "../../../../rules/battle/forces.ts";
import { modifier } from "../../../../rules/dice/modifier.ts";
import { chanceOf, outcomesOf } from "../../../../rules/dice/odds.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { choose } from "../../../../rules/dice/question.ts";
import { phrase } from "../../../../rules/phrase.ts";
import { type Firepower, tellFurtherShots } from "../../../../rules/special/firepower.ts";
import { shootingAt } from "../encounters.ts";
import { type CarriedWeapon, handsAreFull, weaponOf, withShotsLeft } from "../kit.ts";
import { type PanicTest, passesPanicTest, tellIfPassed, testOf } from "../morale/panic.ts";
import { landShot } from "../shooting/hits.ts";
import { marksmanshipOf, rollToHit, type Shot } from "../shooting/shot.ts";
import type { ColonialBattle, ColonialFigure, ColonialPlay } from "../state.ts";
import { isAble, isEngaged, isOnFoot, opponentsOf } from "../status.ts";
import { victimOf } from "../wounds/casualties.ts";
import { oneAtRandom } from "../wounds/wound.ts";

const TEST = { reason: "pointBlank", rule: "C37" };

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
  const outcomes = outcomesOf(() => firstHit(battle, figure));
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

/** C37: each hit falls on one of the attackers that are left, at random. */
function* tryToFire(play: ColonialPlay, figure: ColonialFigure): Procedure {
  const { battle } = play;
  const chance = chanceToFire(battle, figure);
  if (!chance) return;
  const { test, shot, weapon, attackers, firepower } = chance;
  tellIfPassed(play, test);
  if (!(yield* passesPanicTest(test, battle.tables, TEST))) return;

  tellFurtherShots(play, figure, firepower);
  let standing = attackers;
  for (let fired = 1; fired <= firepower.shots && standing.length > 0; fired++) {
    play.setCondition(figure.id, withShotsLeft(figure, weapon, weapon.shotsLeft - fired));
    if (!(yield* rollToHit(shot, battle.tables))) continue;
    const firing = { battle, firer: figure, weapon, blast: firepower.blast };
    yield* landShot(play, firing, yield* oneAtRandom(standing, "C37"));
    standing = standing.filter(({ id }) => isInPlay(play.figure(id)));
  }
}

/** Rolls up to the first hit. */
function* firstHit(battle: ColonialBattle, figure: ColonialFigure): Procedure<"held" | "hit" | "miss"> {
  const chance = chanceToFire(battle, figure);
  if (!chance || !(yield* passesPanicTest(chance.test, battle.tables, TEST))) return "held";
  for (let fired = 0; fired < chance.firepower.shots; fired++)
    if (yield* rollToHit(chance.shot, battle.tables)) return "hit";
  return "miss";
}

interface ChanceToFire {
  readonly test: PanicTest;
  readonly shot: Shot;
  readonly weapon: CarriedWeapon;
  readonly firepower: Firepower;
  readonly attackers: readonly ColonialFigure[];
}

function chanceToFire(battle: ColonialBattle, figure: ColonialFigure): ChanceToFire | undefined {
  const weapon = loadedFirearm(battle, figure);
  const attackers = opponentsOf(battle, bearerOf(battle, figure));
  // The roll is made against the attacker that is hardest to hit, since the hit may fall on any.
  const target = attackers.find(({ kind }) => kind !== "elephant") ?? attackers[0];
  if (!weapon || !target) return undefined;

  const outnumbered = modifier("attackers", attackers.length * battle.tables.panic.modifiers.eachAttacker);
  const marksmanship = marksmanshipOf(battle, figure, weapon, attackers);
  const shot: Shot = {
    firer: figure.id,
    weapon,
    range: 0,
    firerMounted: !isOnFoot(battle, figure),
    firerWounded: figure.condition.wounds > 0,
    target: victimOf(battle, target),
    targetPace: "halt",
    cover: "none",
    ...marksmanship,
  };
  const test = testOf(battle, figure, [outnumbered], shootingAt(attackers, weapon));
  return { test, shot, weapon, firepower: marksmanship.firepower, attackers };
}
