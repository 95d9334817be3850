import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { act, battleOf, move } from "../rules/game.ts";
import {
  battleIn,
  entering,
  entriesIn,
  figureIn,
  GENERATIONS,
  openBattle,
  run,
  send,
  startEvening,
  statusesIn,
  storedToken,
  writesSince,
} from "./evening.ts";

const BATTLE = battleOf(
  colonial,
  {
    red: { ann: ["private", 10, 10] },
    red2: { bob: ["private", 10, 20] },
    blue: { foe: ["private", 30, 15], other: ["private", 90, 90], third: ["private", 90, 120] },
  },
  { sides: { red2: { id: "red" } } },
);

/** A hit, a serious wound, and its moves down. */
const WOUND = [
  [10, 9],
  [10, 3],
  [6, 2],
];

describe.each(GENERATIONS)("the referee on v%i", (generation) => {
  let world, gm, ann, bob;
  const join = (user) => world.join(user, { canvas: false });
  const isReferee = (tab) => run(tab, "return internals.host.isReferee");
  const cards = () => world.stored.ChatMessage.length;

  async function rejoin() {
    gm = await join("Gm");
    await gm.page.waitForFunction("internals.host.isReferee");
    await world.settled();
  }

  beforeAll(async () => {
    world = await startEvening(generation);
    [ann, bob] = [await join("Ann"), await join("Bob")];
    await rejoin();
  });
  beforeEach(() => openBattle(world, gm, BATTLE, { players: { red: "Ann", red2: "Bob" }, dice: [] }));
  afterEach(() => expect(world.errors()).toEqual([]));
  afterAll(() => world.close());

  test("two wounds in the same instant both count", async () => {
    await gm.loadDice(...WOUND, ...WOUND);
    await entering(
      world,
      ann,
      () => Promise.all([send(ann, act("fire", "ann", "foe")), send(bob, act("fire", "bob", "foe"))]),
      2,
    );
    const wounds = (await entriesIn(bob))
      .flatMap(({ events }) => events)
      .filter(({ outcome }) => outcome === "serious");
    expect(wounds).toHaveLength(2);
    // A second serious wound kills.
    expect((await figureIn(bob, "foe")).presence).toBe("casualty");
  });

  test("a command for another's figure, out of turn or malformed is refused, and nothing is written", async () => {
    const mark = world.requests.length;
    expect(await send(ann, move("bob", [[12, 20]]))).toBe("notYours");
    expect(await send(ann, { ...move("bob", [[12, 20]]), sender: bob.userId })).toBe("malformed");
    expect(await send(ann, { type: "move", moves: "all" })).toBe("malformed");
    expect(await send(ann, { type: "finish" })).toBe("gmOnly");
    expect(await send(gm, move("foe", [[32, 15]]))).toBe("notItsMove");
    expect(writesSince(world, mark)).toEqual([]);
  });

  test("owning one of a squad's actors commands the squad, and a new player takes it from the old", async () => {
    const actor = storedToken(world, "bob").actorId;
    await run(gm, `await game.actors.get("${actor}").update({ ownership: { "${ann.userId}": 3 } })`);
    expect(await send(ann, move("bob", [[12, 20]]))).toBeUndefined();

    await send(gm, { type: "assign", squads: ["red"], player: bob.userId });
    expect(await send(ann, move("ann", [[12, 10]]))).toBe("notYours");
    expect(await send(bob, move("ann", [[12, 10]]))).toBeUndefined();
  });

  test("lost, late and repeated messages leave each command carried out once, in order", async () => {
    world.setFaults({ seed: 3, drop: 0.25, repeat: 0.5, delay: 30, broadcastDelay: 10 });
    const walk = (tab, id, y) => Promise.all([11, 12, 13, 14].map((x) => send(tab, move(id, [[x, y]]))));
    const refusals = await Promise.all([walk(ann, "ann", 10), walk(bob, "bob", 20)]);
    world.setFaults({});
    await world.settled();

    expect(refusals.flat()).toEqual(Array(8).fill(undefined));
    expect(await entriesIn(gm)).toHaveLength(9);
    for (const id of ["ann", "bob"]) expect((await figureIn(ann, id)).condition.stride.used).toBe(4);
  });

  test("with no GM a shot is refused before any die, and nothing happens when the GM returns", async () => {
    await gm.close();
    await world.settled();
    const mark = world.requests.length;
    expect(await send(ann, act("fire", "ann", "foe"))).toBe("noReferee");
    expect(writesSince(world, mark)).toEqual([]);
    expect(await ann.page.locator(".sc-foundry-absent").textContent()).toContain("No GM is connected");

    await rejoin();
    expect(writesSince(world, mark)).toEqual(["update Setting"]);
  });

  test.each([1, 2])(
    "a referee that stops after %i of a shot's writes has it finished by the next, once",
    async (writes) => {
      const before = cards();
      await gm.loadDice(...WOUND);
      const closed = gm.closeAfterWrites(writes);
      expect(await send(ann, act("fire", "ann", "foe"))).toBeUndefined();
      await closed;
      await rejoin();

      expect(await entriesIn(gm)).toHaveLength(2);
      expect(cards()).toBe(before + 1);
      expect(JSON.parse(storedToken(world, "foe").flags.scaramuccia.condition).wounds).toBe(1);
    },
  );

  test("a GM, an assistant and the GM's second tab give one result, one card and one marker", async () => {
    const [aide, second] = [await join("Aide"), await join("Gm")];
    await world.settled();
    expect(await Promise.all([gm, aide, second].map(isReferee))).toEqual([false, false, true]);

    const before = cards();
    await second.loadDice(...WOUND);
    await entering(world, gm, () => send(aide, act("fire", "ann", "foe")));
    expect(cards()).toBe(before + 1);
    for (const tab of [gm, aide, second, ann]) expect(await statusesIn(tab, "ann")).toEqual(["unloaded"]);

    // Nobody is told that this tab has closed, since its user is still there.
    await second.close();
    expect(await send(bob, move("bob", [[12, 20]]))).toBeUndefined();
    expect(await isReferee(gm)).toBe(true);

    await gm.close();
    expect(await send(bob, move("bob", [[14, 20]]))).toBeUndefined();
    expect(await battleIn(bob)).toEqual(await battleIn(aide));
    await aide.close();
    await rejoin();
  });

  test("a card that another referee posts in the same instant is one card, and no fault", async () => {
    const before = cards();
    await run(
      gm,
      `const { create } = ChatMessage.implementation;
      ChatMessage.implementation.create = async function (...card) {
        this.create = create;
        await this.create(...card);
        return this.create(...card);
      };`,
    );
    await gm.loadDice(...WOUND);
    await entering(world, gm, () => send(ann, act("fire", "ann", "foe")));
    expect(world.requests.filter(({ error }) => error).at(-1).documentName).toBe("ChatMessage");
    expect(cards()).toBe(before + 1);
  });

  test("a GM who looks at another scene still referees", async () => {
    await gm.close();
    gm = await world.join("Gm");
    await run(gm, `await (await Scene.create({ name: "Elsewhere", active: false })).view()`);
    await entering(world, ann, () => send(ann, move("ann", [[15, 10]])));
    expect(await run(gm, "return [canvas.scene.name, internals.host.seat]")).toEqual([
      "Elsewhere",
      undefined,
    ]);
    expect(storedToken(world, "ann").x).toBe(1350);
    await gm.close();
    await rejoin();
  });

  test("a copy of a record is a battle of its own, on a scene of its own", async () => {
    await run(
      gm,
      `
      const copy = await JournalEntry.create(game.journal.get(internals.host.seat.id).toObject());
      const seat = internals.host.seats.find(({ id }) => id === copy.id);
      await internals.host.turnTo(seat);
      await seat.send(${JSON.stringify(move("ann", [[15, 10]]))});`,
    );
    await world.settled();
    const places = world.stored.Scene.slice(-2).map(({ tokens }) => tokens[0].x);
    expect(places).toEqual([1150, 1350]);
  });

  test("a battle of a newer version is refused with the reason, and left untouched", async () => {
    await gm.close();
    const record = world.stored.JournalEntry.at(-1);
    const { scaramuccia } = record.pages[0].flags;
    scaramuccia.kept = JSON.stringify({ ...JSON.parse(scaramuccia.kept), version: 99 });
    storedToken(world, "ann").x = 0;
    const before = structuredClone({ ...world.stored, Setting: [] });
    await rejoin();

    expect(await run(gm, `return internals.host.seats.some(({ id }) => id === "${record._id}")`)).toBe(false);
    await expect.poll(() => gm.page.locator(".sc-damaged").innerText()).toMatch(/left untouched.*version 99/);
    expect({ ...world.stored, Setting: [] }).toEqual(before);
  });
});
