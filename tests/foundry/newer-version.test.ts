import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { battleOf } from "../rules/game.ts";
import { openBattle, run, send, startEvening, storedToken } from "./evening.ts";
import { openSheet } from "./sheet.ts";

const BATTLE = battleOf(colonial, { red: { ann: ["private", 10, 10] }, blue: { foe: ["private", 30, 15] } });
const WORLD_STORE = `json:${JSON.stringify({ version: 99, values: { houseRules: "new" } })}`;

describe("what a newer version stored", () => {
  let world, gm;
  const actorOf = (figure) =>
    world.stored.Actor.find(({ _id }) => _id === storedToken(world, figure).actorId);
  const newer = () => [storedToken(world, "ann"), world.stored.Combat[0], actorOf("ann"), actorOf("foe")];

  beforeAll(async () => {
    world = await startEvening(14);
    gm = await world.join("Gm", { canvas: false });
    await openBattle(world, gm, BATTLE);
    await run(gm, `await game.settings.set("scaramuccia", "shelf", ${JSON.stringify(WORLD_STORE)});`);
    await gm.close();

    storedToken(world, "ann").flags.scaramuccia.version = 99;
    world.stored.Combat[0].system.version = 99;
    actorOf("ann").system.version = 99;
    actorOf("foe").items[0].system.version = 99;
    gm = await world.join("Gm", { canvas: false });
    await gm.page.waitForFunction("internals.host.isReferee");
    await world.settled();
  });
  afterEach(() => expect(world.errors()).toEqual([]));
  afterAll(() => world.close());

  test("a token, a combat, an actor and an Item are left as they are while the battle goes on", async () => {
    const before = structuredClone(newer());
    for (const figure of ["ann", "foe"])
      expect(await send(gm, { type: "set", figure, changes: { name: "Hook" } })).toBeUndefined();
    expect(await send(gm, { type: "begin" })).toBeUndefined();
    await world.settled();

    expect(storedToken(world, "foe").name).toMatch("Hook");
    expect(newer()).toEqual(before);
  });

  test("a sheet gives the reason, and no control", async () => {
    const [ann, foe] = ["ann", "foe"].map((figure) => `game.actors.get("${actorOf(figure)._id}")`);
    for (const document of [ann, foe, `${foe}.items.get("${actorOf("foe").items[0]._id}")`]) {
      const sheet = (await openSheet(gm, document)).locator(".sc-sheet");
      expect(await sheet.getByRole("alert").textContent()).toMatch("version 99");
      expect(await sheet.locator("input, select").count()).toBe(0);
    }
  });

  test("a setting refuses a write", async () => {
    await expect(run(gm, `await internals.host.worldStore.set("houseRules", null);`)).rejects.toThrow(
      "newer",
    );
    expect(await run(gm, `return game.settings.get("scaramuccia", "shelf");`)).toBe(WORLD_STORE);
  });
});
