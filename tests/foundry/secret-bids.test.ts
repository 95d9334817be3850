import { createHash } from "node:crypto";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { answerTo } from "../../src/rules/commands/command.ts";
import { fightAll, hero, skirmish } from "../rules/heroic/skirmish.ts";
import { battleIn, entriesIn, openBattle, run, send, startEvening } from "./evening.ts";

/** Nobody can wound, so the fight ends with its duel. */
const CHAMPION = hero({ might: 3, strength: 1, defence: 10 });
const DUEL = skirmish("fight", {
  red: { ann: [CHAMPION, 50, 50] },
  blue: { bob: [CHAMPION, 52.5, 50] },
}).battle;

const SECRET = /\d+:[\da-f]{32}/g;
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

describe("H26 between two players, with Ann's 4 against Bob's 5", () => {
  let world, gm, ann, bob, mark;
  const join = (user) => world.join(user, { canvas: false });
  const button = (tab, which) => tab.page.locator(`#combat .sc-question ${which}`);
  const asked = async () => (await battleIn(gm)).pending?.question;
  const awaitQuestion = (kind, figure) => expect.poll(asked).toMatchObject({ kind, figure });
  const answer = async (tab, text) => send(tab, answerTo((await battleIn(gm)).pending, text));

  async function bothWantToSpend() {
    await button(ann, '[value="might:ann"]').click();
    await button(bob, '[value="might:bob"]').click();
    await awaitQuestion("seal", "ann");
  }

  /** The winner, the Might that each spent, and whose bids were false. */
  async function outcome() {
    await expect.poll(asked).toBeUndefined();
    await world.settled();
    const events = (await entriesIn(ann)).flatMap((entry) => entry.events);
    return {
      winner: events.find(({ note }) => note === "winsDuel").values.winners[0].figure,
      spent: (await battleIn(ann)).figures.map(({ condition }) => condition.mightSpent),
      caught: events.filter(({ note }) => note === "falseBid").map(({ figure }) => figure),
    };
  }

  beforeAll(async () => {
    world = await startEvening(13);
    [gm, ann, bob] = [await join("Gm"), await join("Ann"), await join("Bob")];
  });
  beforeEach(async () => {
    await openBattle(world, gm, DUEL, { players: { red: "Ann", blue: "Bob" } });
    mark = world.requests.length;
    await gm.loadDice([6, 4], [6, 5]);
    expect(await send(ann, fightAll)).toBeUndefined();
  });
  afterEach(() => expect(world.errors()).toEqual([]));
  afterAll(() => world.close());

  test("no message or document holds a bid until both are sealed, and a reload loses neither choice nor bid", async () => {
    await bothWantToSpend();
    // A plain-http host has none.
    await run(ann, `Object.defineProperty(crypto, "subtle", { value: undefined })`);
    await button(ann, '[name="bid"][value="2"]').click();
    await awaitQuestion("seal", "bob");
    await Promise.all([ann.reload(), bob.reload()]);
    await world.settled();

    const seal = (await entriesIn(gm)).at(-1).command.answer;
    const kept = (tab) => run(tab, "return JSON.stringify(localStorage)");
    const [secret] = (await kept(ann)).match(SECRET);
    expect([secret[0], sha256(secret)]).toEqual(["2", seal]);
    expect([JSON.stringify(world.stored), await kept(gm), await kept(bob)].join()).not.toMatch(SECRET);
    expect((await battleIn(gm)).figures.map(({ condition }) => condition.mightSpent)).toEqual([0, 0]);

    await button(bob, '[name="bid"][value="1"]').click();
    expect(await outcome()).toEqual({ winner: "ann", spent: [2, 1], caught: [] });

    const sent = world.requests.slice(mark);
    const answers = (await entriesIn(gm)).slice(-4).map(({ command }) => command.answer);
    expect(answers.slice(2).map(sha256)).toEqual(answers.slice(0, 2));
    const bothSealed = sent.findIndex(
      (each) => each.kind === "write" && JSON.stringify(each).includes(answers[1]),
    );
    expect(bothSealed).toBeGreaterThan(0);
    expect(JSON.stringify(sent.slice(0, bothSealed + 1))).not.toMatch(SECRET);
    expect(new Set(JSON.stringify(sent).match(SECRET))).toEqual(new Set(answers.slice(2)));
  });

  test("the GM rewinds past the revealed bids, and a player bids afresh", async () => {
    await bothWantToSpend();
    await button(ann, '[name="bid"][value="2"]').click();
    await button(bob, '[name="bid"][value="1"]').click();
    await outcome();
    for (const [kind, figure] of [
      ["reveal", "bob"],
      ["reveal", "ann"],
      ["seal", "bob"],
    ]) {
      await send(gm, { type: "rewind" });
      await world.settled();
      expect(await asked()).toMatchObject({ kind, figure });
      if (kind === "reveal") await button({ ann, bob }[figure], '[name="reveal"]').waitFor();
    }
    await button(bob, '[name="bid"][value="3"]').click();
    expect((await outcome()).spent).toEqual([2, 3]);
  });

  test("a bid that is called for during a pause is revealed when the pause ends", async () => {
    const pause = (paused) => run(gm, `game.togglePause(${paused}, { broadcast: true })`);
    await bothWantToSpend();
    await button(ann, '[name="bid"][value="2"]').click();
    await awaitQuestion("seal", "bob");
    await pause(true);
    await button(gm, '[name="bid"][value="1"]').click();
    await awaitQuestion("reveal", "ann");
    await pause(false);
    expect(await outcome()).toEqual({ winner: "ann", spent: [2, 1], caught: [] });
  });

  test("a player who reveals another bid than the one sealed is caught, loses and pays 1", async () => {
    await bothWantToSpend();
    await button(ann, '[name="bid"][value="2"]').click();
    await awaitQuestion("seal", "bob");
    expect(await answer(ann, sha256("1:salt"))).toBe("notYourQuestion");
    expect(await answer(bob, sha256("1:salt"))).toBeUndefined();
    await awaitQuestion("reveal", "bob");
    expect(await answer(bob, "3:salt")).toBeUndefined();
    expect(await outcome()).toEqual({ winner: "ann", spent: [2, 1], caught: ["bob"] });
  });

  test("the GM chooses and bids for a player who has left", async () => {
    await bob.close();
    await button(ann, '[value="might:ann"]').click();
    await button(gm, '[value="might:bob"]').click();
    await button(ann, '[name="bid"][value="2"]').click();
    await awaitQuestion("seal", "bob");
    await button(gm, '[name="bid"][value="3"]').click();
    expect(await outcome()).toEqual({ winner: "bob", spent: [2, 3], caught: [] });
  });

  test("the GM gives up a sealed bid whose secret left with its player", async () => {
    bob = await join("Bob");
    await bothWantToSpend();
    await button(ann, '[name="bid"][value="2"]').click();
    await awaitQuestion("seal", "bob");
    await ann.close();
    await button(bob, '[name="bid"][value="1"]').click();
    await awaitQuestion("reveal", "ann");
    await button(gm, '[name="forfeit"]').click();
    ann = await join("Ann");
    expect(await outcome()).toEqual({ winner: "bob", spent: [1, 1], caught: ["ann"] });
  });
});
