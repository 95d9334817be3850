import type { Bonus } from "../../../../rules/dice/bonus.ts";
import { D6 } from "../../../../rules/dice/die.ts";
import {
  added,
  chanceOfAtLeast,
  type Distribution,
  successesOf,
} from "../../../../rules/dice/distribution.ts";
import { oddsCache } from "../../../../rules/dice/odds-cache.ts";
import { type Modifier, sumOf } from "../../../../rules/dice/modifier.ts";
import { chanceOf, outcomesOf } from "../../../../rules/dice/odds.ts";
import { type Procedure, roll } from "../../../../rules/dice/procedure.ts";
import { choose } from "../../../../rules/dice/question.ts";
import { type Phrase, phrase } from "../../../../rules/phrase.ts";
import { attempt } from "../heroes/might.ts";
import { type HeroPoints, pointsWith } from "../heroes/points.ts";
import type { Tables } from "../tables.ts";

/** One roll to wound: a strike, an arrow, a blast or a fall. */
export interface Blow {
  readonly strength: number;
  /** The victim's Defence against this very blow, which special rules may make other than its usual one. */
  readonly defence?: number;
  readonly modifiers?: readonly Modifier[];
  readonly bonus?: Bonus | undefined;
  /** H32: it is struck at the defender of a barrier. */
  readonly overBarrier?: boolean;
}

export interface Victim {
  readonly defence: number;
  readonly hero: HeroPoints;
}

/** H20: the scores to roll one after the other. None, if the blow cannot wound. */
export function scoresToWound(strength: number, defence: number, tables: Tables): readonly number[] {
  return tables.wounding.chart.find(({ upTo }) => defence - strength <= upTo)?.scores ?? [];
}

export function woundFact(
  { strength, modifiers = [], bonus }: Blow,
  defence: number,
  tables: Tables,
): Phrase {
  const scores = scoresToWound(strength, defence, tables).join("/");
  if (!scores) return phrase("heroic.fact.cannotWound");
  const by = sumOf([...modifiers, ...(bonus?.modifiers ?? [])]);
  if (by === 0) return phrase("heroic.fact.toWound", { scores });
  return phrase(by > 0 ? "heroic.fact.toWoundPlus" : "heroic.fact.toWoundMinus", {
    scores,
    by: Math.abs(by),
  });
}

/** Whether a blow costs its victim a Wound. */
export function* wounds(blow: Blow, striker: HeroPoints, victim: Victim, tables: Tables): Procedure<boolean> {
  return (yield* lands(blow, striker, victim, tables)) && !(yield* fateSaves(victim.hero, tables));
}

/** Whether a blow leaves its victim nothing but Fate. */
function* lands(blow: Blow, striker: HeroPoints, victim: Victim, tables: Tables): Procedure<boolean> {
  if (!(yield* beatsDefence(blow, striker, victim, tables))) return false;
  return !(blow.overBarrier && (yield* barrierStops(victim, tables)));
}

/** H20: a modifier applies to both dice. */
function* beatsDefence(blow: Blow, striker: HeroPoints, victim: Victim, tables: Tables): Procedure<boolean> {
  const scores = scoresToWound(blow.strength, blow.defence ?? victim.defence, tables);
  for (const [index, needs] of scores.entries()) {
    const success = index === scores.length - 1 ? "wounds" : "rollsAgain";
    const outcome = yield* attempt(striker, {
      reason: "toWound",
      rule: "H20",
      target: victim.hero.owner.figure,
      modifiers: blow.modifiers,
      bonus: blow.bonus,
      needs,
      read: (total) => (total >= needs ? success : "noWound"),
    });
    if (outcome === "noWound") return false;
  }
  return scores.length > 0;
}

function* barrierStops({ hero }: Victim, { fighting }: Tables): Procedure<boolean> {
  const needs = fighting.pastBarrier;
  const outcome = yield* roll(D6, {
    reason: "barrier",
    rule: "H32",
    target: hero.owner.figure,
    needs,
    read: (total) => (total >= needs ? "getsPast" : "stopped"),
  });
  return outcome === "stopped";
}

/** H21: a die a point, for as long as the owner likes and the points last. */
function* fateSaves(hero: HeroPoints, tables: Tables): Procedure<boolean> {
  const needs = tables.wounding.fateSaves;
  for (let left = hero.left("fate"); left > 0; left--) {
    const answer = yield* choose({
      prompt: phrase("heroic.ask.fate", {
        figure: { figure: hero.owner.figure ?? "" },
        left,
        needs,
      }),
      options: [
        {
          id: "fate",
          label: phrase("heroic.option.fate"),
          odds: [{ of: "saves", chance: D6.faces.filter((face) => face >= needs).length / D6.faces.length }],
        },
        { id: "suffer", label: phrase("heroic.option.suffer") },
      ],
      suggested: "fate",
      ...hero.owner,
    });
    if (answer === "suffer") return false;
    hero.spend("fate", 1);
    const outcome = yield* attempt(
      hero,
      { reason: "fate", rule: "H21", needs, read: (total) => (total >= needs ? "saved" : "notSaved") },
      { vital: true },
    );
    if (outcome === "saved") return true;
  }
  return false;
}

export interface Toughness {
  readonly defence: number;
  readonly wounds: number;
  readonly fate: number;
}

const landingCache = oddsCache<number>();
const savingCache = oddsCache<number>();

/**
 * The exact chance that these blows slay a victim who spends all its Fate, with no Might on either side. Each Fate
 * die that saves cancels one blow, so it is slain if the blows that land come to its Wounds and those saves.
 */
export function chanceToSlay(blows: readonly Blow[], victim: Toughness, tables: Tables): number {
  const tries = new Map<number, number>();
  for (let [first, end] = [0, 0]; first < blows.length; first = end) {
    const blow = blows[first] as Blow;
    while (blows[end] === blow) end++;
    const chance = chanceToLand(blow, victim.defence, tables);
    tries.set(chance, (tries.get(chance) ?? 0) + end - first);
  }

  const fatal = victim.wounds + victim.fate;
  let landed: Distribution = [1];
  for (const [chance, times] of tries) landed = added(landed, successesOf(times, chance, fatal), fatal);
  return successesOf(victim.fate, chanceToSave(tables)).reduce(
    (sum, chance, saves) => sum + chance * chanceOfAtLeast(landed, victim.wounds + saves),
    0,
  );
}

function chanceToLand(blow: Blow, defence: number, tables: Tables): number {
  const start = (): Procedure<boolean> => lands(blow, pointsWith(), { defence, hero: pointsWith() }, tables);
  return landingCache(tables, [blow, defence], () => chanceOf(outcomesOf(start), Boolean));
}

/** For one point of Fate. */
function chanceToSave(tables: Tables): number {
  const start = (): Procedure<boolean> => fateSaves(pointsWith({ fate: 1 }), tables);
  return savingCache(tables, 1, () => chanceOf(outcomesOf(start), Boolean));
}
