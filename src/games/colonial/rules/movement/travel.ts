/** Carries out a drag that has been measured. */
import type { FigureId } from "../../../../rules/battle/figure.ts";
import { figureOf } from "../../../../rules/battle/forces.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { lengthOf, type Path, splitPath } from "../../../../rules/geometry/path.ts";
import { type Name, phrase } from "../../../../rules/phrase.ts";
import type { MovePlan } from "../../../../rules/ruleset/ruleset.ts";
import { tellMoveRules } from "../../../../rules/special/moving.ts";
import { mentionOf } from "../../../../rules/special/naming.ts";
import { appear, spendMove } from "../action.ts";
import { unseat } from "../animals/dismounting.ts";
import { fighting } from "../encounters.ts";
import { fight } from "../melee/fight.ts";
import { type LancePass, lancePassOn } from "../melee/lance.ts";
import { frighten } from "../morale/causes.ts";
import { type PanicTest, passesPanicTest, tellIfPassed, testOf } from "../morale/panic.ts";
import { specials } from "../specials.ts";
import { spendOrder } from "../squads/orders.ts";
import type { ColonialBattle, ColonialFigure, ColonialPlay, Gait } from "../state.ts";
import { crewOf, isEngaged, isMounted, isOnFoot } from "../status.ts";
import { asAssaulting, climbsOn, enemiesMet, isBlockedBy, valuesOfClimb } from "./climbing.ts";
import { fallTableFor, fallTest } from "./falling.ts";
import { isGait } from "./gaits.ts";
import { strideAfter } from "./plan.ts";
import { clearPrefix, slide } from "./slide.ts";

export function gaitOf({ gait }: MovePlan): Gait {
  return isGait(gait) ? gait : "walk";
}

export function* travel(play: ColonialPlay, plan: MovePlan): Procedure {
  const figure = play.figure(plan.figure);
  const { id } = figure;
  const gait = gaitOf(plan);
  appear(play, id);
  if (!(yield* daresToCharge(play, figure, plan)) || (yield* takesAFall(play, figure, gait, plan.difficult)))
    return;

  const pass = lancePassOn(play.battle, figure, plan.path);
  const charged = plan.contacts.map((enemy) => play.figure(enemy));
  const surprised = charged.filter((enemy) => !isEngaged(play.battle, enemy));
  const stride = strideAfter(play.battle, figure, plan.path, gait);
  const [climb] = climbsOn(play.battle, plan.path);
  const overWall = climb !== undefined;
  tellMoveRules(play, specials, figure, plan.path);
  play.setCondition(id, { stride, pace: gait, reloadPoints: 0, ...(overWall && { acted: true }) });

  if (pass) yield* rideBy(play, id, plan.path, gait, pass);
  else go(play, id, plan.path, gait);
  if (climb) play.tell("climbsOver", { figure: id, values: valuesOfClimb(climb.wall), rule: "C20" });
  comeUpToWall(play, id);
  if (charged.length > 0) charge(play, play.figure(id), charged, surprised);
  // C15: whatever is in a horse's way halts it.
  if ((overWall || charged.length > 0) && isMounted(play.battle, figure))
    play.setCondition(id, { pace: "halt" });
}

/** C20: a figure that ends its move at a wall takes on the enemies that block its way over. */
export function comeUpToWall(play: ColonialPlay, id: FigureId): void {
  const { battle } = play;
  const arrived = asAssaulting(play.figure(id), play.figure(id).at);
  const assaulting = enemiesMet(battle, arrived).some(
    (enemy) => !enemy.hidden && isBlockedBy(battle, arrived, enemy),
  );
  play.setCondition(id, { assaulting });
}

/** The test that a special rule demands of a charge, if one does. The figure takes it as a charger, where it stands. */
export function testToCharge(
  battle: ColonialBattle,
  figure: ColonialFigure,
  { contacts }: MovePlan,
): (PanicTest & { readonly name: Name }) | undefined {
  if (contacts.length === 0) return undefined;
  const charger: ColonialFigure = { ...figure, condition: { ...figure.condition, did: ["charge"] } };
  const encounter = fighting(
    battle.tables,
    figure,
    contacts.map((id) => figureOf(battle, id)),
  );
  const rule = specials.testToCharge(battle, charger, encounter);
  return rule && { ...testOf(battle, charger, [mentionOf(rule.name)], encounter), name: rule.name };
}

export function dares(test: PanicTest, { tables }: ColonialBattle): Procedure<boolean> {
  return passesPanicTest(test, tables, { reason: "panic", rule: "C41" });
}

/** Rolls any test that a charge needs, and returns true if it may go on. On failure the figure's move is spent. */
function* daresToCharge(play: ColonialPlay, figure: ColonialFigure, plan: MovePlan): Procedure<boolean> {
  const test = testToCharge(play.battle, figure, plan);
  if (!test) return true;
  tellIfPassed(play, test);
  if (yield* dares(test, play.battle)) return true;
  spendMove(play, figure.id);
  play.tell("daresNotCharge", { figure: figure.id, target: plan.contacts[0], rule: "C41" });
  return false;
}

/** C13: a figure that falls stays where it was, prone, and its move is spent. */
export function* takesAFall(
  play: ColonialPlay,
  figure: ColonialFigure,
  gait: Gait,
  difficult: boolean,
): Procedure<boolean> {
  const table = fallTableFor(play.battle.tables, figure, gait);
  if (!table || !(yield* fallTest(table, difficult, figure.id))) return false;
  unseat(play, figure.id);
  spendMove(play, figure.id, { prone: true });
  return true;
}

function go(play: ColonialPlay, figure: FigureId, path: Path, gait: Gait): void {
  const values = { distance: lengthOf(path), gait: phrase(`colonial.pace.${gait}`) };
  play.tell("moved", { figure, path, values, rule: "C11" });
  slide(play, figure, path);
}

function charge(
  play: ColonialPlay,
  charger: ColonialFigure,
  charged: readonly ColonialFigure[],
  surprised: readonly ColonialFigure[],
): void {
  play.setCondition(charger.id, { acted: true, did: [...charger.condition.did, "charge"], leads: null });
  for (const { id } of surprised.flatMap((enemy) => [enemy, ...crewOf(play.battle, enemy)]))
    play.setCondition(id, { mayFirePointBlank: true });
  for (const enemy of charged) {
    appear(play, enemy.id);
    play.tell("charges", { figure: charger.id, target: enemy.id, rule: "C33" });
    if (isMounted(play.battle, enemy)) play.setCondition(enemy.id, { pace: "halt" });
    if (frightensByCharging(play.battle, charger, enemy))
      frighten(play, [enemy], "chargedByRider", charger.at);
  }
}

/** C40: a rider or an elephant is a cause of panic to those on foot. */
export function frightensByCharging(
  battle: ColonialBattle,
  charger: ColonialFigure,
  enemy: ColonialFigure,
): boolean {
  return battle.tables.panic.causes.chargedByRider && !isOnFoot(battle, charger) && isOnFoot(battle, enemy);
}

/** C33: the lancer fights as it passes, and rides on if it is still in the saddle. */
function* rideBy(
  play: ColonialPlay,
  id: FigureId,
  path: Path,
  gait: Gait,
  { enemy, along }: LancePass,
): Procedure {
  const [before, after] = splitPath(path, along);
  go(play, id, before, gait);
  spendOrder(play, play.figure(id), "lancePass");
  play.setCondition(id, { did: [...play.figure(id).condition.did, "lancePass"] });
  play.tell("lancePass", { figure: id, target: enemy.id, rule: "C33" });
  yield* fight(play, { lone: enemy.id, attackers: [id] });
  if (isMounted(play.battle, play.figure(id)))
    go(play, id, clearPrefix(play.battle, play.figure(id), after), gait);
}
