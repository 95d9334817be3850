import { isOnTable } from "../../../../rules/battle/figure.ts";
import { figureOf, hiddenEnemiesOf } from "../../../../rules/battle/forces.ts";
import { knownTo } from "../../../../rules/battle/knowledge.ts";
import { withRevealed } from "../../../../rules/battle/shared-base.ts";
import { Play } from "../../../../rules/commands/play.ts";
import { impossible } from "../../../../rules/commands/refusal.ts";
import { chanceOf, outcomesOf } from "../../../../rules/dice/odds.ts";
import { endOf, legsOf, splitPath } from "../../../../rules/geometry/path.ts";
import { distanceToSegment } from "../../../../rules/geometry/segment.ts";
import { zoneRound } from "../../../../rules/geometry/zone-walls.ts";
import { applicablePhrases, phrase, type Phrase, type Values } from "../../../../rules/phrase.ts";
import type { Forecast, Movement, MovePlan } from "../../../../rules/ruleset/ruleset.ts";
import { moveRuleFacts } from "../../../../rules/special/moving.ts";
import { mentionOf, withRulesNamed } from "../../../../rules/special/naming.ts";
import { appear } from "../action.ts";
import { forecastCharge, forecastMelee } from "../melee/forecast.ts";
import { type LancePass, lancePassOn } from "../melee/lance.ts";
import { type PanicTest, testOf } from "../morale/panic.ts";
import { specials } from "../specials.ts";
import { lacksOrders, needsOrder, resourceUsedBy, spendOrder } from "../squads/orders.ts";
import type { Colonial, ColonialBattle, ColonialFigure, ColonialPlay } from "../state.ts";
import { isAble, isEngaged, isStunned, movesByItself, threatsTo } from "../status.ts";
import type { ActionId } from "../tables.ts";
import { climbsOn, enemiesMetAt, valuesOfClimb } from "./climbing.ts";
import { chanceToFall, fallTableFor } from "./falling.ts";
import { allowanceOf, gaitsOf, isGait, nextAllowanceOf, usualGait } from "./gaits.ts";
import { going } from "./going.ts";
import { measure, planMove, strideAfter, whyItCannotMove } from "./plan.ts";
import { clearPrefix } from "./slide.ts";
import { comeUpToWall, dares, frightensByCharging, gaitOf, testToCharge, travel } from "./travel.ts";

export const movement: Movement<Colonial> = {
  reach(battle, figure) {
    if (!isOnTable(figure) || whyItCannotMove(battle, figure).length > 0) return [];
    const { stride } = figure.condition;
    const usual = usualGait(battle, figure);
    return gaitsOf(battle, figure)
      .sort((a, b) => Number(b === usual) - Number(a === usual))
      .map((gait) => ({
        gait,
        left: Math.max(0, allowanceOf(battle, figure, gait, !!stride?.ground) - (stride?.used ?? 0)),
      }));
  },

  nextCharge(battle, figure) {
    const isFree = movesByItself(battle, figure) && !isStunned(figure) && !isEngaged(battle, figure);
    return isFree && figure.condition.nerve === "steady" ? nextAllowanceOf(battle, figure, false) : 0;
  },

  plan(battle, figure, path, asked) {
    const plan = planMove(battle, figure, path, isGait(asked) ? asked : usualGait(battle, figure));
    const unknown = asked === undefined || isGait(asked) ? [] : [impossible("unknownGait", { gait: asked })];
    const orders = lacksOrders(battle, figure, ...actionsIn(figure, plan));
    if (unknown.length + orders.length === 0) return plan;
    return { ...plan, objections: [...unknown, ...plan.objections, ...orders] };
  },

  forecast(battle, plan) {
    const figure = figureOf(battle, plan.figure);
    const fall = fallTableFor(battle.tables, figure, gaitOf(plan));
    const falls = fall && chanceToFall(fall, plan.difficult);
    const fight = fightAtTheEnd(battle, figure, plan);
    const test = testToCharge(withRevealed(battle, figure.id), figure, plan);
    const ordered = actionsIn(figure, plan).some((action) => needsOrder(battle.tables, action));
    return {
      ...fight,
      facts: [
        ...testsCausedBy(battle, plan),
        ...climbFacts(battle, plan),
        ...moveRuleFacts(battle, specials, figure, plan.path),
        ...fight.facts,
        ...(ordered ? [phrase("colonial.fact.takesOrder")] : []),
      ],
      modifiers: withRulesNamed(
        fight.modifiers ?? [],
        test?.modifiers,
        test?.passedBy === undefined ? test?.bonus?.modifiers : [mentionOf(test.passedBy)],
      ),
      odds: [
        ...(falls === undefined ? [] : [{ of: "falls", chance: falls }]),
        ...fight.odds,
        ...(test ? [{ of: "dares", chance: chanceToPass(battle, test) }] : []),
      ],
    };
  },

  resourceUsed(battle, plan) {
    const figure = figureOf(battle, plan.figure);
    const [action] = lancePassOn(battle, figure, plan.path)
      ? ["lancePass" as const]
      : actionsIn(figure, plan);
    return action && resourceUsedBy(battle, figure, action);
  },

  warnings: (battle, plan) =>
    applicablePhrases(
      ...testsCausedBy(battle, plan),
      fallTableFor(battle.tables, figureOf(battle, plan.figure), gaitOf(plan)) &&
        phrase("colonial.fact.mayFall"),
      ...climbFacts(battle, plan),
      plan.contacts.length > 0 && phrase("tip.charges"),
      ...moveRuleFacts(battle, specials, figureOf(battle, plan.figure), plan.path),
    ),

  perform(play, intended) {
    const figure = play.figure(intended.figure);
    const plan = shortOfAmbush(play, figure, intended);
    for (const action of actionsIn(figure, plan)) spendOrder(play, figure, action);
    return travel(play, plan);
  },

  going,

  zones(battle, figure) {
    const depth = battle.tables.movement.controlZone;
    return depth === 0
      ? []
      : threatsTo(battle, figure).map((enemy) => zoneRound(battle.table, enemy, figure, depth));
  },
};

function chanceToPass(battle: ColonialBattle, test: PanicTest): number {
  return chanceOf(
    outcomesOf(() => dares(test, battle)),
    (passed) => passed,
  );
}

/** C40, C41: the panic tests that a charge brings: the charger's own, and those of the foot that it rides at. */
function testsCausedBy(battle: ColonialBattle, plan: MovePlan): Phrase[] {
  if (plan.contacts.length === 0) return [];
  const figure = figureOf(battle, plan.figure);
  const own = testToCharge(withRevealed(battle, figure.id), figure, plan);
  const odds = (test: PanicTest): Values => ({ chance: { chance: chanceToPass(battle, test) } });
  const known = knownTo(battle, [figure.side]);
  return applicablePhrases(
    own && phrase("colonial.fact.testFirst", { name: own.name, ...odds(own) }),
    ...plan.contacts
      .map((id) => figureOf(battle, id))
      .filter((enemy) => isAble(enemy) && frightensByCharging(battle, figure, enemy))
      .map((enemy) => phrase("colonial.fact.frightens", odds(testOf(known, enemy)))),
  );
}

function climbFacts(battle: ColonialBattle, { path }: MovePlan): Phrase[] {
  return climbsOn(battle, path).map(({ wall }) => phrase("colonial.fact.climbs", valuesOfClimb(wall)));
}

/** C19: a figure that would run into a hidden enemy finds it, and stops just short. */
function shortOfAmbush(play: ColonialPlay, figure: ColonialFigure, plan: MovePlan): MovePlan {
  const { battle } = play;
  const isMet = (other: ColonialFigure): boolean =>
    enemiesMetAt(battle, figure, endOf(plan.path)).includes(other) ||
    legsOf(plan.path).some(
      ([from, to]) => distanceToSegment(other.at, from, to) < (figure.base + other.base) / 2,
    );
  const met = hiddenEnemiesOf(battle, figure).filter(isMet);
  if (met.length === 0) return plan;
  for (const { id } of met) appear(play, id);
  return measure(play.battle, figure, clearPrefix(play.battle, figure, plan.path), gaitOf(plan));
}

/** The actions that a drag counts as, for orders. A move made in several drags is one action. */
function actionsIn({ condition }: ColonialFigure, { contacts }: MovePlan): ActionId[] {
  if (contacts.length > 0) return ["charge"];
  return condition.stride ? [] : ["move"];
}

/** The battle with a figure at the end of its path, or abreast of the enemy that it passes, before any blow. */
export function arriving(battle: ColonialBattle, plan: MovePlan, pass?: LancePass): ColonialBattle {
  const trial = new Play(withRevealed(battle, plan.figure));
  const stride = strideAfter(battle, trial.figure(plan.figure), plan.path, gaitOf(plan));
  trial.put(plan.figure, endOf(pass ? splitPath(plan.path, pass.along)[0] : plan.path));
  comeUpToWall(trial, plan.figure);
  trial.setCondition(plan.figure, { stride, did: [pass ? "lancePass" : "charge"] });
  return trial.battle;
}

function fightAtTheEnd(battle: ColonialBattle, figure: ColonialFigure, plan: MovePlan): Forecast {
  const pass = lancePassOn(battle, figure, plan.path);
  if (!pass && plan.contacts.length === 0) {
    const missed = lancePassOn(battle, figure, plan.path, "left")?.enemy;
    return {
      facts: applicablePhrases(
        missed && phrase("colonial.fact.wrongSide", { target: { figure: missed.id } }),
      ),
      odds: [],
    };
  }
  const arrived = arriving(battle, plan, pass);
  if (!pass) return forecastCharge(battle, arrived, figure.id);

  const prospects = forecastMelee(arrived, { lone: pass.enemy.id, attackers: [figure.id] }, figure.id);
  return { ...prospects, facts: [phrase("colonial.fact.lancePass", { target: { figure: pass.enemy.id } })] };
}
