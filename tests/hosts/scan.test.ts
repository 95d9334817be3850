import { describe, expect, test } from "vitest";
import { distance } from "../../src/rules/geometry/point.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { dropSquad, openTab } from "./set-up.ts";

/** A picture that is not square, drawn by the browser. */
async function scan(page, type = "image/png") {
  const address = await page.evaluate((type) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1500, height: 900 });
    const pen = canvas.getContext("2d");
    pen.fillStyle = "#d9cfae";
    pen.fillRect(0, 0, 1500, 900);
    pen.strokeRect(300, 300, 600, 300);
    return canvas.toDataURL(type);
  }, type);
  return {
    name: `scan.${type.slice(6)}`,
    mimeType: type,
    buffer: Buffer.from(address.split(",")[1], "base64"),
  };
}

async function layTable(gm, file) {
  await gm.openScreen("newTable");
  await gm.page.locator('[name="picture"]').setInputFiles(file);
  await gm.page.locator('form[name="table"] [type="submit"]').click();
  await gm.page.locator('[name="measure"]').waitFor();
  await gm.showAll();
}

async function submit(gm, form, field, text) {
  const input = gm.page.locator(`form[name="${form}"] [name="${field}"]`);
  await input.fill(text);
  await input.press("Enter");
}

describe.each(HOSTS)("from a scan to a table, on $name", (host) => {
  const play = useHost(host);

  test("an image file becomes a first legal move through the interface alone, and can be calibrated again", () =>
    play(undefined, { language: "it" }, async ({ gm }) => {
      await layTable(gm, await scan(gm.page, "image/webp"));
      expect((await gm.battle()).table).toMatchObject({ width: 120, height: 72 });

      // Two points half the picture's width apart are 45.5 cm apart, typed with a comma.
      await gm.page.locator('[name="measure"]').click();
      await gm.click({ x: 20, y: 60 });
      await gm.click({ x: 80, y: 60 });
      await gm.page.locator('[name="length"]:focus').waitFor();
      await gm.accepted(() => submit(gm, "calibrate", "length", "0,455 m"));
      const { width, height } = (await gm.battle()).table;
      expect(Math.abs(width - 91)).toBeLessThan(0.3);
      expect(width / height).toBeCloseTo(1500 / 900, 9);
      await gm.showAll();

      await openTab(gm, "terrain");
      await gm.page.locator('[name="draw"][value="difficult"]').click();
      await gm.accepted(async () => {
        for (const [x, y] of [
          [20, 15],
          [36, 15],
          [50, 5],
          [36, 40],
          [20, 40],
          [20, 15],
        ]) {
          await gm.click({ x, y });
          // A corner that is taken back is no part of the area.
          if (x === 50) await gm.page.keyboard.press("Control+z");
        }
      });
      expect((await gm.battle()).table.areas[0].outline).toHaveLength(4);
      await gm.page.locator('[name="draw"][value="barrier"]').click();
      await gm.page.locator('.sc-set-up [name="height"]').fill("15 mm");
      await gm.page.keyboard.press("Tab");
      await gm.accepted(() => gm.drag({ x: 45, y: 20 }, { x: 45, y: 35 }));
      expect((await gm.battle()).table).toMatchObject({
        areas: [{ ground: "difficult" }],
        walls: [{ kind: "low", height: 1.5 }],
      });

      await openTab(gm, "squads");
      const squad = await dropSquad(gm, "side1", { private: 5, lieutenant: 1 }, { x: 16, y: 28 });
      await dropSquad(gm, "side2", { warrior: 8, induna: 1 }, { x: 56, y: 40 });
      await gm.accepted(() => gm.page.locator(".sc-set-up [name=begin]").click());

      // The ground that was drawn counts: a walk in it is 8, not 12.
      const { at } = await gm.figure(`${squad}-2`);
      await gm.drag(`${squad}-2`, { x: at.x + 11, y: at.y });
      await expect.poll(() => gm.text(".sc-notice")).toMatch(/cm; .* 8\./);
      await gm.accepted(() => gm.drag(`${squad}-2`, { x: at.x + 7, y: at.y }));
      expect(distance(at, (await gm.figure(`${squad}-2`)).at)).toBeCloseTo(7, 0);

      // Nonsense changes nothing, and a new scale leaves everything on its spot of the picture.
      const before = await gm.battle();
      await gm.openScreen("setUp");
      await openTab(gm, "map");
      await submit(gm, "resize", "width", "12o");
      await expect.poll(() => gm.text('label:has([name="width"])')).toContain("Scrivi una lunghezza");
      expect(await gm.battle()).toEqual(before);

      await gm.accepted(() => submit(gm, "resize", "width", "1,5 m"));
      const after = await gm.battle();
      const spots = ({ table, figures }) =>
        [
          ...figures.map(({ at }) => at),
          ...table.areas[0].outline,
          table.walls[0].from,
          table.walls[0].to,
        ].flatMap(({ x, y }) => [x / table.width, y / table.height]);
      expect(after.table).toMatchObject({ width: 150, height: expect.closeTo(90, 6) });
      expect(spots(after)).toEqual(spots(before).map((share) => expect.closeTo(share, 9)));
      expect(after.figures.map(({ base }) => base)).toEqual(before.figures.map(({ base }) => base));
    }));
});
