import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { overlapOf } from "../../bench/pictures/pieces.ts";
import { points } from "../formats/made-up.ts";
import { quartered } from "../formats/made-up-pictures.ts";
import { pdfOf } from "../formats/made-up-pdf.ts";
import { choosePicture, createTable, field } from "../hosts/new-table.ts";
import { photoOfTable } from "../hosts/photo.ts";
import { useTable } from "./practice-table.ts";

const table = useTable();
const OUR_WORKERS = /\/worker-[^/]*\.js$/;

async function atNewTable() {
  const gm = await table.visit();
  onTestFinished(() => gm.close());
  await gm.page.locator('[data-screen="welcome"] .sc-close').click();
  await gm.openScreen("newTable");
  return gm;
}

const status = (gm) => expect.poll(() => gm.text(".sc-scan-status"));

test("OpenCV is fetched only when it is needed, into a worker", async () => {
  const gm = await atNewTable();
  const fetched = [];
  gm.page.context().on("request", (request) => OUR_WORKERS.test(request.url()) && fetched.push(request));
  await choosePicture(gm, "map.pdf", pdfOf([720, 360]));
  await status(gm).toContain("Drag the handles");
  expect(fetched).toEqual([]);

  await gm.page.getByRole("button", { name: "Find the corners" }).click();
  await status(gm).toContain("left whole");
  expect(fetched).toHaveLength(1);
  expect(gm.page.workers()).toHaveLength(1);
});

const NO_MEMORY = 'WebAssembly.instantiate = () => Promise.reject(new RangeError("Out of memory"));';

test.each([
  ["be fetched", (route) => route.abort()],
  [
    "start",
    async (route) =>
      route.fulfill({
        contentType: "text/javascript",
        body: NO_MEMORY + (await (await route.fetch()).text()),
      }),
  ],
])("if OpenCV cannot %s the GM is told, can try again, and is never held up", async (_, spoil) => {
  const gm = await atNewTable();
  const create = gm.page.locator('[data-submit="create"] [type="submit"]');
  await gm.page.context().route(OUR_WORKERS, spoil);
  await field(gm, "picture").setInputFiles(await photoOfTable(gm.page));
  await expect.poll(() => gm.text("form [role=alert]")).toContain("straighten and trace pictures failed");
  expect(await create.isEnabled()).toBe(true);

  await gm.page.context().unroute(OUR_WORKERS);
  await gm.page.getByRole("button", { name: "Find the corners" }).click();
  await status(gm).toContain("slanted photo. Check");
});

test("the table cannot be laid during the search, whose guess never falls on a picture chosen since", async () => {
  const gm = await atNewTable();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await gm.page.context().route(OUR_WORKERS, (route) => held.then(() => route.continue()));
  await field(gm, "height").fill("60");
  await field(gm, "picture").setInputFiles(await photoOfTable(gm.page));
  await status(gm).toContain("Looking for");
  expect(await gm.page.locator('[data-submit="create"] [type="submit"]').isDisabled()).toBe(true);

  await choosePicture(gm, "flat.png", await quartered(90, 60).png().toBuffer());
  release();
  await status(gm).toContain("left whole");
  expect((await createTable(gm)).picture).toMatchObject({ width: 90, height: 60 });
  expect(gm.errors).toEqual([]);
});

test("a trace is of the picture in view, though an undo has changed it while the tool was in hand", async () => {
  const gm = await atNewTable();
  const { page } = gm;
  const withSquare = (left) =>
    sharp({ create: { width: 600, height: 400, channels: 3, background: "#9b6" } })
      .composite([
        { input: { create: { width: 100, height: 100, channels: 3, background: "#223" } }, left, top: 150 },
      ])
      .png()
      .toBuffer();
  await choosePicture(gm, "first.png", await withSquare(100));
  await createTable(gm);
  const second = { name: "second.png", mimeType: "", buffer: await withSquare(400) };
  await page.locator('[data-change="choosePicture"]').setInputFiles(second);
  await createTable(gm);
  await page.locator('[data-action="openTab"][data-id="terrain"]').click();
  await page.locator('[data-action="draw"][data-id="wood"]').click();
  await page.getByRole("button", { name: "From the picture" }).click();
  await gm.accepted(() => page.locator('.sc-set-up [data-action="undo"]').click());

  // Five pixels are a centimetre.
  await gm.drag({ x: 15, y: 25 }, { x: 45, y: 55 });
  await gm.accepted(() => page.getByRole("button", { name: "Accept" }).click());
  const [{ outline }] = (await gm.battle()).table.areas;
  expect(overlapOf([points([20, 30], [40, 30], [40, 50], [20, 50])], [outline])).toBeGreaterThan(0.9);
});

test("after a press of Tab, nothing lies between a finger and the table", async () => {
  const gm = await atNewTable();
  await createTable(gm);
  await gm.page.keyboard.press("Tab");
  // PIXI places its element when it next draws. A real click would move the mouse, which removes it.
  await gm.page.locator("#zoom-in").dispatchEvent("click");
  await gm.page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
  // It is sized in the canvas's own pixels, so at the tests' low density it covers only this corner.
  expect(await gm.page.evaluate(() => document.elementFromPoint(100, 150).id)).toBe("table");
});
