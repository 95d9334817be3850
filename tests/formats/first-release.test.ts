/** What commit 45b9fe5 saved. These files are never written again. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readBattleFile, writeBattleFile } from "../../src/formats/battles/battle-file.ts";
import { GAMES } from "../../src/games/index.ts";
import { Opponent } from "../../src/opponent/opponent.ts";
import { submit } from "../../src/rules/commands/adjudicate.ts";
import { isRefusal } from "../../src/rules/commands/refusal.ts";
import { seededDice, seededPick } from "../../src/rules/dice/seeded.ts";
import { Journal } from "../../src/rules/journal/journal.ts";
import { readStoredBattles } from "../../src/table/stored-battles.ts";
import { cardOf } from "../../src/view/card/card.ts";
import { renderCard } from "../../src/view/card/render-card.ts";
import { GM } from "../rules/game.ts";
import { WORDS } from "./reading.ts";
import { storeOf } from "./stored-formats.ts";

const saved = (name) => readFileSync(new URL(`first-release/${name}.json`, import.meta.url), "utf8");

const JOURNALS = {
  ...Object.fromEntries(
    ["colonial", "heroic", "typed-dice", "campaign"].map((name) => [
      `the file ${name}`,
      () => readBattleFile(GAMES, saved(name)).journal,
    ]),
  ),
  ...Object.fromEntries(
    [...readStoredBattles(storeOf(JSON.parse(saved("browser-store")))).journals].map(([id, journal]) => [
      `the browser's ${id}`,
      () => new Journal(journal.ruleset, journal.start, journal.entries),
    ]),
  ),
};

test("every battle in the browser's store opens", () => {
  const records = JSON.parse(saved("browser-store"));
  const { journals, damaged } = readStoredBattles(storeOf(records));
  expect(damaged.size).toBe(0);
  expect(journals.size).toBe(Object.keys(records).filter((key) => key.startsWith("battle/")).length);
});

describe.each(Object.entries(JOURNALS))("%s", (_, open) => {
  const send = (journal, command) =>
    submit(
      journal,
      { id: `new${journal.entries.length}`, command, sender: GM },
      seededDice(journal.entries.length),
    );

  test("has its log, in words", () => {
    const journal = open();
    const cards = [...journal.entries.keys()].flatMap((place) => cardOf(GAMES, journal, place) ?? []);
    expect(cards.length).toBeGreaterThan(0);
    expect(cards.map((card) => renderCard(WORDS.it, card)).join()).not.toMatch(/SCARAMUCCIA|\{\w+\}/);
  });

  test("is taken back, command by command, to its start", () => {
    const journal = open();
    while (!isRefusal(send(journal, { type: "rewind" })));
    expect(journal.battle).toEqual(journal.start);
  });

  test("plays on, from its open question if it has one, and is saved again", () => {
    const journal = open();
    const { length } = journal.entries;
    send(journal, { type: "assign", squads: journal.battle.squads.map(({ id }) => id), computer: true });
    const opponent = new Opponent(GAMES.get(journal.ruleset.id), journal, { pick: seededPick(1) });
    for (let step = 0; step < 25 && journal.battle.stage === "playing"; step++)
      send(journal, opponent.next());
    expect(journal.entries.length).toBeGreaterThan(length + 1);
    expect(readBattleFile(GAMES, writeBattleFile(journal)).journal.battle).toEqual(journal.battle);
  });
});
