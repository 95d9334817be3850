/** H28, H29: what each figure brings to a fight. */
import type { FigureId } from "../../../../rules/battle/figure.ts";
import { figureOf } from "../../../../rules/battle/forces.ts";
import { applying, modifier, sumOf } from "../../../../rules/dice/modifier.ts";
import { MAX_DICE } from "../../../../rules/dice/procedure.ts";
import { areasAt } from "../../../../rules/geometry/ground.ts";
import { gearEffect, isRider } from "../kit.ts";
import { isUnder } from "../magic/spells.ts";
import { defendsAgainst } from "../movement/barriers.ts";
import { specials, traitOf } from "../specials.ts";
import type { HeroicBattle, HeroicFigure } from "../state.ts";
import { areAcrossBarrier, friendsTouching, isEngaged } from "../status.ts";
import type { Blow } from "../wounds/wound.ts";
import type { Duellist, DicePool } from "./duel.ts";

export interface Fighter {
  /** As it stood when the fight began. */
  readonly figure: HeroicFigure;
  readonly supporters: readonly FigureId[];
  readonly dice: number;
  /** How many strikes it makes if its side wins. */
  readonly strikes: number;
  readonly blow: Blow;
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
    const shieldingDice = condition.shielding ? gearEffect(battle, figure, "shieldingDice") : 0;
    const supporters = shieldingDice > 0 ? [] : supportersOf(battle, figure, lent);
    const mountedCharge = condition.charged && isRider(battle, figure);
    const ridesDown = mountedCharge && shieldingDice === 0 && hasClearRun(battle, figure, foes);
    const attacks = Math.min(
      MAX_DICE,
      traitOf(battle, figure, "attacks") +
        supporters.length +
        (ridesDown ? battle.tables.riders.chargeAttacks : 0),
    );
    const holdsBack = shieldingDice > 0 || condition.prone || condition.dazed || isUnder(figure, "hold");
    const modifiers = applying(
      modifier("heavyWeapon", gearEffect(battle, figure, "wound")),
      mountedCharge && modifier("lanceCharge", gearEffect(battle, figure, "chargeWound")),
      ...specials.traitModifiers(battle, figure, "strength"),
    );
    return {
      figure,
      supporters,
      dice: Math.max(1, attacks) * Math.max(1, shieldingDice),
      strikes: holdsBack ? 0 : attacks,
      blow: {
        strength: traitOf(battle, figure, "strength"),
        modifiers,
        bonus: specials.bonus(battle, figure, "wound"),
      },
      ridesDown,
      sheltered: foes.every((foe) => defendsAgainst(battle, figure, foe)),
    };
  });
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
  for (const { figure, dice } of fighters) {
    const modifiers = applying(
      modifier("armedWith", gearEffect(battle, figure, "duel")),
      ...specials.traitModifiers(battle, figure, "fight", "attacks", "defence"),
    );
    const bonus = specials.bonus(battle, figure, "fight");
    const key = standApart(figure) || bonus ? figure.id : sumOf(modifiers);
    const shared = pools.get(key);
    pools.set(
      key,
      shared ? { dice: shared.dice + dice, modifiers } : { figure: figure.id, dice, modifiers, bonus },
    );
  }
  return {
    side: fighters[0]?.figure.side ?? "",
    fight: Math.max(...fighters.map(({ figure }) => traitOf(battle, figure, "fight"))),
    pools: [...pools.values()],
    banner: fighters.some(({ figure }) => specials.giverOf(battle, figure, "sideReroll")),
  };
}
