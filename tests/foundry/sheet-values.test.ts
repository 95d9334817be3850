import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import system from "../../system.json" with { type: "json" };
import { battleOf } from "../rules/game.ts";
import { figureIn, GENERATIONS, openBattle, run, startEvening, token } from "./evening.ts";
import { imported, NO_VALUE, openSheet, shownOn, type } from "./sheet.ts";

const TYPES = ["Actor", "Item"].flatMap((name) =>
  Object.keys(system.documentTypes[name]).map((kind) => [name, kind]),
);

describe.each(GENERATIONS)("values on sheets in v%i", (generation) => {
  let world, gm;

  beforeAll(async () => {
    world = await startEvening(generation);
    gm = await world.join("Gm", { canvas: false });
  });
  afterEach(async () => {
    await world.settled();
    expect(world.errors()).toEqual([]);
  });
  afterAll(() => world.close());

  test.each(TYPES)("a new %s of type %s shows no missing value, under any rules", async (name, kind) => {
    for (const { id } of GAMES.rulesets) {
      const data = JSON.stringify({ name: "New", type: kind, system: { ruleset: id } });
      const sheet = await openSheet(gm, `(await ${name}.create(${data}))`);
      expect(await shownOn(sheet), id).not.toMatch(NO_VALUE);
    }
  });

  test("no Actor or Item of our packs shows a missing value", async () => {
    const uuids = await run(
      gm,
      `const packs = game.packs.filter(({ documentName }) => ["Actor", "Item"].includes(documentName));
      return (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat().map(({ uuid }) => uuid);`,
    );
    expect(uuids.length).toBeGreaterThan(20);
    for (const uuid of uuids)
      expect(await shownOn(await openSheet(gm, `(await fromUuid("${uuid}"))`)), uuid).not.toMatch(NO_VALUE);
  });

  test("a length is typed in any unit, and shown in centimetres", async () => {
    const data = JSON.stringify({ name: "Scout", type: "figure", system: { ruleset: "heroic" } });
    const sheet = await openSheet(gm, `(await Actor.create(${data}))`);
    for (const [label, typed, shown] of [
      ["Base (cm)", "32 mm", "3.2"],
      ["Move (cm)", '5"', "12.7"],
    ]) {
      await type(sheet, label, typed);
      await expect.poll(() => sheet.getByLabel(label, { exact: true }).inputValue()).toBe(shown);
    }
  });

  async function expectPointsToComeAndGo(sheet, stored) {
    expect(await sheet.getByLabel("Points", { exact: true }).inputValue()).toBe("");
    await type(sheet, "Points", "12,5");
    await expect.poll(stored).toBe(12.5);
    await world.settled();
    await type(sheet, "Points", " ");
    await expect.poll(stored).toBe(null);
  }

  test("a colonial Actor has no points until some are typed, and they can be rubbed out", async () => {
    const actor = await imported(gm, "colonial-figures", "Private");
    await expectPointsToComeAndGo(await openSheet(gm, actor), () => run(gm, `return ${actor}.system.points`));
  });

  test("so has a figure in a battle", async () => {
    const squads = { red: { a: ["private", 10, 10] }, blue: { foe: ["warrior", 60, 10] } };
    await openBattle(world, gm, battleOf(colonial, squads), { dice: [] });
    const sheet = await openSheet(gm, `${token("a")}.actor`);
    await expectPointsToComeAndGo(sheet, async () => (await figureIn(gm, "a")).points);
  });
});
