/** Foundry ignores a change of scene while its canvas loads. Each way to a battle must arrive all the same. */
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { battleOf } from "../rules/game.ts";
import { openBattle, run, startEvening, storedScene } from "./evening.ts";

const skirmish = battleOf(colonial, { red: { a: ["private", 10, 10] }, blue: { foe: ["private", 60, 10] } });
const MAP = `<svg xmlns="http://www.w3.org/2000/svg" width="10" height="10"/>`;

describe.each([
  [13, []],
  [14, ["loadingOutlastsCanvasReady"]],
])("while the canvas loads on v%i, with the doubts %j", (generation, doubts) => {
  let world, gm, ann;
  let maps = 0;

  beforeAll(async () => {
    world = await startEvening(generation, { doubts });
    [gm, ann] = [await world.join("Gm"), await world.join("Ann")];
    await openBattle(world, gm, skirmish);
  });
  afterEach(async () => {
    await world.settled();
    expect(world.errors()).toEqual([]);
  });
  afterAll(() => world.close());

  const viewed = (tab) => run(tab, "return canvas.ready && !canvas.loading && canvas.scene.id");

  /** Has a tab view a scene whose picture does not arrive. Returns a function that lets it arrive. */
  async function loadSlowly(tab) {
    const src = `slow-${++maps}.svg`;
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await tab.page.route(`**/${src}`, (route) =>
      released.then(() => route.fulfill({ contentType: "image/svg+xml", body: MAP })),
    );
    const background = { src };
    const picture = generation < 14 ? { background } : { levels: [{ name: src, background }] };
    const id = await run(gm, `return (await Scene.create(${JSON.stringify({ name: src, ...picture })})).id`);
    await world.settled();
    await run(tab, `void game.scenes.get("${id}").view()`);
    return release;
  }

  test("a battle that the GM opens is reached by the GM and by a player", async () => {
    const before = storedScene(world)._id;
    const release = await loadSlowly(gm);
    await gm.page.evaluate((start) => void internals.host.open(start), skirmish);
    await gm.page.waitForFunction("internals.host.seats.length === 2");
    release();
    const opened = await run(gm, "return internals.host.seats.at(-1).sceneId");
    expect(opened).not.toBe(before);
    for (const tab of [gm, ann]) await expect.poll(() => viewed(tab)).toBe(opened);
    expect(gm.notifications).toEqual([]);
  });

  test("a player whose own canvas is slow follows to the battle", async () => {
    const release = await loadSlowly(ann);
    await gm.page.evaluate(async (start) => void (await internals.host.open(start)), skirmish);
    const opened = await viewed(gm);
    await ann.page.waitForFunction((id) => game.scenes.get(id)?.active, opened);
    release();
    await expect.poll(() => viewed(ann)).toBe(opened);
  });

  test("of two battles that a user turns to, the later is shown", async () => {
    const release = await loadSlowly(ann);
    await run(ann, "for (const place of [0, 1]) void internals.host.turnTo(internals.host.seats[place])");
    release();
    const later = await run(ann, "return internals.host.seats[1].sceneId");
    await expect.poll(() => viewed(ann)).toBe(later);
  });

  test("an imported scenario is reached", async () => {
    const release = await loadSlowly(gm);
    await run(gm, `await (await game.packs.get("scaramuccia.scenarios").getDocuments())[0].import()`);
    release();
    const imported = await run(gm, "return internals.host.seats[3].sceneId");
    for (const tab of [gm, ann]) await expect.poll(() => viewed(tab)).toBe(imported);
    expect(gm.notifications.filter(({ type }) => type === "warning")).toEqual([]);
  });
});
