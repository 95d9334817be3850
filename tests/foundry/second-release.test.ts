import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { inProject } from "../../scripts/project.ts";
import { troopOf } from "../../src/foundry/data/troop.ts";
import { answerTo } from "../../src/rules/commands/command.ts";
import { battleIn, entriesIn, GENERATIONS, run, send, startEvening } from "./evening.ts";

/** A world with Actors of version 1, two unlinked tokens that override terror, and a battle waiting for dice. */
const WORLD = JSON.parse(readFileSync(inProject("tests/formats/second-release/world.json"), "utf8"));

const actor = (name) => `game.actors.find(({ name }) => name === "${name}")`;
const loose = (name) =>
  `game.scenes.find(({ name }) => name === "Loose").tokens.find(({ name }) => name === "${name}").actor`;

async function rulesOf(tab, code) {
  const data = await run(tab, `return ${code}.toObject();`);
  const { rules = [] } = troopOf({ toObject: () => data }).troop;
  return rules.map(({ name }) => name.split(".").at(-1));
}

async function pressOnSheet(tab, code, action, place) {
  await run(tab, `await ${code}.sheet.render({ force: true });`);
  await tab.page.locator(`[data-action="${action}"][data-place="${place}"]`).click();
}

describe.each(GENERATIONS)("a world of the second release, on v%i", (generation) => {
  async function open() {
    const world = await startEvening(generation, { stored: WORLD });
    onTestFinished(() => world.close());
    const gm = await world.join("Gm");
    await world.settled();
    return { world, gm };
  }

  test("plays on from its open question, and opens again with new entries after the old", async () => {
    const { world, gm } = await open();
    const [{ pending }, { length }] = [await battleIn(gm), await entriesIn(gm)];
    for (const command of [
      answerTo(pending, "1 1"),
      { type: "set", figure: "wraith", changes: { rules: [] } },
    ])
      expect(await send(gm, command)).toBeUndefined();
    await world.settled();
    await gm.reload();
    expect(await entriesIn(gm)).toHaveLength(length + 2);
    expect(await rulesOf(gm, actor("wraith"))).toEqual([]);
    expect(await rulesOf(gm, actor("wight"))).toEqual(["onFoot", "terror"]);
    expect(world.errors()).toEqual([]);
  });

  test("keeps terror on Actors and unlinked tokens, where it outlasts a change of other rules, and can be removed for good", async () => {
    const { world, gm } = await open();
    const all = () =>
      Promise.all(
        [actor("Old wraith"), loose("Calmed"), actor("Old man"), loose("Roused")].map((code) =>
          rulesOf(gm, code),
        ),
      );
    const before = [["marksman", "terror"], ["marksman"], [], ["terror"]];
    expect(await all()).toEqual(before);

    await pressOnSheet(gm, loose("Roused"), "removeRule", 0);
    await expect.poll(all).toEqual([...before.slice(0, 3), []]);
    await world.settled();
    await gm.reload();
    expect(await all()).toEqual([...before.slice(0, 3), []]);

    for (const left of [["terror"], []]) {
      await pressOnSheet(gm, actor("Old wraith"), "removeRule", 0);
      await expect.poll(all).toEqual([left, [], [], []]);
      await world.settled();
      await gm.reload();
      expect(await all()).toEqual([left, [], [], []]);
    }
    expect(world.errors()).toEqual([]);
  });
});
