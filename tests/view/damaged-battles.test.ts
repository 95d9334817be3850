import { describe, expect, test, vi } from "vitest";
import { writeRescueFile } from "../../src/formats/battles/records.ts";
import { Journal } from "../../src/rules/journal/journal.ts";
import { recoverDamagedBattles } from "../../src/view/screens/damaged-battles.tsx";
import { Session } from "../../src/view/session/session.ts";
import { acknowledgeDamage } from "../../src/view/stores/damaged-battles.ts";
import { played } from "../formats/played.ts";
import { read, said } from "../formats/reading.ts";
import { MemoryDatabase, tableOn } from "./table-in-memory.ts";

const JOURNAL = played("patrol", 10);
const after = (count) => new Journal(JOURNAL.ruleset, JOURNAL.start, JOURNAL.entries.slice(0, count)).battle;

async function damagedAt(place, damage) {
  const database = new MemoryDatabase();
  const { id } = await (await tableOn(database)).open(JOURNAL.start, JOURNAL.entries);
  damage(database.records, `entry/${id}/${String(place).padStart(8, "0")}`);
  return database;
}

/** Loads the page, and waits for the warning if one is due. */
async function load(database, warns = true) {
  const host = await tableOn(database);
  const shown = vi.spyOn(host, "openWindow").mockImplementation(() => undefined);
  recoverDamagedBattles(new Session(host));
  if (warns) await vi.waitFor(() => expect(shown).toHaveBeenCalledOnce(), { interval: 1 });
  else await new Promise((resolve) => setTimeout(resolve));
  expect(shown).toHaveBeenCalledTimes(Number(warns));
  return host;
}

const remove = (records, key) => records.delete(key);

describe.each([
  ["is missing", remove],
  ["is no record", (records, key) => records.set(key, "junk")],
  ["has lost its events", (records, key) => delete records.get(key).entry.events],
])("a stored battle of which a command %s", (_, damage) => {
  test.each([0, 1, 4, 8])("opens in a copy after %i commands, and is left as it was", async (place) => {
    const database = await damagedAt(place, damage);
    const found = structuredClone([...database.records].filter(([key]) => !key.startsWith("pocket")));
    const host = await load(database);
    expect(host.seat.journal.battle).toEqual(after(place));
    expect(await host.seat.send({ type: "note", text: "Play goes on" })).toBeUndefined();
    expect(found.map(([key]) => [key, database.records.get(key)])).toEqual(found);

    const { saved } = await read(writeRescueFile(host.damaged[0].records));
    expect(saved.journal.battle).toEqual(after(place));
    expect(said(saved.warnings)).toEqual(said([host.damaged[0].warning]));
  });
});

test("the copy is made once, and the warning is shown until it has been read", async () => {
  const database = await damagedAt(4, remove);
  const first = await load(database);
  expect(said([first.damaged[0].warning])).toEqual([
    "A command of this battle is missing or damaged, so it opens after its first 4 commands. Command 5 of the journal is missing.",
  ]);
  await first.seat.send({ type: "note", text: "Play goes on" });
  const second = await load(database);
  expect(second.seats.map(({ journal }) => journal.entries.length)).toEqual([5]);

  await acknowledgeDamage(second);
  await second.discard(second.seat);
  const third = await load(database, false);
  expect([third.seats.length, third.damaged.length]).toEqual([0, 1]);
  await third.discard(third.damaged[0]);
  expect([...database.records.keys()].filter((key) => /^(battle|entry)/.test(key))).toEqual([]);
});

test("a battle that a newer version has played on is not cut short", async () => {
  const host = await load(await damagedAt(4, (records, key) => (records.get(key).version = 99)));
  expect(host.seats).toEqual([]);
  expect(said([host.damaged[0].warning])[0]).toMatch(/left untouched.*99/);
});
