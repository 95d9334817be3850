/** H28, H29: what each figure brings to a fight. */
import type { FigureId } from "../../../../rules/battle/figure.ts";
import { figureOf } from "../../../../rules/battle/forces.ts";
import { applying, type Modifier, modifier, sumOf } from "../../../../rules/dice/modifier.ts";
import { MAX_DICE } from "../../../../rules/dice/procedure.ts";
import { areasAt } from "../../../../rules/geometry/ground.ts";
import type { Encounter } from "../../../../rules/special/in-force.ts";
import { mentionOf, withRulesNamed } from "../../../../rules/special/naming.ts";
import { fighting } from "../encounters.ts";
import { gearEffect, isRider } from "../kit.ts";
import { isUnder } from "../magic/spells.ts";
import { defendsAgainst } from "../movement/barriers.ts";
import { specials, traitOf } from "../specials.ts";
import type { Heroic, HeroicBattle, HeroicFigure } from "../state.ts";
import { areAcrossBarrier, friendsTouching, isEngaged } from "../status.ts";
import { type AimedBlow, aimedAt } from "../wounds/casualties.ts";
import type { Duellist, DicePool } from "./duel.ts";

export interface Strikes {
  readonly count: number;
  /** It is judged as the fight began, before any loser backs away. */
  readonly blowAt: (victim: FigureId) => AimedBlow;
}

export interface Fighter {
  /** As it stood when the fight began. */
  readonly figure: HeroicFigure;
  readonly supporters: readonly FigureId[];
  readonly dice: number;
  readonly encounter: Encounter<Heroic>;
  /** What it strikes if its side wins: its own Attacks, and then one for each supporter. */
  readonly strikes: readonly Strikes[];
  /** H29: a rider charging foot. */
  readonly ridesDown: boolean;
  /** H31, H34: it has a barrier between itself and every foe in the fight. */
  readonly sheltered: boolean;
}

export function fightersOf(
  battle: HeroicBattle,
  own: readonly FigureId[],
  against: readonly FigureId[],
): Fighter[] {
  const foes = against.map((id) => figureOf(battle, id));
  const lent = new Set<FigureId>();
  return own.map((id) => {
    const figure = figureOf(battle, id);
    const { condition } = figure;
    const encounter = fighting(battle, figure, foes);
    const shieldingDice = condition.shielding ? gearEffect(battle, figure, "shieldingDice") : 0;
    const supporters = shieldingDice > 0 ? [] : supportersOf(battle, figure, lent);
    const mountedCharge = condition.charged && isRider(battle, figure);
    const ridesDown = mountedCharge && shieldingDice === 0 && hasClearRun(battle, figure, foes);
    const attacks = Math.min(
      MAX_DICE,
      traitOf(battle, figure, "attacks", encounter) +
        supporters.length +
        (ridesDown ? battle.tables.riders.chargeAttacks : 0),
    );
    const holdsBack = shieldingDice > 0 || condition.prone || condition.dazed || isUnder(figure, "hold");
    const modifiers = applying(
      modifier("heavyWeapon", gearEffect(battle, figure, "wound")),
      mountedCharge && modifier("lanceCharge", gearEffect(battle, figure, "chargeWound")),
    );
    const strikesOf = (striker: HeroicFigure, count: number): Strikes => ({
      count,
      blowAt: (victim) => blowOf(battle, figure, striker, figureOf(battle, victim), modifiers),
    });
    const lentStrikes = supporters.map((supporter) => strikesOf(figureOf(battle, supporter), 1));
    return {
      figure,
      supporters,
      dice: Math.max(1, attacks) * Math.max(1, shieldingDice),
      encounter,
      strikes: holdsBack ? [] : [strikesOf(figure, attacks - lentStrikes.length), ...lentStrikes],
      ridesDown,
      sheltered: foes.every((foe) => defendsAgainst(battle, figure, foe)),
    };
  });
}

/** H28: a strike has the fighter's Strength. One that a supporter lends has that spear's rules to wound. */
function blowOf(
  battle: HeroicBattle,
  fighter: HeroicFigure,
  striker: HeroicFigure,
  victim: HeroicFigure,
  modifiers: readonly Modifier[],
): AimedBlow {
  const encounter = fighting(battle, striker, [victim]);
  const blow = {
    strength: traitOf(battle, fighter, "strength", encounter),
    modifiers: [...modifiers, ...specials.traitModifiers(battle, fighter, ["strength"], encounter)],
    bonus: specials.bonus(battle, striker, "wound", encounter),
  };
  return aimedAt(battle, victim, blow, { ...encounter, foes: [striker] });
}

/** H29: only foot against it, outside difficult ground and not across a barrier. */
function hasClearRun(battle: HeroicBattle, rider: HeroicFigure, foes: readonly HeroicFigure[]): boolean {
  return (
    foes.every((foe) => !isRider(battle, foe) && !areAcrossBarrier(battle, rider, foe)) &&
    areasAt(battle.table, rider.at).every(({ ground }) => ground !== "difficult")
  );
}

/** H28: one spear or pike touching the fighter, and one more pike touching that pike. Adds each to `lent`. */
function supportersOf(battle: HeroicBattle, fighter: HeroicFigure, lent: Set<FigureId>): FigureId[] {
  const depthOf = (figure: HeroicFigure): number => gearEffect(battle, figure, "supportDepth");
  const file: HeroicFigure[] = [];
  while (file.every((ahead) => depthOf(ahead) > file.length)) {
    const [next] = friendsTouching(battle, file.at(-1) ?? fighter)
      .filter(
        (friend) => depthOf(friend) > file.length && !lent.has(friend.id) && isFreeToSupport(battle, friend),
      )
      .sort((a, b) => depthOf(b) - depthOf(a));
    if (!next) break;
    lent.add(next.id);
    file.push(next);
  }
  return file.map(({ id }) => id);
}

function isFreeToSupport(battle: HeroicBattle, figure: HeroicFigure): boolean {
  const { shotsFired, fought, prone, dazed } = figure.condition;
  const busy = shotsFired > 0 || fought || prone || dazed || isUnder(figure, "hold");
  return !busy && !isRider(battle, figure) && !isEngaged(battle, figure);
}

/** A side's dice. Figures that `standApart` roll separately, and the rest are pooled by modifier. */
export function duellistOf(
  battle: HeroicBattle,
  fighters: readonly Fighter[],
  standApart: (figure: HeroicFigure) => boolean,
): Duellist {
  const pools = new Map<string | number, DicePool>();
  for (const { figure, dice: all, encounter, supporters } of fighters) {
    const armed = applying(modifier("armedWith", gearEffect(battle, figure, "duel")));
    const modifiers = [...armed, ...specials.traitModifiers(battle, figure, ["fight", "attacks"], encounter)];
    const bonus = specials.bonus(battle, figure, "fight", encounter);
    const lent = supporters
      .map((id) => lentPool(battle, figureOf(battle, id), encounter.foes, armed))
      .filter((pool) => bonus ?? pool.bonus);
    const dice = all - lent.length;
    const key = standApart(figure) || bonus ? figure.id : sumOf(modifiers);
    const shared = pools.get(key);
    if (dice > 0)
      pools.set(
        key,
        shared
          ? { dice: shared.dice + dice, modifiers: withRulesNamed(modifiers, shared.modifiers) }
          : { figure: figure.id, dice, modifiers, bonus },
      );
    for (const pool of lent) pools.set(pool.figure, pool);
  }
  const banners = fighters.flatMap(({ figure, encounter }) =>
    specials.inForce(battle, figure, "sideReroll", encounter),
  );
  return {
    side: fighters[0]?.figure.side ?? "",
    fight: Math.max(...fighters.map(({ figure, encounter }) => traitOf(battle, figure, "fight", encounter))),
    pools: [...pools.values()],
    banner: banners.length > 0,
    bannerModifiers: banners.slice(0, 1).map(({ name }) => mentionOf(name)),
  };
}

/** A supporter's die has its own special rules. It is rolled with the fighter's dice if neither has any. */
function lentPool(
  battle: HeroicBattle,
  supporter: HeroicFigure,
  foes: readonly HeroicFigure[],
  modifiers: readonly Modifier[],
): DicePool & { readonly figure: FigureId } {
  const bonus = specials.bonus(battle, supporter, "fight", fighting(battle, supporter, foes));
  return { figure: supporter.id, lent: true, dice: 1, modifiers, bonus };
}
