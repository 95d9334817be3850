import { afterEach, describe, expect, test, vi } from "vitest";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { editCommand } from "../../src/rules/commands/edits.ts";
import { seededPick } from "../../src/rules/dice/seeded.ts";
import { playForTheComputer } from "../../src/view/computer/driver.ts";
import { beginSolo, openSolo } from "../../src/view/computer/solo.ts";
import { errorPhrase } from "../../src/view/language/errors.ts";
import { Session } from "../../src/view/session/session.ts";
import { addArmy, libraryField } from "../../src/view/stores/armies.ts";
import { ownScenariosField } from "../../src/view/stores/own-scenarios.ts";
import { photo } from "../formats/made-up.ts";
import { aCommand } from "../formats/played.ts";
import { WORDS } from "../formats/reading.ts";
import { MemoryDatabase, tableOn } from "./table-in-memory.ts";

const PATROL = GAMES.openScenario("patrol");
const FULL = "That was not done: this browser's storage is full or blocked.";
const ARCHER = { ...heroic.troops(heroic.tables).archer, art: photo("archer") };

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** The table's dice, made the same in every evening. */
function seedDice() {
  let count = 0;
  vi.spyOn(crypto, "getRandomValues").mockImplementation((array) => array.map(() => 7919 * ++count));
}

/** Plays an evening, and returns what the user was told had been done. A refused step is tried once more. */
async function evening(host, start) {
  const accepted = { commands: 0, armies: 0, scenarios: 0, refusals: [] };
  const twice = async (step) => {
    for (let tries = 0; tries < 2; tries++) {
      const fault = await step().catch(errorPhrase);
      if (!fault) return 1;
      if (fault.code && fault.code !== "storageFull") return 0;
      accepted.refusals.push(fault.code ? FULL : WORDS.en.say(fault));
    }
    return 0;
  };
  await twice(() => host.open(start).then(() => undefined));
  const { seat } = host;
  const squads = [{ name: "Bows", members: [{ count: 2, troop: ARCHER }] }];
  const army = { name: "Fen", ruleset: "heroic", limit: null, squads };
  accepted.armies += await twice(async () => (await addArmy(host, army)).fault);
  accepted.scenarios += await twice(() => ownScenariosField(host).add({ id: "own", battle: start }));
  // Two figures get one photo, which only the first entry that is stored may hold.
  const snaps = start.figures
    .slice(0, 2)
    .map(({ id }) => ({ type: "set", figure: id, changes: { art: photo("new") } }));
  const pick = seededPick(1);
  const oneOf = (list) => list[pick(list.length || 1)];
  for (let tries = 0; tries < 40; tries++) {
    const command = snaps[tries] ?? aCommand(seat.journal, oneOf, pick(30));
    accepted.commands += await twice(() => seat.send(command));
  }
  return accepted;
}

describe.each(["patrol", "ford"])("an evening at %s", (scenario) => {
  const start = GAMES.openScenario(scenario);

  test("loses nothing that was accepted, whichever write finds the storage full", async () => {
    seedDice();
    const whole = new MemoryDatabase();
    const { commands: count } = await evening(await tableOn(whole), start);
    expect(count).toBeGreaterThan(10);

    for (let failing = 0; failing < whole.writes; failing++) {
      for (const staysFull of [false, true]) {
        if (staysFull && failing < 2) continue;
        seedDice();
        const database = new MemoryDatabase();
        database.isFull = (write) => write === failing || (staysFull && write > failing);
        const host = await tableOn(database);
        const accepted = await evening(host, start);
        // The second write only remembers which battle is in view.
        if (failing !== 1) expect(new Set(accepted.refusals)).toEqual(new Set([FULL]));

        const reloaded = await tableOn(database);
        expect(reloaded.damaged).toEqual([]);
        expect(reloaded.seats).toHaveLength(1);
        expect(reloaded.seat.journal.entries).toHaveLength(accepted.commands);
        expect(reloaded.seat.journal.battle).toEqual(host.seat.journal.battle);
        for (const each of [host, reloaded]) {
          expect(libraryField(each).value.armies).toHaveLength(accepted.armies);
          expect(ownScenariosField(each).value).toHaveLength(accepted.scenarios);
        }
      }
    }
  });
});

describe("while the storage is full", () => {
  test("a command is refused, and nobody is shown its dice", async () => {
    const database = new MemoryDatabase();
    const host = await tableOn(database);
    const seat = await host.open(PATROL);
    const told = vi.fn();
    host.watch(told);
    database.isFull = () => true;
    expect(await seat.send({ type: "begin" })).toMatchObject({ code: "storageFull" });
    expect(seat.journal.entries).toEqual([]);
    expect(told).not.toHaveBeenCalled();
  });

  test("one can still turn to another battle, to save it", async () => {
    const database = new MemoryDatabase();
    const host = await tableOn(database);
    const [first] = [await host.open(PATROL), await host.open(PATROL)];
    database.isFull = () => true;
    await host.turnTo(first);
    expect(host.seat).toBe(first);
  });

  test("a solo game does not begin without its computer", async () => {
    const database = new MemoryDatabase();
    const session = new Session(await tableOn(database));
    const seat = await session.host.open(PATROL);
    const failing = database.writes;
    database.isFull = (write) => write === failing;
    await beginSolo(session, seat, PATROL.sides[0].id);
    expect(seat.journal.battle.stage).toBe("setUp");
    expect(WORDS.en.say(session.notices.current.message)).toBe(FULL);
  });

  test("the computer gives up no move, and goes on by itself once there is room", async () => {
    vi.useFakeTimers();
    seedDice();
    const database = new MemoryDatabase();
    const session = new Session(await tableOn(database));
    await openSolo(session, PATROL, PATROL.sides[0].id);
    const { seat } = session;
    await seat.send({ type: "act", action: "endMove", figures: [] });
    database.isFull = () => true;
    playForTheComputer(session);
    await vi.advanceTimersByTimeAsync(60_000);
    const tried = database.refused.map(({ set }) => set[0][1].entry.command.type);
    expect(tried.length).toBeGreaterThan(15);
    expect(new Set(tried)).toEqual(new Set(["move"]));

    const { length } = seat.journal.entries;
    database.isFull = () => false;
    await vi.advanceTimersByTimeAsync(4000);
    expect(seat.journal.entries[length].command.type).toBe("move");
  });
});

test("two changes that are asked for at once are both stored", async () => {
  const { worldStore } = await tableOn();
  await Promise.all(["a", "b"].map((item) => worldStore.update("list", (list = []) => [...list, item])));
  expect(worldStore.get("list")).toEqual(["a", "b"]);
});

test("battles that are kept in one moment keep their order", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const database = new MemoryDatabase();
  const host = await tableOn(database);
  const names = [..."abcdefgh"];
  for (const name of names) await host.keep({ ...PATROL, name });
  expect((await tableOn(database)).seats.map(({ journal }) => journal.battle.name)).toEqual(names);
});

test("deleting a battle frees its pictures, but not one that another battle or a scenario has", async () => {
  const database = new MemoryDatabase();
  const host = await tableOn(database);
  const [own, shared, scenario] = await Promise.all(
    ["own", "shared", "scenario"].map(async (name) => ({
      source: await host.keepPicture(new File([name], name)),
      width: 4,
      height: 2,
    })),
  );
  const seat = await host.keep({ ...PATROL, picture: own });
  for (const picture of [shared, scenario]) await seat.send(editCommand(seat.journal.battle, { picture }));
  await host.keep({ ...PATROL, picture: shared });
  await ownScenariosField(host).add({ id: "own", battle: { ...PATROL, picture: scenario } });
  await host.discard(seat);
  expect([...database.records.keys()].filter((key) => key.startsWith("picture/"))).toEqual(
    [shared, scenario].map(({ source }) => `picture/${source}`),
  );
});
