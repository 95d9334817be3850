import type { FigureId } from "../../../../rules/battle/figure.ts";
import { figureOf } from "../../../../rules/battle/forces.ts";
import type { Outcome } from "../../../../rules/dice/odds.ts";
import { oddsCache } from "../../../../rules/dice/odds-cache.ts";
import { MAX_DICE } from "../../../../rules/dice/procedure.ts";
import { certainly } from "../../../../rules/dice/steps.ts";
import { isLadderBetween } from "../../../../rules/geometry/base.ts";
import { type Phrase, phrase } from "../../../../rules/phrase.ts";
import type { Forecast } from "../../../../rules/ruleset/ruleset.ts";
import { withRulesNamed } from "../../../../rules/special/naming.ts";
import { pointsLeft } from "../heroes/points.ts";
import { wayHeldBy } from "../movement/barriers.ts";
import { hitsFromFall } from "../movement/falling.ts";
import { specials } from "../specials.ts";
import type { HeroicBattle, HeroicFigure } from "../state.ts";
import { toughnessOf } from "../wounds/casualties.ts";
import { type Blow, chanceToSlay, woundFact } from "../wounds/wound.ts";
import { dropBehind, retreatOf } from "./backing-away.ts";
import { chanceToWin, type Duellist } from "./duel.ts";
import { boutsOf, isKnockedDown, sidesOf } from "./fight.ts";
import { duellistOf, type Fighter } from "./fighters.ts";
import { rollsOfStrikes } from "./strikes.ts";
import type { Fight } from "./combats.ts";

const duelCache = oddsCache<number>();

/**
 * A fight as one figure in it sees it: with no Might spent, and every strike aimed at one loser. If the target's
 * Fate is not yet known, `alike` has the battles that differ from this one only in that, with their chances.
 */
export function forecastFight(
  battle: HeroicBattle,
  fight: Fight,
  id: FigureId,
  targetId?: FigureId,
  alike: readonly Outcome<HeroicBattle>[] = certainly(battle),
): Forecast {
  const bouts = boutsOf(battle, fight).filter((bout) => bout.includes(id));
  const [own, foes] = sidesOf(battle, bouts.find((bout) => bout[1] === targetId) ?? bouts[0] ?? fight, id);
  const self = own.find(({ figure }) => figure.id === id);
  const target = foes.find(({ figure }) => figure.id === targetId) ?? foes[0];
  if (!self || !target) return { facts: [], odds: [] };

  const [ours, theirs] = [duellistOf(battle, own, () => false), duellistOf(battle, foes, () => false)];
  const win = chanceOfDuel(battle, ours, theirs);
  const isCornered = isTrapped(battle, target);
  const [given, taken] = [
    blowsOn(battle, target, own, isCornered),
    blowsOn(battle, self, foes, isTrapped(battle, self)),
  ];
  const toughness = toughnessOf(battle, target.figure);
  const slays = alike.reduce((sum, { result, chance }) => {
    const fate = pointsLeft(figureOf(result, target.figure.id), "fate");
    return sum + chance * chanceToSlay(given, { ...toughness, fate }, battle.tables);
  }, 0);
  const blow = self.strikes[0]?.blowAt(target.figure.id);
  const isAtLadder =
    wayHeldBy(battle, target.figure, self.figure)?.ladder === true ||
    isLadderBetween(battle.table, self.figure, target.figure);
  const remarks: (Phrase | false)[] = [
    self.ridesDown && phrase("heroic.fact.ridesDown"),
    isAtLadder && phrase("tip.atLadder"),
    target.sheltered && phrase(isAtLadder ? "heroic.fact.shelteredAtLadder" : "heroic.fact.sheltered"),
    isCornered &&
      phrase(dropBehind(battle, target.figure) ? "heroic.fact.atTheEdge" : "heroic.fact.trapped", {
        target: { figure: target.figure.id },
      }),
    ...[own, foes].map((side) => {
      const [bearer] = side.flatMap(
        ({ figure, encounter }) => specials.giverOf(battle, figure, "sideReroll", encounter) ?? [],
      );
      const values = bearer && { figure: { figure: bearer.id }, side: { side: bearer.side } };
      return values !== undefined && phrase("heroic.fact.banner", values);
    }),
  ];
  return {
    facts: [
      phrase("heroic.fact.duel", {
        dice: diceOf(ours),
        fight: ours.fight,
        vsDice: diceOf(theirs),
        vsFight: theirs.fight,
      }),
      ...(blow ? [woundFact(blow, blow.defence, battle.tables)] : []),
      ...remarks.filter((remark) => remark !== false),
    ],
    modifiers: withRulesNamed(
      blow?.modifiers ?? [],
      ours.bannerModifiers,
      theirs.bannerModifiers,
      ...[...ours.pools, ...theirs.pools, ...new Set(given), ...new Set(taken)].flatMap(
        ({ modifiers, bonus }) => [modifiers, bonus?.modifiers],
      ),
    ),
    odds: [
      { of: "winsDuel", chance: win },
      { of: "slays", chance: win * slays },
      {
        of: "isSlain",
        chance: (1 - win) * chanceToSlay(taken, toughnessOf(battle, self.figure), battle.tables),
      },
    ],
  };
}

/** For the first figure on each side of a fight's first bout: the chances that it is slain, and that it is wounded at all. */
export function casualtyChancesIn(
  battle: HeroicBattle,
  fight: Fight,
): { figure: HeroicFigure; slain: number; hurt: number }[] {
  const sides = sidesOf(battle, boutsOf(battle, fight)[0] ?? fight, fight[0]);
  const [one, other] = sides;
  const win = chanceOfDuel(
    battle,
    duellistOf(battle, one, () => false),
    duellistOf(battle, other, () => false),
  );
  return sides.flatMap(([loser], place) => {
    if (!loser) return [];
    const [loses, winners] = place === 0 ? [1 - win, other] : [win, one];
    const blows = blowsOn(battle, loser, winners, isTrapped(battle, loser));
    const toughness = toughnessOf(battle, loser.figure);
    return {
      figure: loser.figure,
      slain: loses * chanceToSlay(blows, toughness, battle.tables),
      hurt: loses * chanceToSlay(blows, { ...toughness, wounds: 1, fate: 0 }, battle.tables),
    };
  });
}

function chanceOfDuel({ tables }: HeroicBattle, own: Duellist, other: Duellist): number {
  return duelCache(tables, [own, other].map(cacheKeyOf), () => chanceToWin(own, other));
}

/** The parts of a duellist that affect its odds, as a cache key. */
function cacheKeyOf({ fight, banner, pools }: Duellist): unknown {
  return [fight, banner, pools.map(({ dice, modifiers, bonus }) => [dice, modifiers, bonus])];
}

function diceOf({ pools }: Duellist): number {
  return pools.reduce((sum, { dice, bonus }) => sum + Math.min(MAX_DICE, dice + (bonus?.dice ?? 0)), 0);
}

function isTrapped(battle: HeroicBattle, { figure, sheltered }: Fighter): boolean {
  return !sheltered && !retreatOf(battle, figure, battle.tables.fighting.backAway);
}

/** The rolls to wound that a loser suffers, from strikes or from a fall. */
function blowsOn(
  battle: HeroicBattle,
  loser: Fighter,
  winners: readonly Fighter[],
  isCornered: boolean,
): Blow[] {
  const { figure, sheltered } = loser;
  const over = isCornered && dropBehind(battle, figure);
  if (over)
    return Array<Blow>(hitsFromFall(battle, figure, over.drop)).fill({
      strength: battle.tables.falls.strength,
    });
  const helpless = figure.condition.prone || isKnockedDown(battle, loser, winners) || isCornered;
  const rolls = winners
    .flatMap(({ strikes }) => strikes)
    .map(({ count, blowAt }) =>
      rollsOfStrikes(count, blowAt(figure.id), { helpless, sheltered }, battle.tables),
    );
  // `flat` is many times slower on thousands of rolls.
  return Array<Blow>().concat(...rolls);
}
