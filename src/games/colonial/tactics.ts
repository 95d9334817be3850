import { blastWorth, type Odds, oddsOf, type Tactics, type Valuation } from "../../opponent/tactics.ts";
import { acting, usesOf } from "../../opponent/uses.ts";
import { isFighter, isOnTable } from "../../rules/battle/figure.ts";
import { areEnemies, figureOf, membersOf, squadOf } from "../../rules/battle/forces.ts";
import type { Command } from "../../rules/commands/command.ts";
import { Play } from "../../rules/commands/play.ts";
import { D10 } from "../../rules/dice/die.ts";
import { outcomesOf } from "../../rules/dice/odds.ts";
import { gap } from "../../rules/geometry/base.ts";
import type { Cm } from "../../rules/geometry/point.ts";
import { firepowerOfGun } from "../../rules/things/gun.ts";
import posture from "./posture.json" with { type: "json" };
import type { ColonialUse } from "./rules/action.ts";
import { lead, letGoOfAnimal } from "./rules/animals/leading.ts";
import { mount } from "./rules/animals/riding.ts";
import { shootingAt } from "./rules/encounters.ts";
import { hide } from "./rules/hiding/hiding.ts";
import { readyBlade, weaponOf } from "./rules/kit.ts";
import { finishOff } from "./rules/melee/fight.ts";
import { forecastMelee } from "./rules/melee/forecast.ts";
import { massCharge } from "./rules/melee/mass-charge.ts";
import { mayFireFirst } from "./rules/melee/point-blank.ts";
import { meleesAround } from "./rules/melee/combats.ts";
import { arriving } from "./rules/movement/movement.ts";
import { chanceToFall, fallTableFor } from "./rules/movement/falling.ts";
import { isGait, nextAllowanceOf, ratesOf } from "./rules/movement/gaits.ts";
import { isReady } from "./rules/report.ts";
import { aimedFire, fire, throwWeapon } from "./rules/shooting/actions.ts";
import { longestRange } from "./rules/shooting/shot.ts";
import { changeWeapon, rally, reload, standUp } from "./rules/simple-actions.ts";
import { specials } from "./rules/specials.ts";
import { ordersOf, whyNoOrder } from "./rules/squads/orders.ts";
import { recombine } from "./rules/squads/recombine.ts";
import { isLeader } from "./rules/squads/squad.ts";
import type { Colonial, ColonialBattle, ColonialFigure } from "./rules/state.ts";
import {
  hasTheMove,
  isEngaged,
  isMounted,
  isStunned,
  keepersNeeded,
  keepersOf,
  movesByItself,
  opponentsOf,
  threatsTo,
} from "./rules/status.ts";

/** The share of a figure's worth lost to each kind of wound, and to an average hit in melee. */
const HARM = { serious: 0.65, light: 0.12, animalFalls: 0.4 };
const MELEE_HIT_LOSS = 0.46;
/** The usual chance that a charger is hit by point-blank fire. It falls with the number of attackers. */
const POINT_BLANK = 0.3;
/** Multiplies the threat of a weapon that must be loaded first. */
const UNLOADED_FACTOR = 0.4;
/** The opportunity cost of an order. */
const ORDER_COST = 0.02;
/** The cost of throwing a javelin. It can be thrown only once, so a poor chance is passed up. */
const JAVELIN_COST = 0.1;
/** Idle figures hide only before this round, so that the sides still find each other. */
const LAST_ROUND_TO_HIDE = 6;

function isSteady({ condition }: ColonialFigure): boolean {
  return condition.nerve === "steady" && condition.leads === null;
}

export const colonialTactics: Tactics<Colonial> = {
  posture,
  shot: fire,
  gunBlast: (battle, gunner, target) => firepowerOfGun(specials, battle, gunner, target).blast,
  appraisals: [
    { action: hide, gain: ({ battle }) => (battle.round < LAST_ROUND_TO_HIDE ? 0.01 : 0) },
    {
      action: mount,
      range: ({ tables }) => tables.animals.reach,
      gain: (valuation, { figure, target }) =>
        target && !valuation.wants(target) && target.tags.length === 0 && isSteady(figure) ? 0.2 : 0,
    },
    {
      action: recombine,
      range: ({ tables }) => tables.panic.recombineWithin,
      free: true,
      gain: ({ battle }, { figure, target }) =>
        target?.side === figure.side && squadOf(battle, target.squad).computer ? 0.3 : 0,
    },
    { action: rally, free: true, gain: ({ battle }, { figure }) => (isEngaged(battle, figure) ? 0.1 : 0.05) },
    {
      action: lead,
      range: ({ tables }) => tables.animals.reach,
      free: true,
      gain: (valuation, { target }) => (target && isToBeLed(valuation, target) ? 1 : 0),
    },
    {
      action: letGoOfAnimal,
      free: true,
      gain: (valuation, { figure }) => (isLeadingInVain(valuation, figure) ? 1 : 0),
    },
    {
      action: throwWeapon,
      range: rangeOf,
      free: true,
      gain: (valuation, use, odds) =>
        use.option === "moving" ? shotGain(valuation, use, odds) - JAVELIN_COST : 0,
    },
    { action: fire, range: rangeOf, gain: shotGain },
    {
      action: aimedFire,
      range: rangeOf,
      gain: (valuation, use, odds) =>
        shotGain(valuation, use, odds) - ORDER_COST - (isThrown(valuation, use) ? JAVELIN_COST : 0),
    },
    {
      action: finishOff,
      gain: (valuation, { target }, odds) => (target ? odds("killed") * valuation.worth(target) : 0),
    },
    { action: reload, gain: reloadGain },
    { action: standUp, gain: () => 0.15 },
    { action: changeWeapon, gain: changeGain },
  ],

  strength(battle, figure) {
    if (!movesByItself(battle, figure)) return 0;
    const whole = figure.kind === "elephant" ? 2 : isMounted(battle, figure) ? 1.3 : 1;
    return (whole + (isLeader(battle, figure) ? 1 : 0)) * (figure.condition.wounds > 0 ? 0.3 : 1);
  },

  threat(battle, figure) {
    const { walk, drag } = ratesOf(battle, figure);
    const { prone, wounds, nerve } = figure.condition;
    const weapon = isStunned(figure) ? undefined : weaponOf(battle.tables, figure);
    const shoots = weapon && (weapon.shotsLeft > 0 || weapon.reload !== null) && weapon.kind !== "thrown";
    const shots = shoots
      ? specials.firepower(battle, figure, shootingAt([], weapon), weapon.shotsLeft).shots
      : 1;
    const charges = movesByItself(battle, figure) && !prone && wounds === 0 && nerve === "steady";
    return {
      pace: (walk ?? drag)?.normal ?? 0,
      charge: charges ? nextAllowanceOf(battle, figure, false) : 0,
      blow: shoots ? 0.03 : 0.1,
      range: shoots ? longestRange(weapon, battle.tables) : 0,
      shot: 0.18,
      fire(range) {
        const score = shoots
          ? weapon.scores[battle.tables.fire.bands.findIndex((band) => range <= band)]
          : undefined;
        return score === undefined
          ? 0
          : Math.min(1, shots * (1 - score / D10.faces.length) * MELEE_HIT_LOSS) *
              (weapon?.shotsLeft ? 1 : UNLOADED_FACTOR);
      },
      isNext: true,
    };
  },

  gaitCost: (_valuation, _figure, gait) => (gait === "crawl" ? Infinity : 0),

  fallChance({ tables }, figure, gait) {
    const table = isGait(gait) ? fallTableFor(tables, figure, gait) : undefined;
    return table ? chanceToFall(table, Boolean(figure.condition.stride?.ground)) : 0;
  },

  chargeGain(valuation, plan, odds) {
    const { battle } = valuation;
    const figure = figureOf(battle, plan.figure);
    const foes = plan.contacts.map((id) => figureOf(battle, id));
    const targetWorth = Math.max(...foes.map((foe) => valuation.worth(foe)));
    const harm = odds("killsFoe") + (odds("landsHit") - odds("killsFoe")) * 0.35;
    // Joining a melee also weakens the enemy's roll against the friends who are in it.
    const help = 0.1 * Math.max(...foes.map((foe) => opponentsOf(battle, foe).length));
    const silenced = isLeader(battle, figure) ? 0.2 : 0;
    return (
      harm * targetWorth +
      help -
      odds("takesHit") * MELEE_HIT_LOSS * valuation.worth(figure) -
      silenced -
      ORDER_COST
    );
  },

  risks(before, around, after) {
    const battle = after ? arriving(before, after) : before;
    const figures = around.map((id) => figureOf(battle, id));
    const melees = outcomesOf(() => meleesAround(battle, figures))[0]?.result ?? [];
    return melees.flatMap((melee) =>
      [melee.lone, ...melee.attackers].map((id) => {
        const figure = figureOf(battle, id);
        const isShotAt =
          hasTheMove(battle, figure) &&
          opponentsOf(battle, figure).some((foe) => mayFireFirst(before, battle, foe));
        const hit = oddsOf(() => forecastMelee(battle, melee, id))("takesHit");
        return {
          figure,
          share: MELEE_HIT_LOSS * (hit + (isShotAt ? POINT_BLANK / melee.attackers.length ** 2 : 0)),
        };
      }),
    );
  },

  touchGain(valuation, figure, other) {
    const { battle } = valuation;
    if (!isFighter(other))
      return isFighter(figure) && figure.condition.leads === null && isToBeLed(valuation, other) ? 0.6 : 0;
    const mayFinish = isStunned(other) && areEnemies(battle, figure, other) && !whyNoOrder(battle, figure);
    return mayFinish && figure.condition.nerve === "steady" ? 0.5 * valuation.worth(other) : 0;
  },

  // C4: a leader that is engaged gives no orders, so it goes last.
  rank: (battle, figure) => (isLeader(battle, figure) ? 1 : 0),
  ledBy: ({ condition }) => condition.leads,
  opening: massCharges,
};

function rangeOf({ tables }: ColonialBattle, figure: ColonialFigure): Cm {
  const weapon = weaponOf(tables, figure);
  return weapon ? longestRange(weapon, tables) : 0;
}

function shotGain(valuation: Valuation<Colonial>, { figure, target }: ColonialUse, odds: Odds): number {
  const { battle } = valuation;
  const weapon = weaponOf(battle.tables, figure);
  if (!target || !weapon) return 0;
  const lesser = Object.entries(HARM).reduce((sum, [wound, share]) => sum + odds(wound) * share, 0);
  const harm = odds("killed") + valuation.future * lesser;
  const { blast } = specials.firepower(battle, figure, shootingAt([target], weapon));
  return harm * (valuation.worth(target) + blastWorth(valuation, figure, blast, target));
}

function isThrown({ battle }: Valuation<Colonial>, { figure }: ColonialUse): boolean {
  return weaponOf(battle.tables, figure)?.kind === "thrown";
}

/** C27: points already rolled are lost unless the reloading goes on. */
function reloadGain({ battle }: Valuation<Colonial>, { figure }: ColonialUse, odds: Odds): number {
  if (weaponOf(battle.tables, figure)?.shotsLeft !== 0 || battle.round === battle.settings.rounds) return 0;
  return 0.1 + 0.08 * odds("loaded");
}

/** The gain of changing weapon: to a blade in melee, and otherwise to one that can shoot. */
function changeGain({ battle }: Valuation<Colonial>, use: ColonialUse): number {
  const { figure } = use;
  const isFit = (now: ColonialFigure): boolean => {
    if (isEngaged(battle, figure)) return readyBlade(battle.tables, now) !== undefined;
    const weapon = weaponOf(battle.tables, now);
    return (
      !now.condition.bladeDrawn && weapon !== undefined && (weapon.shotsLeft > 0 || weapon.reload !== null)
    );
  };
  if (isFit(figure)) return 0;
  const trial = new Play(battle);
  changeWeapon.perform(trial, use);
  return isFit(trial.figure(figure.id)) ? 0.1 : 0;
}

function isToBeLed(valuation: Valuation<Colonial>, animal: ColonialFigure): boolean {
  const { battle } = valuation;
  return (
    valuation.wants(animal) &&
    !movesByItself(battle, animal) &&
    keepersOf(battle, animal).length < keepersNeeded(battle, animal)
  );
}

function isLeadingInVain(valuation: Valuation<Colonial>, { condition: { leads } }: ColonialFigure): boolean {
  return leads !== null && !valuation.wants(figureOf(valuation.battle, leads));
}

/** C7: a native squad makes a mass charge if that brings more warriors into contact than its orders could. */
function* massCharges(
  valuation: () => Valuation<Colonial>,
  figures: readonly ColonialFigure[],
): Iterable<Command> {
  for (const leader of figures) {
    const [use] = usesOf(valuation().battle, leader, massCharge, () => []);
    if (!use) continue;
    const chargers = chargersIn(valuation().battle, leader);
    if (chargers.length <= ordersOf(valuation().battle, leader.squad).left + 1) continue;
    yield acting(massCharge, use);
  }
}

function chargersIn(battle: ColonialBattle, leader: ColonialFigure): ColonialFigure[] {
  const enemies = threatsTo(battle, leader);
  return membersOf(battle, leader.squad).filter((warrior) => {
    if (!isOnTable(warrior) || !isReady(battle, warrior)) return false;
    const { charge, range } = colonialTactics.threat(battle, warrior);
    // A way into contact is seldom straight.
    return range === 0 && enemies.some((enemy) => gap(warrior, enemy) < 0.85 * charge);
  });
}
