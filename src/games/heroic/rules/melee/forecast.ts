import type { FigureId } from "../../../../rules/battle/figure.ts";
import { knownOdds } from "../../../../rules/dice/known-odds.ts";
import { type Phrase, phrase } from "../../../../rules/phrase.ts";
import type { Forecast } from "../../../../rules/ruleset/ruleset.ts";
import { defenceOf } from "../kit.ts";
import { hitsFromFall } from "../movement/falling.ts";
import type { HeroicBattle } from "../state.ts";
import { toughnessOf } from "../wounds/casualties.ts";
import { type Blow, chanceToSlay, woundFact } from "../wounds/wound.ts";
import { dropBehind, retreatOf } from "./backing-away.ts";
import { chanceToWin, type Duellist } from "./duel.ts";
import { boutsOf, isKnockedDown, sidesOf } from "./fight.ts";
import { bannerOver, duellistOf, type Fighter } from "./fighters.ts";
import { rollsOfStrike } from "./strikes.ts";
import type { Fight } from "./tangles.ts";

const knownDuels = knownOdds<number>();

/** A fight as one figure in it sees it: with no Might spent, and every strike aimed at one loser. */
export function forecastFight(
  battle: HeroicBattle,
  fight: Fight,
  id: FigureId,
  targetId?: FigureId,
): Forecast {
  const bouts = boutsOf(battle, fight).filter((bout) => bout.includes(id));
  const [own, foes] = sidesOf(battle, bouts.find((bout) => bout[1] === targetId) ?? bouts[0] ?? fight, id);
  const self = own.find(({ figure }) => figure.id === id);
  const target = foes.find(({ figure }) => figure.id === targetId) ?? foes[0];
  if (!self || !target) return { facts: [], odds: [] };

  const [ours, theirs] = [duellistOf(battle, own, () => false), duellistOf(battle, foes, () => false)];
  const win = knownDuels(battle.tables, [ours, theirs].map(gistOf), () => chanceToWin(ours, theirs));
  const isCornered = isTrapped(battle, target);
  const remarks: (Phrase | false)[] = [
    self.ridesDown && phrase("heroic.fact.ridesDown"),
    target.sheltered && phrase("heroic.fact.sheltered"),
    isCornered &&
      phrase(dropBehind(battle, target.figure) ? "heroic.fact.atTheEdge" : "heroic.fact.trapped", {
        target: { figure: target.figure.id },
      }),
    ...[own, foes].map((side) => {
      const [bearer] = side.flatMap(({ figure }) => bannerOver(battle, figure) ?? []);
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
      woundFact(self.blow.strength, defenceOf(battle, target.figure), battle.tables),
      ...remarks.filter((remark) => remark !== false),
    ],
    modifiers: self.blow.modifiers ?? [],
    odds: [
      { of: "winsDuel", chance: win },
      { of: "slays", chance: win * chanceOfDeath(battle, target, own, isCornered) },
      { of: "isSlain", chance: (1 - win) * chanceOfDeath(battle, self, foes, isTrapped(battle, self)) },
    ],
  };
}

/** All of a side of a duel that bears on its chances. */
function gistOf({ fight, banner, hands }: Duellist): unknown {
  return [fight, banner, hands.map(({ dice, modifiers, bonus }) => [dice, modifiers, bonus])];
}

function diceOf({ hands }: Duellist): number {
  return hands.reduce((sum, { dice }) => sum + dice, 0);
}

function isTrapped(battle: HeroicBattle, { figure, sheltered }: Fighter): boolean {
  return !sheltered && !retreatOf(battle, figure, battle.tables.fighting.backAway);
}

function chanceOfDeath(battle: HeroicBattle, loser: Fighter, winners: readonly Fighter[], isCornered: boolean): number {
  const { figure, sheltered } = loser;
  const over = isCornered && dropBehind(battle, figure);
  if (over) {
    const hits = Array<Blow>(hitsFromFall(battle, figure, over.drop)).fill({
      strength: battle.tables.falls.strength,
    });
    return chanceToSlay(hits, toughnessOf(battle, figure), battle.tables);
  }
  const helpless =
    figure.condition.prone || isKnockedDown(battle, figure, winners) || isCornered;
  const blows = winners.flatMap(({ strikes, blow }) =>
    Array.from({ length: strikes }, () => rollsOfStrike(blow, { helpless, sheltered }, battle.tables)).flat(),
  );
  return chanceToSlay(blows, toughnessOf(battle, figure), battle.tables);
}
