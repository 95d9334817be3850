/** Battles that the computer has played against itself, for their long entries. */
import { GAMES } from "../../src/games/index.ts";
import { playOut } from "../../src/opponent/simulator/self-play.ts";
import { Journal } from "../../src/rules/journal/journal.ts";
import { cardOf } from "../../src/view/card/card.ts";
import { partsOf } from "../../src/view/card/parts.ts";

export function foughtOut(scenario, seed = 1) {
  const start = GAMES.openScenario(scenario);
  return playOut(GAMES.get(start.ruleset), start, seed);
}

/** Each card of a battle, as one who knows every secret sees it. */
export function cardsOf(journal) {
  const sides = journal.battle.sides.map(({ id }) => id);
  return [...journal.entries.keys()].flatMap((place) => {
    const card = cardOf(GAMES, journal, place, sides);
    return card ? { place, card, parts: partsOf(card) } : [];
  });
}

/** The battle as it stood before the entry at a place. */
export function upTo({ ruleset, start, entries }, place) {
  return new Journal(ruleset, start, entries.slice(0, place));
}
