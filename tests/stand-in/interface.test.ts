import { afterAll, beforeAll, expect, test } from "vitest";
import { layTable, run, startFixture } from "./fixture-world.ts";
import type { Tab } from "./tab.ts";
import type { World } from "./world.ts";

let world: World, gm: Tab;

beforeAll(async () => {
  world = await startFixture(14);
  gm = await world.join("Gm");
  await layTable(gm);
  await world.settled();
});
afterAll(() => world.close());

test("a right click opens a token's HUD and a double click its sheet", async () => {
  const { x, y } = await gm.clientPoint({ x: 120, y: 120 });
  await gm.page.mouse.click(x, y, { button: "right" });
  await world.settled();
  expect(await gm.page.locator("#token-hud [data-status-id=dead]").count()).toBe(1);
  await gm.page.mouse.dblclick(x, y);
  await world.settled();
  expect(await gm.page.locator(".window-title").allTextContents()).toEqual(["Pawn: Mine"]);
  await gm.page.keyboard.press("Escape");
});

test("a tool added by the hook is pressed like a button", async () => {
  await run(
    gm,
    `Hooks.once("getSceneControlButtons", ({ tokens }) => {
      tokens.tools.ring = { name: "ring", title: "Ring", order: 2, button: true, onChange: () => ui.notifications.info("Rung") };
    });
    await ui.controls.render({ reset: true })`,
  );
  await gm.page.getByRole("button", { name: "Ring" }).click();
  await expect.poll(() => gm.notifications.at(-1)).toEqual({ type: "info", message: "Rung" });
});

test("the tracker follows the combat", async () => {
  await run(
    gm,
    `const combat = await Combat.create({ scene: canvas.scene.id, active: true, combatants: [{ name: "Red" }] });
    await combat.update({ round: 2 })`,
  );
  await world.settled();
  expect(await gm.page.locator("#combat").textContent()).toBe("Round 2Red");
});

test("a journal's sheet follows its pages", async () => {
  await run(
    gm,
    `const entry = await JournalEntry.create({ name: "Log" });
    await entry.sheet.render({ force: true });
    await entry.createEmbeddedDocuments("JournalEntryPage", [{ name: "One", "text.content": "<p>Dawn</p>" }])`,
  );
  await world.settled();
  expect(await gm.page.locator(".journal-entry-page p").allTextContents()).toEqual(["Dawn"]);
});

test("an upload needs its folder, and can then be a texture", async () => {
  const upload = `const { FilePicker } = foundry.applications.apps;
    const file = new File(['<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>'], "a map.svg", { type: "image/svg+xml" });
    const stored = await FilePicker.implementation.upload("data", "worlds/stand-in/maps", file);
    return stored && (await foundry.canvas.loadTexture(stored.path)).width`;
  expect(await run(gm, upload)).toBe(false);
  await run(gm, `await foundry.applications.apps.FilePicker.createDirectory("data", "worlds/stand-in/maps")`);
  expect(await run(gm, upload)).toBe(30);
});

test("a die of the system's own survives being stored", async () => {
  await gm.loadDice([3, 2]);
  const revived = await run(
    gm,
    `
    CONFIG.Dice.terms.t = class Third extends foundry.dice.terms.Die {
      static DENOMINATION = "t";
      constructor(data) { super({ ...data, faces: 3 }); }
    };
    const roll = Roll.fromJSON(JSON.stringify(await new Roll("1dt").evaluate()));
    return [roll.dice[0].constructor.name, roll.formula, roll.total]`,
  );
  expect(revived).toEqual(["Third", "1dt", 2]);
});

test("a change of grid redraws the scene with its tokens", async () => {
  await run(gm, `await canvas.scene.update({ "grid.size": 50 })`);
  await world.settled();
  expect(await run(gm, "return canvas.tokens.placeables.map(({ w }) => w)")).toEqual([100, 100, 100]);
  expect(world.errors()).toEqual([]);
});
