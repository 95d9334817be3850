import type { Command } from "../../rules/commands/command.ts";
import type { Firepower } from "../../rules/special/firepower.ts";
import { shotWith } from "./rules/encounters.ts";
import { lowerShield, raiseShield } from "./rules/melee/shielding.ts";
import { type FigureId, isOnTable } from "../../rules/battle/figure.ts";
import { areEnemies, enemiesOf, figureOf, figuresInContact } from "../../rules/battle/forces.ts";
import type { Use } from "../../rules/ruleset/ruleset.ts";
import type { Choice } from "../../rules/dice/question.ts";
import { gap } from "../../rules/geometry/base.ts";
import type { Cm } from "../../rules/geometry/point.ts";
import { firepowerOfGun } from "../../rules/things/gun.ts";
import posture from "./posture.json" with { type: "json" };
import { blowOf } from "./rules/shooting/shot.ts";
import { specials } from "./rules/specials.ts";
import { foesOf, isEngaged } from "./rules/status.ts";
import { Play } from "../../rules/commands/play.ts";
import { arriving } from "./rules/movement/forecast.ts";
import { nextCharge } from "./rules/movement/plan.ts";
import { forecastFight, casualtyChancesIn } from "./rules/melee/forecast.ts";
import { fightOf, fightsIn, splitCombats } from "./rules/melee/combats.ts";
import { toughnessOf } from "./rules/wounds/casualties.ts";
import {
  type Carried,
  chosen,
  defenceOf,
  gearEffect,
  isRider,
  moveOf,
  powersOf,
  weaponsOf,
  woundsLeft,
} from "./rules/kit.ts";
import { cast } from "./rules/magic/cast.ts";
import { isUnder } from "./rules/magic/spells.ts";
import { getUp } from "./rules/movement/posture.ts";
import { pointsLeft } from "./rules/heroes/points.ts";
import type { Heroic, HeroicBattle, HeroicFigure } from "./rules/state.ts";
import { shoot } from "./rules/shooting/actions.ts";
import type { Weapon } from "./rules/tables.ts";
import { chanceToSlay } from "./rules/wounds/wound.ts";
import { acting, enemiesByRange } from "../../opponent/uses.ts";
import {
  blastWorth,
  netValueOf,
  type Odds,
  oddsOf,
  type Risk,
  type Valuation,
  type Tactics,
} from "../../opponent/tactics.ts";

/** The bonus for charging first: it picks the fight, and pins an enemy that would have picked its own. */
const CHARGE_BONUS = 0.08;
const SUPPORT = 0.11;
const SHOT = 0.06;
/** The usual chance that nothing in the way stops a shot. */
const CLEAR_SHOT = 0.6;
/** The opportunity cost of a point of Will. */
const WILL_COST = 0.08;

export const heroicTactics: Tactics<Heroic> = {
  posture,
  shot: shoot,
  gunBlast: (battle, gunner, target) => firepowerOfGun(specials, battle, gunner, target).blast,
  appraisals: [
    { action: shoot, range: (battle, figure) => longest(weaponsOf(battle, figure)), gain: shotGain },
    {
      action: cast,
      range: (battle, figure) => longest(powersOf(battle, figure)),
      free: true,
      gain: castGain,
    },
    { action: getUp, gain: () => 0.03 },
  ],

  strength(battle, figure) {
    const { attacks, fight, strength } = figure.profile;
    const offence = (attacks + pointsLeft(figure, "might") / 3) * (1 + (fight + strength - 6) / 10);
    const staying =
      (woundsLeft(figure) + pointsLeft(figure, "fate") / 2) * (0.5 + defenceOf(battle, figure) / 10);
    return Math.sqrt(Math.max(0, offence) * staying) * (isRider(battle, figure) ? 1.4 : 1);
  },

  threat(battle, figure) {
    const weapons = weaponsOf(battle, figure).filter(({ thrown }) => !thrown);
    const range = longest(weapons);
    const shots = weapons.map(
      (weapon) => specials.firepower(battle, figure, { foes: [], attack: shotWith(weapon) }).shots,
    );
    const shot = Math.min(1, SHOT * Math.max(1, ...shots));
    return {
      pace: moveOf(battle, figure),
      charge: nextCharge(battle, figure),
      blow: isRider(battle, figure) ? 0.15 : 0.04,
      range,
      shot,
      fire: (away) => (away < range ? shot : 0),
      isNext: battle.turn.step !== "second",
    };
  },

  /** H16: a bow may be shot after half a move, and a crossbow after none. */
  gaitCost({ battle }, figure, gait) {
    if (gait === "bellyCrawl") return Infinity;
    const share = gait === "moveAndShoot" ? 0.5 : 1;
    const lost = weaponsOf(battle, figure).filter(({ moveShare }) => moveShare < share);
    return Math.max(0, ...lost.map((weapon) => usualShot(battle, figure, weapon)));
  },

  chargeGain(valuation, plan, odds) {
    const { battle } = valuation;
    const figure = figureOf(battle, plan.figure);
    const foes = plan.contacts.map((id) => figureOf(battle, id));
    const friends = Math.max(...foes.map((foe) => foesOf(battle, foe).length));
    const targetWorth = Math.max(...foes.map((foe) => valuation.worth(foe)));
    // The forecast is of the whole fight, and the friends already in it share both the credit and the risk.
    const kill = Math.max(odds("slays"), (odds("winsDuel") * 0.25) / woundsOf(foes));
    const exchange = kill * targetWorth - odds("isSlain") * valuation.worth(figure);
    // A jump or a climb on the way may end the move short of the fight.
    const arrives = odds("goesOn") || odds("climbsOn") || 1;
    return arrives * (CHARGE_BONUS + exchange / (1 + friends / 2) - (foes.length - 1) * CHARGE_BONUS);
  },

  risks: (battle, around, after) => risksIn(after ? arriving(new Play(battle), after) : battle, around),
  closing: shieldOrder,

  /** H28: a spear lends its die to a friend that it touches, at no risk to itself. */
  touchGain({ battle }, figure, other) {
    if (gearEffect(battle, figure, "supportDepth") === 0 || areEnemies(battle, figure, other)) return 0;
    const isSupport = (each: HeroicFigure): boolean =>
      each.id !== figure.id && each.side === figure.side && gearEffect(battle, each, "supportDepth") > 0;
    return isEngaged(battle, other) && !figuresInContact(battle, other).some(isSupport) ? SUPPORT : 0;
  },

  rank: (battle, figure) => (gearEffect(battle, figure, "supportDepth") > 0 ? 1 : 0),
  choose: (valuation, choice) => mightOnADie(choice) ?? heroicCombat(valuation, choice),
};

function risksIn(battle: HeroicBattle, around: readonly FigureId[]): Risk<Heroic>[] {
  const figures = around.map((id) => figureOf(battle, id));
  return fightsIn(splitCombats(battle, [], figures))
    .flatMap((fight) => casualtyChancesIn(battle, fight))
    .map(({ figure, slain, hurt }) => ({
      figure,
      share: slain + (hurt - slain) / (woundsOf([figure]) + pointsLeft(figure, "fate")),
    }));
}

/** H28: a shield is raised where its dice are worth more than the blows given up, and lowered again after. */
function shieldOrder(valuation: Valuation<Heroic>, figure: HeroicFigure): Command | undefined {
  const { battle } = valuation;
  if (gearEffect(battle, figure, "shieldingDice") === 0) return undefined;
  const worthIf = (shielding: boolean): number => {
    const trial = new Play(battle);
    trial.setCondition(figure.id, { shielding });
    return netValueOf(valuation, figure, risksIn(trial.battle, [figure.id]));
  };
  const pays = isEngaged(battle, figure) && worthIf(true) > worthIf(false);
  return pays === figure.condition.shielding
    ? undefined
    : acting(pays ? raiseShield : lowerShield, { figure });
}

function longest(arms: readonly { readonly range: Cm }[]): Cm {
  return Math.max(0, ...arms.map(({ range }) => range));
}

function woundsOf(figures: readonly HeroicFigure[]): number {
  return Math.max(1, Math.min(...figures.map(woundsLeft)));
}

/** What a shot at the nearest enemy outside a fight is likely to be worth once everyone has moved. */
function usualShot(battle: HeroicBattle, figure: HeroicFigure, weapon: Carried<Weapon>): number {
  const nearest = enemiesByRange(battle, figure).find((enemy) => !isEngaged(battle, enemy));
  if (!nearest || gap(figure, nearest) > weapon.range) return 0;
  const target = figureOf(battle, nearest.id);
  const shots = figure.profile.shots * firepowerAt(battle, figure, weapon, target).shots;
  const hits = (7 - figure.profile.shoot) / 6;
  const blow = blowOf(battle, { shooter: figure, weapon }, target);
  return (
    CLEAR_SHOT *
    shots *
    hits *
    chanceToSlay([blow], { ...toughnessOf(battle, target), wounds: 1 }, battle.tables)
  );
}

function firepowerAt(
  battle: HeroicBattle,
  figure: HeroicFigure,
  weapon: Carried<Weapon>,
  target: HeroicFigure,
): Firepower {
  return specials.firepower(battle, figure, { foes: [target], attack: shotWith(weapon) });
}

function shotGain(valuation: Valuation<Heroic>, { figure, target, option }: Use<Heroic>, odds: Odds): number {
  const { battle } = valuation;
  if (!target) return 0;
  const wounds = Math.max(0, odds("wounds") - odds("slays"));
  const harm = odds("slays") + wounds / woundsOf([target]) + odds("hitsMount") / 10;
  const { blast } = firepowerAt(battle, figure, chosen(weaponsOf(battle, figure), option), target);
  return (
    harm * (valuation.worth(target) + blastWorth(valuation, figure, blast, target)) - odds("hitsFriend") / 4
  );
}

function castGain(valuation: Valuation<Heroic>, { figure, target, option }: Use<Heroic>, odds: Odds): number {
  const { battle } = valuation;
  if (!target) return 0;
  const { effect } = chosen(powersOf(battle, figure), option);
  const inPeril =
    isEngaged(battle, target) ||
    enemiesOf(battle, target).some((enemy) => gap(target, enemy) < moveOf(battle, enemy));
  const lasting = effect === "blast" || effect === "heal" ? undefined : effect;
  if (lasting && (!inPeril || isUnder(target, lasting))) return 0;
  const share = { blast: 0.45, heal: 0.3, hold: 0.2, compel: 0.2, embolden: 0.03, terrify: 0.06 }[effect];
  return (odds("unresisted") || odds("cast")) * share * valuation.worth(target) - WILL_COST;
}

/** H25: one point of Might that turns a blow into a wound, or saves a hero from one, is well spent. */
function mightOnADie({ prompt, options }: Choice): string | undefined {
  const roll = prompt.values?.roll;
  const reason = typeof roll === "object" && "key" in roll ? roll.key : undefined;
  return reason === "roll.toWound" || reason === "roll.fate"
    ? options.find(({ id }) => id === "might1")?.id
    : undefined;
}

/** H5: a heroic combat is called by a hero that has Might to spare and is likely to slay its one foe. */
function heroicCombat({ battle }: Valuation<Heroic>, { prompt, options }: Choice): string | undefined {
  if (prompt.key !== "heroic.ask.call.fight") return undefined;
  return options.find(
    ({ figures: [id] = [] }) => id !== undefined && isLikelyToSurge(battle, figureOf(battle, id)),
  )?.id;
}

function isLikelyToSurge(battle: HeroicBattle, hero: HeroicFigure): boolean {
  const fight = fightOf(battle.turn.pairs, hero.id);
  if (!fight || !isOnTable(hero) || pointsLeft(hero, "might") < 2 || foesOf(battle, hero).length > 1)
    return false;
  return oddsOf(() => forecastFight(battle, fight, hero.id))("slays") > 0.6;
}
