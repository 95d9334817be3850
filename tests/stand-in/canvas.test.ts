import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { closeUserConfig, layTable, run, startFixture } from "./fixture-world.ts";
import type { Tab } from "./tab.ts";
import type { World } from "./world.ts";

describe.each([13, 14] as const)("the canvas on v%i", (generation) => {
  let world: World, gm: Tab, ann: Tab;
  const moves = async () => {
    await world.settled();
    return run(gm, "return seen.moves");
  };

  beforeAll(async () => {
    world = await startFixture(generation);
    gm = await world.join("Gm", { canvas: false });
    await layTable(gm);
    ann = await world.join("Ann");
    await closeUserConfig(ann);
  });
  beforeEach(async () => {
    await run(
      gm,
      `const { tokens } = game.scenes.active;
      await tokens.getName("a").update({ x: 80, y: 80 });
      await tokens.getName("b").update({ x: 80, y: 280 });
      seen.moves = []`,
    );
    await world.settled();
    await run(ann, "canvas.tokens.releaseAll()");
  });
  afterEach(() => {
    expect(world.errors()).toEqual([]);
  });
  afterAll(() => world.close());

  test("the hooks of start-up come in order", async () => {
    expect(await run(ann, "return seen.hooks")).toEqual([
      "init",
      "i18nInit",
      "setup",
      "canvasReady",
      "ready",
    ]);
  });

  test("a drag is measured along its waypoints, and turns the token", async () => {
    await ann.drag({ x: 120, y: 120 }, { x: 240, y: 280 }, { x: 320, y: 280 });
    expect(await moves()).toEqual([["a", "dragging", 7]]);
    expect(await run(gm, `return game.scenes.active.tokens.getName("a").rotation`)).toBe(270);
  });

  test("the ruler shows the distance until the drag is cancelled", async () => {
    const [from, to] = [await ann.clientPoint({ x: 120, y: 120 }), await ann.clientPoint({ x: 240, y: 280 })];
    await ann.page.mouse.move(from.x, from.y);
    await ann.page.mouse.down();
    await ann.page.mouse.move(to.x, to.y);
    await world.settled();
    expect(await ann.page.locator(".waypoint-label").allTextContents()).toEqual(["5 cm"]);
    await ann.page.mouse.click(to.x, to.y, { button: "right" });
    await ann.page.mouse.up();
    expect(await moves()).toEqual([]);
    expect(await ann.page.locator(".waypoint-label").count()).toBe(0);
  });

  test("tokens selected with a box move in one request", async () => {
    const before = world.requests.length;
    await ann.drag({ x: 20, y: 20 }, { x: 400, y: 780 });
    await ann.drag({ x: 120, y: 120 }, { x: 280, y: 120 });
    expect(await moves()).toEqual([
      ["a", "dragging", 4],
      ["b", "dragging", 4],
    ]);
    expect(world.requests.length - before).toBe(1);
  });

  test("a veto stops one token of a keyboard move", async () => {
    await run(
      ann,
      `await canvas.scene.tokens.getName("b").setFlag("fixture", "pinned", true);
      for (const token of canvas.tokens.ownedTokens) token.control({ releaseOthers: false })`,
    );
    await ann.page.keyboard.press("ArrowDown");
    expect(await moves()).toEqual([["a", "keyboard", 1]]);
  });

  test("a player cannot drag another's token", async () => {
    await ann.drag({ x: 120, y: 720 }, { x: 320, y: 720 });
    expect(await moves()).toEqual([]);
  });

  test("a wall stops a token's centre", async () => {
    await run(gm, `await game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [602, 0, 602, 800] }])`);
    await world.settled();
    await ann.drag({ x: 120, y: 120 }, { x: 720, y: 120 });
    expect(await moves()).toEqual([["a", "dragging", 12]]);
  });
});
