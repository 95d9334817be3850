import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { writeBattleFile } from "../../src/formats/battles/battle-file.ts";
import { unreadableRefusal } from "../../src/formats/battles/journal.ts";
import { BATTLE_VERSION } from "../../src/formats/battles/versions.ts";
import { pictureIn } from "../../src/formats/picture.ts";
import { GAMES } from "../../src/games/index.ts";
import { playOut } from "../../src/opponent/simulator/self-play.ts";
import { explain } from "../../src/rules/commands/refusal.ts";
import { Journal } from "../../src/rules/journal/journal.ts";
import { png } from "./made-up.ts";
import { played } from "./played.ts";
import { read, refusalOf, said } from "./reading.ts";

const idsOf = ({ entries }) => entries.map(({ id }) => id);
const opened = async (file) => (await read(typeof file === "string" ? file : JSON.stringify(file))).saved;

describe.each(["patrol", "ford"])("a damaged file of %s", (scenario) => {
  const journal = played(scenario, 14);
  const text = writeBattleFile(journal);

  it("opens up to a command that is missing or damaged, wherever that is", async () => {
    for (let place = 0; place < 13; place++) {
      const [missing, damaged] = [JSON.parse(text), JSON.parse(text)];
      missing.entries.splice(place, 1);
      damaged.entries[place].events = 7;
      for (const file of [missing, damaged]) {
        const saved = await opened(file);
        expect(idsOf(saved.journal)).toEqual(idsOf(journal).slice(0, place));
        expect(said(saved.warnings)).toEqual([expect.stringContaining("missing or damaged")]);
      }
    }
  });

  it("opens with every command that is whole, wherever it was cut off", async () => {
    const ends = JSON.parse(text).entries.map((entry) => {
      const written = JSON.stringify(entry);
      return text.indexOf(written) + written.length;
    });
    const cuts = fc.oneof(
      fc.integer({ min: text.indexOf(',"entries":['), max: text.length - 1 }),
      fc.constantFrom(...ends.flatMap((end) => [end - 1, end, end + 1])),
    );
    await fc.assert(
      fc.asyncProperty(cuts, async (cut) => {
        const saved = await opened(text.slice(0, cut));
        expect(idsOf(saved.journal)).toEqual(idsOf(journal).filter((_, place) => ends[place] <= cut));
        expect(said(saved.warnings)).toEqual([expect.stringContaining("not valid JSON")]);
      }),
      { seed: 25, numRuns: 30 },
    );
  });

  it("opens up to text that is broken in the middle", async () => {
    const saved = await opened(text.replace('{"number":6,', '{"number":6,,'));
    expect(idsOf(saved.journal)).toEqual(idsOf(journal).slice(0, 5));
  });

  it("is refused if its start is cut off, or if it is from a newer version", async () => {
    expect(await refusalOf(text.slice(0, 900))).toContain("cut short");
    expect(await refusalOf(JSON.stringify({ ...JSON.parse(text), version: 99 }))).toContain("99");
  });
});

it("a battle file opens without a picture or a campaign's table that is damaged", async () => {
  const journal = played("patrol", 3);
  const picture = pictureIn(new Uint8Array(png(3, 2)));
  const file = JSON.parse(
    writeBattleFile(journal, new Map(Object.entries({ a: picture, b: picture })), [journal, journal]),
  );
  file.pictures[0].base64 = "junk";
  file.tables[0].start = null;
  const saved = await opened(file);
  expect([[...saved.pictures.keys()], saved.tables.length]).toEqual([["b"], 1]);
  expect(said(saved.warnings)).toEqual(Array(2).fill(expect.stringContaining("is left out")));
});

it("a battle that ends where the rules cannot go on opens just before that", async () => {
  const journal = played("patrol", 6);
  const file = JSON.parse(writeBattleFile(journal));
  const note = (number) => ({ ...file.entries[0], number, id: `note${number}`, events: [] });
  const { turn } = journal.battle;
  const order = { before: { sides: turn.sides }, after: { sides: ["nobody"] } };
  file.entries.push({ ...note(7), events: [{ type: "change", of: "turn", ...order }] }, note(8), note(9));
  const saved = await opened(file);
  expect(idsOf(saved.journal)).toEqual(idsOf(journal));
  expect(said(saved.warnings)[0]).toContain("cannot go on");
});

describe("a rescue file that does not number its commands", () => {
  const journal = played("patrol", 8);
  const fileOf = (entries) => ({
    start: journal.start,
    version: BATTLE_VERSION,
    entries: entries.map((entry) => ({ entry, version: BATTLE_VERSION })),
  });

  it("opens up to the first command that depends on a missing one", async () => {
    const saved = await opened(fileOf(journal.entries.slice(1)));
    expect(saved.journal.battle.stage).toBe("setUp");
    expect(said(saved.warnings)[0]).toMatch(/missing or damaged/);
  });

  it("warns that one may be missing, if none can be seen to be", async () => {
    const saved = await opened(fileOf(journal.entries));
    expect(saved.journal.battle).toEqual(journal.battle);
    expect(said(saved.warnings)).toEqual([expect.stringContaining("may be missing")]);
  });
});

describe("a referee", () => {
  it.each(["patrol", "veldt", "convoy", "ford", "barricade"])(
    "may store every entry of a random game of %s",
    (scenario) => {
      const { ruleset, start, entries } = played(scenario, 60);
      const journal = new Journal(ruleset, start);
      for (const entry of entries) {
        expect(unreadableRefusal(journal, entry)).toBeUndefined();
        journal.append(entry);
      }
    },
  );

  it.each(Object.keys(GAMES.scenarios))("may store every entry of the computer's game of %s", (scenario) => {
    const battle = GAMES.openScenario(scenario);
    const { ruleset, start, entries } = playOut(GAMES.get(battle.ruleset), battle, 25);
    const journal = new Journal(ruleset, start);
    for (const entry of entries) {
      expect(unreadableRefusal(journal, entry)).toBeUndefined();
      journal.append(entry);
    }
    expect(journal.battle.stage).toBe("over");
  });

  it("refuses a command beyond the most that a journal may hold", () => {
    const { ruleset, start } = played("patrol", 0);
    const note = (id) => ({ id: `${id}`, by: "gm", command: { type: "note", text: "Hm" }, events: [] });
    const journal = new Journal(
      ruleset,
      start,
      Array.from({ length: 199_999 }, (_, id) => note(id)),
    );
    expect(unreadableRefusal(journal, note("last"))).toBeUndefined();
    journal.append(note("last"));
    expect(said([explain(unreadableRefusal(journal, note("more")))])[0]).toContain("200000 commands");
  });
});
