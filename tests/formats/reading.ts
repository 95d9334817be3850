import { expect } from "vitest";
import english from "../../lang/en.json";
import italian from "../../lang/it.json";
import spanish from "../../lang/es.json";
import { ProfileBook } from "../../src/formats/armies/profile-book.ts";
import { readImport } from "../../src/formats/import.ts";
import { Unreadable } from "../../src/formats/unreadable.ts";
import { GAMES } from "../../src/games/index.ts";
import { wordsFrom } from "../../src/view/language/words.ts";

export const WORDS = {
  en: wordsFrom("en", english),
  it: wordsFrom("it", italian),
  es: wordsFrom("es", spanish),
};

export function read(input, profiles = []) {
  const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
  return readImport(bytes, {
    games: GAMES,
    tablesOf: ({ tables }) => tables,
    book: new ProfileBook(profiles),
  });
}

export async function armyIn(input, profiles = []) {
  const found = await read(input, profiles);
  expect(found.kind).toBe("army");
  return found.army;
}

export const profilesIn = async (input) => (await read(input)).catalogue.profiles;

export const said = (phrases) => phrases.map((each) => WORDS.en.say(each));

/** Why it is refused, in English. Any other outcome fails the test. */
export async function refusalOf(input) {
  const error = await read(input).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Unreadable);
  return WORDS.en.say(error.phrase);
}

/** An army as `{ squad: ["2 Name"] }`. */
export function rollOf({ squads }) {
  return Object.fromEntries(
    squads.map(({ name, members }) => [name, members.map((each) => `${each.count} ${each.name}`)]),
  );
}

export const troopsIn = ({ squads }) => squads.flatMap(({ members }) => members.map(({ troop }) => troop));
