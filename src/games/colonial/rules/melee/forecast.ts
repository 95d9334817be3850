/** The exact odds of a melee, for a figure about to enter one. */
import type { FigureId } from "../../../../rules/battle/figure.ts";
import { figureOf } from "../../../../rules/battle/forces.ts";
import { knownTo } from "../../../../rules/battle/knowledge.ts";
import { oddsCache } from "../../../../rules/dice/odds-cache.ts";
import { type Modifier, sumOf } from "../../../../rules/dice/modifier.ts";
import { chanceOf, type Outcome, outcomesOf } from "../../../../rules/dice/odds.ts";
import { isLadderBetween } from "../../../../rules/geometry/base.ts";
import { phrase } from "../../../../rules/phrase.ts";
import type { Forecast } from "../../../../rules/ruleset/ruleset.ts";
import { withRulesNamed } from "../../../../rules/special/naming.ts";
import type { ColonialBattle, ColonialFigure } from "../state.ts";
import { opponentsOf } from "../status.ts";
import { victimOf } from "../wounds/casualties.ts";
import { type Harm, strike } from "../wounds/wound.ts";
import {
  bladeModifiers,
  exchangeOutcomes,
  type Fighter,
  fightersIn,
  type Hit,
  type Melee,
  woundBonusOf,
} from "./exchange.ts";
import { mayFireFirst } from "./point-blank.ts";
import { meleesAround } from "./combats.ts";

const woundCache = oddsCache<number>();
const exchangeCache = oddsCache<Outcome<Hit[]>[]>();

export function woundChance(
  battle: ColonialBattle,
  striker: ColonialFigure,
  target: ColonialFigure,
  wound: Harm["wound"],
): number {
  const victim = victimOf(battle, target);
  const [modifiers, bonus] = [bladeModifiers(battle, striker), woundBonusOf(battle, striker, target)];
  return woundCache(battle.tables, [victim, modifiers, bonus, wound], () =>
    chanceOf(
      outcomesOf(() => strike(victim, modifiers, battle.tables, bonus)),
      (harm) => harm.wound === wound,
    ),
  );
}

/** Replaces the fighters' ids with their positions in the melee, so that equal melees share cached odds. */
function numbered({ lone, attackers }: Melee<Fighter>): Melee<Fighter> {
  const inPlace = ({ modifiers, bonus }: Fighter, id: string): Fighter => ({
    id,
    modifiers: [{ reason: "", value: sumOf(modifiers) }],
    bonus,
  });
  return {
    lone: inPlace(lone, "lone"),
    attackers: attackers.map((each, place) => inPlace(each, String(place))),
  };
}

function modifiersOf({ modifiers, bonus }: Fighter): Modifier[] {
  return [...modifiers, ...(bonus?.modifiers ?? [])];
}

export function forecastMelee(battle: ColonialBattle, melee: Melee, id: FigureId): Forecast {
  const fighters = fightersIn(battle, melee);
  const own = fighters.attackers.find((each) => each.id === id) ?? fighters.lone;
  const foes = own === fighters.lone ? fighters.attackers : [fighters.lone];
  const alike = numbered(fighters);
  const placeOf = (fighter: Fighter): string =>
    (alike.attackers[fighters.attackers.indexOf(fighter)] ?? alike.lone).id;
  const self = placeOf(own);
  const outcomes = exchangeCache(battle.tables, [alike, self], () =>
    exchangeOutcomes(alike, self, battle.tables),
  );
  const kills = foes.map(
    (foe) =>
      chanceOf(outcomes, (hits) => hits.some(({ by, on }) => by === self && on === placeOf(foe))) *
      woundChance(battle, figureOf(battle, id), figureOf(battle, foe.id), "killed"),
  );
  return {
    facts: foes.map((foe) =>
      phrase("colonial.fact.against", { target: { figure: foe.id }, modifier: sumOf(modifiersOf(foe)) }),
    ),
    modifiers: withRulesNamed(
      modifiersOf(own),
      ...foes.map((foe) => woundBonusOf(battle, figureOf(battle, id), figureOf(battle, foe.id))?.modifiers),
      ...foes.map((foe) => foe.bonus?.modifiers),
    ),
    odds: [
      { of: "landsHit", chance: chanceOf(outcomes, (hits) => hits.some(({ by }) => by === self)) },
      { of: "takesHit", chance: chanceOf(outcomes, (hits) => hits.some(({ on }) => on === self)) },
      { of: "killsFoe", chance: kills.reduce((sum, chance) => sum + chance, 0) },
    ],
  };
}

/** The first round of the melee that a charge makes, as the battle stands `before` and `after` it. */
export function forecastCharge(before: ColonialBattle, after: ColonialBattle, id: FigureId): Forecast {
  const charger = figureOf(after, id);
  const known = knownTo(after, [charger.side]);
  const [split] = outcomesOf(() => meleesAround(known, [charger]));
  const melee = split?.result.find(({ lone, attackers }) => lone === id || attackers.includes(id));
  if (!melee) return { facts: [], odds: [] };

  const prospects = forecastMelee(known, melee, id);
  const warnings = opponentsOf(known, charger)
    .filter((foe) => mayFireFirst(before, known, foe))
    .map((foe) => phrase("colonial.fact.mayFireFirst", { target: { figure: foe.id } }));
  const isAtLadder = opponentsOf(known, charger).some((foe) => isLadderBetween(known.table, charger, foe));
  return {
    ...prospects,
    facts: [...(isAtLadder ? [phrase("tip.atLadder")] : []), ...prospects.facts, ...warnings],
  };
}
