import { describe, expect, test } from "vitest";
import { overlapOf } from "../../bench/pictures/pieces.ts";
import { GAMES } from "../../src/games/index.ts";
import { boxAround } from "../../src/rules/geometry/nearby.ts";
import { centroid, distance } from "../../src/rules/geometry/point.ts";
import { areaOf, contains } from "../../src/rules/geometry/polygon.ts";
import { WHOLE } from "../../src/view/scan/frame.ts";
import { shoot } from "../browser.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { createTable, field, storedPicture } from "./new-table.ts";
import { CORNERS, photoOfTable, PINS, pinsIn, SIZE, WOODS } from "./photo.ts";
import { control, dropSquad, press } from "./set-up.ts";

const button = ({ page }, name) => page.getByRole("button", { name, exact: true });
const traced = (gm) => gm.page.locator('.sc-set-up [data-step="found"]').waitFor();

/** The handles, as shares of the photo's sides. */
const handlesOf = ({ page }) =>
  page
    .locator("[data-corner]")
    .evaluateAll((handles) =>
      handles.map(({ cx, cy }) => ({ x: cx.baseVal.value / 1600, y: cy.baseVal.value / 1200 })),
    );

async function dragHandle({ page }, corner, to) {
  const photo = await page.locator(".sc-corners > image").boundingBox();
  await page.locator(`[data-corner="${corner}"]`).hover();
  await page.mouse.down();
  await page.mouse.move(photo.x + to.x * photo.width, photo.y + to.y * photo.height, { steps: 3 });
  expect(await page.locator(".sc-lens").count()).toBe(1);
  await shoot(page, `handle ${corner}`);
  await page.mouse.up();
  await page.locator(".sc-lens").waitFor({ state: "detached" });
}

describe.each(HOSTS.slice(0, 2))("on $name", (host) => {
  const play = useHost(host);

  test("a slanted photo becomes a true table with traced woods, and a first legal move", () =>
    play(undefined, { hosted: true }, async ({ gm }) => {
      const { page } = gm;
      await gm.openScreen("newTable");
      await page.locator('[name="picture"]').setInputFiles(await photoOfTable(page));
      await expect.poll(() => gm.text(".sc-scan-status")).toContain("slanted photo. Check");
      expect(CORNERS[2].x).toBeGreaterThan(1);
      const gaps = (await handlesOf(gm)).map((handle, corner) => distance(handle, CORNERS[corner]));
      expect(Math.max(...gaps)).toBeLessThan(0.005);
      await page.locator(".sc-table-preview img").waitFor();
      await field(gm, "width").fill("1.8 m");
      await page.locator('form[name="table"] [type="submit"]').click();
      await expect.poll(() => gm.text("form [role=alert]")).toMatch(/depth/);
      await field(gm, "height").fill("120");
      await shoot(page, `corners ${host.name}`);
      expect((await createTable(gm)).table).toMatchObject(SIZE);
      await press(gm, "draw", "wood");
      await gm.showAll();

      await button(gm, "From the picture").click();
      for (const wood of WOODS) {
        const { left, top, right, bottom } = boxAround(wood, 7);
        await gm.drag({ x: left, y: top }, { x: right, y: bottom });
        await traced(gm);
        await gm.accepted(() =>
          wood === WOODS[0] ? page.keyboard.press("Enter") : button(gm, "Accept").click(),
        );
      }
      const { areas } = (await gm.battle()).table;
      expect(areas).toMatchObject([{ look: "trees" }, { look: "trees" }]);
      for (const [index, { outline }] of areas.entries()) {
        expect(overlapOf([WOODS[index]], [outline])).toBeGreaterThan(0.93);
        expect(outline.length).toBeLessThan(40);
      }

      // Escape drops an outline but not the tool, and a box that has replaced another can be taken back.
      await gm.drag({ x: 100, y: 50 }, { x: 160, y: 110 });
      await page.keyboard.press("Escape");
      await page.locator('[data-step="box"]').waitFor();
      await page.keyboard.press("Control+z");
      await traced(gm);
      // After a stray click it drops only that corner.
      await gm.click({ x: 90, y: 20 });
      await page.keyboard.press("Escape");
      await traced(gm);
      await gm.click({ x: 18, y: 12 });
      await gm.click({ x: 72, y: 68 });
      await gm.drag({ x: 100, y: 50 }, { x: 160, y: 110 });
      await page.keyboard.press("Control+z");

      // One stroke takes a part away, and one that adds it again is taken back.
      for (const [mode, from, to] of [
        ["Take away", { x: 45, y: 20 }, { x: 45, y: 32 }],
        ["Add", { x: 45, y: 20 }, { x: 45, y: 32 }],
      ]) {
        await button(gm, mode).click();
        await gm.drag(from, to);
        await traced(gm);
      }
      await button(gm, "Undo stroke").click();
      await traced(gm);
      await shoot(page, `trace ${host.name}`);
      await gm.accepted(() => button(gm, "Accept").click());
      const { outline } = (await gm.battle()).table.areas[2];
      expect([28, 50].map((y) => contains(outline, { x: 45, y }))).toEqual([false, true]);

      await press(gm, "openTab", "squads");
      const squad = await dropSquad(gm, "side1", { private: 1 }, { x: 20, y: 90 });
      await dropSquad(gm, "side2", { private: 1 }, { x: 90, y: 90 });
      const commanders = await control(gm, "player").evaluateAll((all) =>
        all.map((each) => each.selectedIndex),
      );
      expect(commanders).toEqual(host === HOSTS[0] ? [] : [0, 0]);
      await gm.accepted(() => press(gm, "begin"));
      expect((await gm.accepted(() => gm.drag(`${squad}-1`, { x: 30, y: 90 }))).command.type).toBe("move");

      const pins = await pinsIn(await storedPicture(gm));
      expect(Math.max(...pins.map((pin, index) => distance(pin, PINS[index])))).toBeLessThan(0.5);
    }));

  test("handles are set by hand and by key, outside the picture too, and crossed ones are refused", () =>
    play(undefined, {}, async ({ gm }) => {
      const { page } = gm;
      await gm.openScreen("newTable");
      await page.locator('[name="picture"]').setInputFiles(await photoOfTable(page));
      await button(gm, "Whole picture").click();
      expect(await handlesOf(gm)).toEqual(WHOLE);
      await dragHandle(gm, 0, { x: 0.9, y: 0.8 });
      await expect.poll(() => gm.text("form [role=alert]")).toContain("handles cross");
      for (const [corner, to] of CORNERS.entries()) await dragHandle(gm, corner, to);

      const [, , before] = await handlesOf(gm);
      await page.locator('[data-corner="2"]').focus();
      for (const key of ["Shift+ArrowRight", "ArrowUp"]) await page.keyboard.press(key);
      expect((await handlesOf(gm))[2]).toEqual({
        x: expect.closeTo(before.x + 0.01, 5),
        y: expect.closeTo(before.y - 0.001, 5),
      });
      await page.keyboard.press("Shift+ArrowLeft");

      await field(gm, "width").fill("180");
      await field(gm, "height").fill("120");
      await createTable(gm);
      const pins = await pinsIn(await storedPicture(gm));
      expect(Math.max(...pins.map((pin, index) => distance(pin, PINS[index])))).toBeLessThan(1.5);
    }));

  test("a map's margin is trimmed with no depth asked, or the picture is given up for painted ground", () =>
    play(undefined, {}, async ({ gm }) => {
      const { page } = gm;
      await gm.openScreen("newTable");
      await page.locator('[name="picture"]').setInputFiles(await photoOfTable(page));
      await button(gm, "Whole picture").click();
      await page.getByLabel("Trim only").check();
      await dragHandle(gm, 1, { x: 0.75, y: 0.5 });
      const near = (x, y) => ({ x: expect.closeTo(x, 2), y: expect.closeTo(y, 2) });
      expect(await handlesOf(gm)).toEqual([near(0, 0.5), near(0.75, 0.5), near(0.75, 1), near(0, 1)]);
      await expect.poll(() => gm.text("figcaption")).toMatch(/120 by (59|60)/);

      await button(gm, "No picture").click();
      expect(await createTable(gm)).toMatchObject({ picture: null, table: { width: 120, height: 80 } });
    }));

  test("the kit draws rectangles, strokes and pieces, and one is moved, turned, changed and undone", () =>
    play(GAMES.openScenario("patrol"), {}, async ({ gm }) => {
      const last = async () => (await gm.battle()).table.areas.findLast(({ ladder }) => !ladder);
      await gm.openScreen("setUp");
      await press(gm, "openTab", "terrain");
      await press(gm, "draw", "road");
      await gm.accepted(() => gm.drag({ x: 10, y: 55 }, { x: 40, y: 55 }));
      expect(areaOf((await last()).outline) / 180).toBeCloseTo(1, 1);
      await press(gm, "draw", "roof");
      await gm.accepted(() => gm.drag({ x: 45, y: 34 }, { x: 55, y: 44 }));
      expect(areaOf((await last()).outline) / 100).toBeCloseTo(1, 1);
      await press(gm, "draw", "ladder");
      await gm.accepted(() => gm.click({ x: 50, y: 44 }));

      await press(gm, "selectPiece");
      await gm.accepted(() => gm.drag({ x: 50, y: 38 }, { x: 52, y: 38 }));
      expect(centroid((await last()).outline).x).toBeCloseTo(52, 0);
      await gm.accepted(() => press(gm, "turnRight"));
      await control(gm, "height").fill("4,5");
      await gm.accepted(() => gm.page.keyboard.press("Tab"));
      expect((await last()).height).toBe(4.5);
      await shoot(gm.page, `kit ${host.name}`);
      await gm.accepted(() => press(gm, "undo"));
      expect((await last()).height).toBe(8);
    }));
});
