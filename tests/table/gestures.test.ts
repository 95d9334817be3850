import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { D10 } from "../../src/rules/dice/die.ts";
import { rollsOf } from "../rules/game.ts";
import { useTable } from "./practice-table.ts";

const table = useTable();
const battle = GAMES.openScenario("patrol");
const placeOf = (id) => battle.figures.find((figure) => figure.id === id).at;
const cameraOf = async ({ page }) => JSON.parse(await page.locator("#table").getAttribute("data-camera"));

describe("gestures on the practice table", () => {
  test("a first visit is greeted, and then told each next step", async () => {
    const visit = await table.visit({ language: "es" });
    await visit.press("hotSeat");
    await expect.poll(() => visit.text(".coach")).toContain("Paso 1 de 4");
    await visit.click("patrol-4");
    await expect.poll(() => visit.text(".coach")).toContain("Arrastra una miniatura");
    await visit.accepted(() => visit.drag("patrol-4", { x: 33, y: 30 }));
    await expect.poll(() => visit.text(".coach")).toContain("Paso 3 de 4");
    expect(visit.errors).toEqual([]);
    await visit.close();
  });

  test("a corner is measured along both legs, a lasso moves a group in one command, and the tape runs from edge to edge", async () => {
    const visit = await table.visit({ battle });
    await visit.press("begin");
    const { x, y } = placeOf("patrol-4");
    await visit.accepted(() => visit.drag("patrol-4", { x: x + 6, y }, { x: x + 6, y: y + 4 }));
    expect((await visit.figure("patrol-4")).condition.stride.used).toBeCloseTo(10, 0);

    await visit.page.keyboard.down("Shift");
    await visit.drag({ x: 26, y: 31.6 }, { x: 31, y: 41 });
    await visit.page.keyboard.up("Shift");
    const { command } = await visit.accepted(() => visit.drag("patrol-5", { x: 30.5, y: 33.5 }));
    expect(command.moves.map(({ figure }) => figure).sort()).toEqual(["patrol-5", "patrol-6", "patrol-7"]);

    // Their centres are 3.5 cm apart, and their bases 2.5 cm across.
    await visit.page.keyboard.press("m");
    await visit.drag("patrol-2", "patrol-3");
    await expect.poll(() => visit.text(".sc-tip")).toBe("1 cm");
    await visit.close();
  });

  test("fingers drag a figure, pinch to zoom, and tap once for the odds and again to fire", async () => {
    const visit = await table.visit({ battle, hasTouch: true });
    const screen = await visit.page.context().newCDPSession(visit.page);
    const swipe = async (from, to) => {
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: from });
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: to });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const tap = async (id) => {
      const { x, y } = await visit.onScreen(id);
      await visit.page.touchscreen.tap(x, y);
    };
    await visit.press("begin");
    const [from, to] = [await visit.onScreen("patrol-3"), await visit.onScreen({ x: 23, y: 26.5 })];
    await visit.accepted(() => swipe([from], [to]));
    expect((await visit.figure("patrol-3")).at.x).toBeCloseTo(23, 0);

    await tap("patrol-5");
    await tap("impi-5");
    await expect.poll(() => visit.text(".sc-tip")).toContain("30%");
    await visit.loadDice([D10, 0]);
    expect(rollsOf(await visit.accepted(() => tap("impi-5")))).toMatchObject([{ outcome: "miss" }]);

    const { scale } = await cameraOf(visit);
    const fingers = (apart) => [
      { id: 1, x: 500 - apart, y: 120 },
      { id: 2, x: 500 + apart, y: 120 },
    ];
    await swipe(fingers(50), fingers(100));
    await expect.poll(async () => (await cameraOf(visit)).scale / scale).toBeCloseTo(2, 1);
    await visit.close();
  });

  test("on a phone the table has room, and fingers select several figures and move them as one", async () => {
    const viewport = { width: 390, height: 780 };
    const visit = await table.visit({ battle, viewport, hasTouch: true, isMobile: true, language: "it" });
    const { page } = visit;
    const screen = await page.context().newCDPSession(page);
    const touch = async (...places) => {
      const points = await Promise.all(places.map((place) => visit.onScreen(place)));
      for (const [index, point] of points.entries()) {
        const type = index === 0 ? "touchStart" : "touchMove";
        await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
      }
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await visit.accepted(() => page.locator("[name=begin]").tap());
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    expect((await page.locator("#table").boundingBox()).height).toBeGreaterThan(viewport.height * 0.45);

    await page.locator("#gather").tap();
    await touch({ x: 36, y: 31.8 }, { x: 26, y: 41 });
    await touch("patrol-6");
    const { x, y } = placeOf("patrol-5");
    const { command } = await visit.accepted(() => touch("patrol-5", { x: x + 8, y }));
    expect(command.moves.map(({ figure }) => figure).sort()).toEqual(["patrol-5", "patrol-7"]);
    await visit.close();
  });
});
