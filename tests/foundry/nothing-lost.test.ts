import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { median } from "../../bench/race.ts";
import { layoutFor, paddedFrame } from "../../src/foundry/projection/frame.ts";
import { stableId } from "../../src/foundry/data/ids.ts";
import { storedJsonOf } from "../../src/foundry/projection/record.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { cardOf } from "../../src/view/card/card.ts";
import { Game, rollsOf } from "../rules/game.ts";
import { Crowd, PLAYERS } from "./crowd.ts";
import { PIXELS_PER_CM, run } from "./evening.ts";

const COMMANDS = Number(process.env.SCARAMUCCIA_COMMANDS ?? 140);
const SEED = Number(process.env.SCARAMUCCIA_SEED ?? 1);
const ROLLS = COMMANDS / 32;

const tokenIn = (crowd) => `internals.host.seats[0].scene.tokens.contents[${crowd.pick(20)}]`;
const refereeDrops = (writes) => (crowd) => async () => {
  await crowd.dropOutAfterWrites("Gm", writes);
  await crowd.join("Gm");
};

/** One for each spell of play. Each is done before its spell, and may give what goes on during it. The network is bad in all of them, and in the first and last nothing else is. */
const MISHAPS = [
  undefined,
  async function tokensAreSpoiltAndAllLookAway(crowd) {
    const aide = crowd.tabs.get("Aide");
    await run(aide, `await ${tokenIn(crowd)}.update({ "flags.scaramuccia.condition": "{}" })`);
    await run(aide, `await ${tokenIn(crowd)}.delete()`);
    await run(aide, `await Scene.create({ name: "Elsewhere", active: true })`);
  },
  function bothGmsDrop(crowd) {
    const writes = 2 + crowd.pick(6);
    return async () => {
      for (const user of ["Gm", "Aide"]) await crowd.dropOutAfterWrites(user, writes);
      for (const user of ["Aide", "Gm"]) await crowd.join(user);
    };
  },
  async function secondTabComesAndGoes(crowd) {
    const [tab, writes] = [await crowd.secondTabOf("Gm"), 2 + crowd.pick(6)];
    return () => tab.closeAfterWrites(writes);
  },
  async function playerAndGmReload(crowd) {
    await crowd.reload(crowd.oneOf(PLAYERS));
    return () => crowd.reload("Gm");
  },
  ...[1, 2, 3, 4].map(refereeDrops),
  undefined,
];

const plain = (value) => JSON.parse(JSON.stringify(value));
/** Node and Chromium may differ in the last digit of an angle. */
const rounded = (value) =>
  JSON.parse(JSON.stringify(value, (_, each) => (typeof each === "number" ? Number(each.toFixed(9)) : each)));
const isPage = ({ documentName, error }) => documentName === "JournalEntryPage" && !error;
const isEntry = (write) =>
  isPage(write) && write.action === "create" && write.entries[0]._id.startsWith("entry");
const facesOf = (rolls) => rolls.map(({ faces }) => faces);

const readPage = (page) => JSON.parse(storedJsonOf(page)).entry;

/** The writes of each command in a spell, from its page to the next. */
function costsIn(requests) {
  const costs = [];
  for (const request of requests.filter(({ kind }) => kind !== "emit")) {
    if (isEntry(request)) costs.push({ ...readPage(request.entries[0]), writes: [] });
    // Archiving is done once in a hundred commands, for them all.
    if (isEntry(request) || !isPage(request)) costs.at(-1).writes.push(request);
  }
  return costs;
}

/** One figure goes some way, and nothing else happens. A move that goes nowhere writes no token, and costs a third. */
function isPlainMove({ command, events }) {
  const [told, ...more] = events.filter(({ type }) => type !== "change");
  return command.type === "move" && more.length === 0 && told?.note === "moved" && told.values.distance > 1;
}

/** What each tab holds and what the tokens show, at a moment of rest. */
async function takeStock({ world, tabs, journal }) {
  const read = () => {
    const { entries, battle } = internals.host.seats[0].journal;
    return JSON.stringify([entries.length, battle]);
  };
  const { origin } = paddedFrame(layoutFor(journal.battle.table));
  const shown = ({ x, y, width, flags: { scaramuccia } }) => [
    scaramuccia.figure,
    {
      // A token stands on whole pixels.
      at: [x - origin.x, y - origin.y].map((corner) => expect.closeTo(corner / PIXELS_PER_CM + width / 2, 1)),
      condition: JSON.parse(scaramuccia.condition),
    },
  ];
  return {
    truth: plain([journal.entries.length, journal.battle]),
    held: await Promise.all(
      [...tabs.values()].map(async ({ page }) => JSON.parse(await page.evaluate(read))),
    ),
    tokens: Object.fromEntries(world.stored.Scene[0].tokens.map(shown)),
    round: world.stored.Combat[0].round,
  };
}

const endings = new Map();

describe.each([
  [13, SEED],
  [14, SEED],
])("an evening on v%i, with seed %i", (generation, seed) => {
  let crowd, world, journal;
  const spells = [];

  beforeAll(async () => {
    crowd = await Crowd.gather(generation, seed);
    ({ world } = crowd);
    world.setFaults({ seed, drop: 0.04, repeat: 0.15, delay: 30, broadcastDelay: 5 });
    for (const mishap of MISHAPS) {
      const mark = world.requests.length;
      await crowd.play(COMMANDS / MISHAPS.length, await mishap?.(crowd));
      spells.push({ requests: world.requests.slice(mark), ...(await takeStock(crowd)) });
    }
    ({ journal } = crowd);
    endings.set(generation, rounded(journal.battle.figures));
  }, COMMANDS * 2000);
  afterAll(() => world?.close());

  test("it is a real battle, in which messages had to be sent again and nothing threw", () => {
    expect(journal.entries.length).toBeGreaterThanOrEqual(COMMANDS);
    expect(journal.entries.flatMap((entry) => rollsOf(entry)).length).toBeGreaterThanOrEqual(ROLLS);
    expect(new Set(journal.entries.map(({ by }) => by)).size).toBeGreaterThanOrEqual(PLAYERS.length);
    expect(world.requests.some(({ payload }) => payload?.tries > 1)).toBe(true);
    expect(crowd.sent.filter(({ outcome }) => outcome === "refereeSilent")).toEqual([]);
    // The server may refuse a write to a token that was deleted on its way. The next projection mends that.
    expect(world.errors().filter((error) => !/Token "\w+" does not exist/.test(error))).toEqual([]);
  });

  test("after each mishap all ten clients hold the server's battle, and the tokens show it", () => {
    for (const { truth, held, tokens, round } of spells) {
      const [, battle] = truth;
      expect(held).toEqual(Array(10).fill(truth));
      const figures = battle.figures.map(({ id, at, condition }) => [id, { at: [at.x, at.y], condition }]);
      expect(Object.fromEntries(figures)).toEqual(tokens);
      expect(round).toBe(battle.round);
    }
  });

  test("an accepted command is entered once, and a refused one never", () => {
    const tallies = new Map();
    function count({ by, command }, as) {
      const key = JSON.stringify([by, Object.entries(command).sort()]);
      const tally = tallies.get(key) ?? { key, entered: 0, accepted: 0 };
      tallies.set(key, { ...tally, [as]: (tally[as] ?? 0) + 1 });
    }
    for (const entry of journal.entries.slice(1)) count(entry, "entered");
    for (const sent of crowd.sent) count(sent, sent.outcome);
    const isWrong = ({ entered, accepted }) => entered !== accepted;
    expect([...tallies.values()].filter(isWrong)).toEqual([]);
    expect(new Set(journal.entries.map(({ id }) => id)).size).toBe(journal.entries.length);
  });

  test("the rules alone, given each sender's rights and the same dice, accept every entry and make the same of it", () => {
    const rules = new Game(colonial, journal.start);
    for (const entry of journal.entries) {
      const again = rules.send(entry.command, facesOf(rollsOf(entry)).flat(), crowd.rightsOf(entry.by));
      expect(rounded(again.events)).toEqual(rounded(entry.events));
    }
  });

  test("a command for another's figure, out of turn, malformed or in another's name is refused", () => {
    const forbidden = crowd.sent.filter((sent) => sent.forbidden).map(({ outcome }) => outcome);
    expect(forbidden).toEqual(expect.arrayContaining(["notYours", "malformed"]));
    expect(forbidden).not.toContain("accepted");
    expect(crowd.sent.map(({ outcome }) => outcome)).toContain("notItsMove");
  });

  test("a die is seen only once its entry is stored, on one card, and is never rolled again", () => {
    const stored = world.requests.filter(({ kind, error }) => kind === "write" && !error);
    const pages = stored.filter(isEntry);
    const posts = stored.filter(({ documentName }) => documentName === "ChatMessage");
    expect(pages.map(({ action, entries }) => [action, readPage(entries[0])])).toEqual(
      journal.entries.map((entry) => ["create", entry]),
    );

    const places = [...journal.entries.keys()].filter(
      (place) => cardOf(GAMES, journal, place)?.quiet === false,
    );
    expect(posts).toHaveLength(places.length);
    for (const place of places) {
      const entry = journal.entries[place];
      const post = posts.find(
        ({ entries }) => entries[0]._id === stableId(crowd.record._id, "card", entry.id),
      );
      const [{ flags, rolls }] = post.entries;
      const shown = JSON.parse(flags.scaramuccia.card).lines.filter(({ type }) => type === "rolled");
      expect(facesOf(shown)).toEqual(facesOf(rollsOf(entry)));
      expect(rolls).toHaveLength(shown.length);
      expect(stored.indexOf(post)).toBeGreaterThan(stored.indexOf(pages[place]));
    }
    expect(JSON.stringify(world.requests.filter(({ kind }) => kind === "emit"))).not.toContain('"faces"');
  });

  test("a command costs four writes at most", () => {
    const costs = [spells[0], spells.at(-1)].flatMap(({ requests }) => costsIn(requests));
    expect(costs.filter(({ writes }) => writes.length > 4)).toEqual([]);
  });

  test("a move sends no more bytes at the end than at the start", () => {
    const bytes = costsIn(spells.flatMap(({ requests }) => requests))
      .filter(isPlainMove)
      .map(({ writes }) => JSON.stringify(writes).length);
    const quarter = Math.ceil(bytes.length / 4);
    const [first, last] = [bytes.slice(0, quarter), bytes.slice(-quarter)].map(median);
    expect(first).toBeLessThan(4500);
    expect(last).toBeLessThan(first * 1.25);
  });

  test("a message that names the GM as its sender is judged as the player's who sent it", async () => {
    world.setFaults({});
    const { term, battle } = world.requests.findLast(({ payload }) => payload?.type === "command").payload;
    const gm = world.userId("Gm");
    const command = { type: "rewind" };
    const message = { type: "command", term, battle, id: "borrowed", tries: 1, command, by: gm, sender: gm };
    await run(crowd.tabs.get("Ann"), `game.socket.emit("system.scaramuccia", ${JSON.stringify(message)})`);
    const reply = () => world.requests.find(({ payload }) => payload?.refusal && payload.id === "borrowed");
    await expect.poll(() => reply()?.payload.refusal.code).toBe("gmOnly");
    expect(crowd.journal.has("borrowed")).toBe(false);
  });
});

test("a seed repeats the battle, whatever the timing", () => {
  expect(endings.get(13)).toHaveLength(32);
  expect(endings.get(14)).toEqual(endings.get(13));
});
