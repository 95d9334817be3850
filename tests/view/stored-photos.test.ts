import { describe, expect, test } from "vitest";
import { readLibrary, writeLibrary } from "../../src/formats/armies/library.ts";
import { readBattleFile, writeBattleFile } from "../../src/formats/battles/battle-file.ts";
import { readJournal } from "../../src/formats/battles/journal.ts";
import { readOwnScenarios, writeOwnScenarios } from "../../src/formats/own-scenarios.ts";
import { onOwnScene } from "../../src/foundry/projection/battle-documents.ts";
import { readEntries, readHeading, recordSource } from "../../src/foundry/projection/record.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { MAX_ART_LENGTH } from "../../src/rules/battle/schema.ts";
import { photo, withPhoto } from "../formats/made-up.ts";
import { read, WORDS } from "../formats/reading.ts";
import { MemoryDatabase, tableOn } from "./table-in-memory.ts";

const PATROL = GAMES.openScenario("patrol");
const PHOTOS = ["start", "army", "late"].map(photo);
const [START, ARMY, LATE] = PHOTOS;
const timesIn = (data) => PHOTOS.map((art) => JSON.stringify(data).split(art).length - 1);
const TROOP = { ...colonial.troops(colonial.tables).private, art: ARMY };

/** Photos arrive with the start, with an army and by hand, and some are taken back and given again. */
async function photographed(database) {
  const seat = await (await tableOn(database)).open(withPhoto(PATROL, START));
  const squads = [{ name: "New", members: [{ count: 10, troop: TROOP }] }];
  const muster = { type: "muster", side: PATROL.sides[0].id, player: null, squads, prefix: "new" };
  const snap = ({ id }) => ({ type: "set", figure: id, changes: { art: LATE } });
  const notes = Array.from({ length: 125 }, () => ({ type: "note", text: "Later" }));
  const [first, second] = PATROL.figures;
  for (const command of [muster, { type: "undo" }, muster, snap(first), ...notes, snap(second)])
    expect(await seat.send(command)).toBeUndefined();
  return seat.journal;
}

describe("each photo is stored once", () => {
  test("in the browser's store, a battle file and Foundry's record", async () => {
    const database = new MemoryDatabase();
    const journal = await photographed(database);
    const file = writeBattleFile(journal);
    const record = recordSource(onOwnScene("0123456789abcdef", journal, WORDS.en), journal);
    const pages = new Map(record.pages.map((page) => [page._id, page]));
    for (const [stored, back] of [
      [[...database.records], (await tableOn(database)).seat.journal],
      [file, readBattleFile(GAMES, file).journal],
      [record, readJournal(GAMES, readHeading(record._id, record).start, readEntries(pages))],
    ]) {
      expect(timesIn(stored)).toEqual([1, 1, 1]);
      expect([back.start, back.entries]).toEqual([journal.start, journal.entries]);
    }
  });

  test("in the army library", () => {
    const members = ["a", "b"].map((id) => ({ id, count: 2, troop: TROOP }));
    const army = (id) => ({
      id,
      name: id,
      ruleset: "colonial",
      limit: null,
      squads: [{ id, name: id, members }],
    });
    const library = {
      armies: [army("a"), army("b")],
      profiles: [{ id: "c", ruleset: "colonial", troop: TROOP }],
    };
    const stored = writeLibrary(GAMES, library);
    expect(timesIn(stored)).toEqual([0, 1, 0]);
    expect(readLibrary(GAMES, stored)).toEqual(library);
  });

  test("in the GM's own scenarios", () => {
    const scenarios = ["a", "b"].map((id) => ({ id, battle: withPhoto(PATROL, START) }));
    const stored = writeOwnScenarios(scenarios);
    expect(timesIn(stored)).toEqual([1, 0, 0]);
    expect(readOwnScenarios(GAMES, stored)).toEqual(scenarios);
  });

  test("so the most figures with the largest photo make a small file, which opens", async () => {
    const art = photo("x").padEnd(MAX_ART_LENGTH, "A");
    const model = { ...PATROL.figures[1], art };
    const more = Array.from({ length: 2000 - PATROL.figures.length }, (_, id) => ({
      ...model,
      id: `f${id}`,
    }));
    const file = writeBattleFile({
      start: { ...PATROL, figures: [...PATROL.figures, ...more] },
      entries: [],
    });
    expect(file.length).toBeLessThan(3_000_000);
    expect((await read(file)).saved.journal.battle.figures.at(-1).art).toBe(art);
  });
});
