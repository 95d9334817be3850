/** The manual's pictures of a photo being laid and traced. The photo is one of our own tables, put in perspective. */
import sharp from "sharp";
import { test } from "vitest";
import { inProject } from "../../scripts/project.ts";
import { GAMES } from "../../src/games/index.ts";
import { boxAround } from "../../src/rules/geometry/nearby.ts";
import { areaOf } from "../../src/rules/geometry/polygon.ts";
import { openCvReady } from "../../src/view/scan/opencv.ts";
import { straighten } from "../../src/view/scan/straighten.ts";
import { points } from "../formats/made-up.ts";
import { HOSTS, useHost } from "../hosts/both-hosts.ts";
import { choosePicture, createTable, field } from "../hosts/new-table.ts";

const atTheTable = useHost(HOSTS[0]);
const FORD = GAMES.openScenario("ford");
/** Nothing on the page says when the painted ground has reached the screen. */
const PAINTING_TIME = 3000;

async function photoOf(visit, { width, height }) {
  await visit.page.waitForTimeout(PAINTING_TIME);
  const [from, to] = [await visit.onScreen({ x: 0, y: 0 }), await visit.onScreen({ x: width, y: height })];
  const flat = await visit.page.screenshot({
    clip: { ...from, width: to.x - from.x, height: to.y - from.y },
  });
  const { data, info } = await sharp(flat).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  await openCvReady;
  // What a camera at the near edge takes in, in shares of the table.
  const seen = points([-0.36, -0.26], [1.3, -0.36], [1.06, 1.14], [-0.04, 1.08]);
  const size = { width: 1200, height: 800 };
  const photo = straighten({ ...info, data }, seen, size);
  return sharp(photo.data, { raw: { ...size, channels: 4 } })
    .jpeg({ quality: 92 })
    .toBuffer();
}

test("laying and tracing a photo", () =>
  atTheTable({ ...FORD, places: [] }, {}, async ({ gm }) => {
    const { page } = gm;
    const { width, height, areas } = FORD.table;
    const photo = await photoOf(gm, FORD.table);
    await gm.openScreen("newTable");
    await choosePicture(gm, "club-table.jpg", photo);
    await field(gm, "width").fill(String(width));
    await field(gm, "height").fill(String(height));
    await page.locator('form[name="table"] [type="submit"]:not([aria-disabled="true"])').waitFor();
    await page.locator('[data-corner="1"]').hover();
    await page.mouse.down();
    await page.locator("dialog").screenshot({ path: inProject("docs/pictures/corners.jpg"), quality: 88 });
    await page.mouse.up();

    await createTable(gm);
    await page.locator('[name="draw"][value="wood"]').click();
    await page.getByRole("button", { name: "From the picture" }).click();
    const [wood] = areas
      .filter(({ look }) => look === "trees")
      .sort((a, b) => areaOf(b.outline) - areaOf(a.outline));
    const { left, top, right, bottom } = boxAround(wood.outline, 4);
    await gm.drag({ x: left, y: top }, { x: right, y: bottom });
    await page.locator('[data-step="found"]').waitFor();
    await page.getByRole("button", { name: "Accept" }).hover();
    await page.waitForTimeout(PAINTING_TIME);
    await page.screenshot({ path: inProject("docs/pictures/tracing.jpg"), quality: 88 });
  }));
