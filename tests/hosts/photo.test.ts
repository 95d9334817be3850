import { describe, expect, test } from "vitest";
import { openScenario } from "../../src/games/index.ts";
import { centroid, distance } from "../../src/rules/geometry/point.ts";
import { areaOf } from "../../src/rules/geometry/polygon.ts";
import { shoot } from "../browser.ts";
import { pdfOf } from "../formats/made-up-pdf.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { CORNERS, overlapOf, photoOfTable, PINS, pinsIn, SIZE, WOODS } from "./photo.ts";

const press = ({ page }, action, id) =>
  page.locator(`.sc-set-up [data-action="${action}"]${id ? `[data-id="${id}"]` : ""}`).click();

/** The address of the table's picture, as Replay shows it. */
async function pictureOf(gm) {
  await gm.openScreen("replay");
  const image = gm.page.locator(".sc-replay image").first();
  await expect.poll(() => image.getAttribute("href")).not.toMatch(/^data:image\/svg/);
  return image.getAttribute("href");
}

describe.each(HOSTS.slice(0, 2))("on $name", (host) => {
  const play = useHost(host);

  test("a slanted photo becomes a true table with traced woods, and a first legal move", () =>
    play(undefined, {}, async ({ gm }) => {
      const { page } = gm;
      await gm.openScreen("newTable");
      await page.locator('[name="picture"]').setInputFiles(await photoOfTable(page));
      const handle = page.locator('[data-corner="0"]');
      expect(Number(await handle.getAttribute("cx")) / 1600).toBeCloseTo(CORNERS[0].x, 2);
      await page.locator('[name="width"]').fill("180");
      await page.locator('[name="width"]').press("Enter");
      await expect.poll(() => gm.text("form [role=alert]")).toMatch(/depth/);
      await page.locator('[name="height"]').fill("120");
      await page.locator('[name="height"]').press("Enter");
      await press(gm, "draw", "wood");
      await gm.showAll();
      expect((await gm.battle()).table).toMatchObject(SIZE);

      await page.getByRole("button", { name: "From the picture" }).click();
      await gm.click({ x: 45, y: 40 });
      await press(gm, "traceAll");
      await shoot(page, `trace ${host.name}`);
      await gm.accepted(() => press(gm, "acceptTrace"));
      const { areas } = (await gm.battle()).table;
      const overlaps = WOODS.map((wood, index) => overlapOf(wood, areas[index].outline));
      expect(areas).toHaveLength(2);
      expect(Math.min(...overlaps)).toBeGreaterThan(0.9);
      expect(Math.max(...areas.map(({ outline }) => outline.length))).toBeLessThan(30);

      await press(gm, "openTab", "squads");
      for (const [side, x] of [
        ["side1", 20],
        ["side2", 90],
      ]) {
        await page.locator('[data-submit="muster"] [name="side"]').selectOption(side);
        await page.locator('[name="troop-private"]').fill("1");
        await page.locator('[data-submit="muster"] [type="submit"]').click();
        await gm.accepted(() => gm.click({ x, y: 90 }));
      }
      await gm.accepted(() => press(gm, "begin"));
      expect((await gm.accepted(() => gm.drag("squad1-1", { x: 30, y: 90 }))).command.type).toBe("move");

      const pins = await pinsIn(page, await pictureOf(gm));
      const errors = [
        ...pins.map((pin, index) => distance(pin, PINS[index])),
        Math.abs(distance(...pins) - distance(...PINS)),
      ];
      console.info(
        `Errors in cm: ${errors.map((error) => error.toFixed(2))}. Overlaps: ${overlaps.map((share) => share.toFixed(3))}.`,
      );
      expect(Math.max(...errors)).toBeLessThan(0.5);
    }));

  test("a dropped PDF offers its pages and their printed size, and a HEIC says how to convert it", () =>
    play(openScenario("patrol"), {}, async ({ gm }) => {
      const { page } = gm;
      await gm.openScreen("import");
      const file = page.locator('.sc-import [type="file"]');
      await file.setInputFiles({
        name: "table.heic",
        mimeType: "",
        buffer: Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic"),
      });
      await expect.poll(() => gm.text(".sc-import [role=alert]")).toMatch(/HEIC.*JPEG/);
      await file.setInputFiles({ name: "map.pdf", mimeType: "", buffer: pdfOf([595, 842], [2551, 1701]) });
      await page.locator('[data-change="pickPage"]').selectOption("2");
      await expect.poll(() => page.locator('[name="width"]').inputValue()).toBe("90");
      await page.locator('[data-submit="create"] [type="submit"]').click();
      await expect.poll(async () => (await gm.battle()).picture).toMatchObject({ width: 4096, height: 2731 });
    }));

  test("the kit draws rectangles, strokes and pieces, and one is moved, turned, changed and undone", () =>
    play(openScenario("patrol"), {}, async ({ gm }) => {
      const last = async () => (await gm.battle()).table.areas.at(-1);
      await gm.openScreen("setUp");
      await press(gm, "openTab", "terrain");
      await press(gm, "draw", "road");
      await gm.accepted(() => gm.drag({ x: 10, y: 55 }, { x: 40, y: 55 }));
      expect(areaOf((await last()).outline) / 180).toBeCloseTo(1, 1);
      await press(gm, "draw", "ladder");
      await gm.accepted(() => gm.click({ x: 50, y: 44 }));
      await press(gm, "draw", "roof");
      await gm.accepted(() => gm.drag({ x: 45, y: 34 }, { x: 55, y: 44 }));
      expect(areaOf((await last()).outline) / 100).toBeCloseTo(1, 1);

      await press(gm, "selectPiece");
      await gm.accepted(() => gm.drag({ x: 50, y: 38 }, { x: 52, y: 38 }));
      expect(centroid((await last()).outline).x).toBeCloseTo(52, 0);
      await gm.accepted(() => press(gm, "turnRight"));
      await gm.page.locator('[data-path="height"]').fill("4,5");
      await gm.accepted(() => gm.page.keyboard.press("Tab"));
      expect((await last()).height).toBe(4.5);
      await shoot(gm.page, `kit ${host.name}`);
      await gm.accepted(() => press(gm, "undo"));
      expect((await last()).height).toBe(8);
    }));
});
