import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { overlapOf } from "../../bench/pictures/pieces.ts";
import { points } from "../formats/made-up.ts";
import { quartered } from "../formats/made-up-pictures.ts";
import { pdfOf } from "../formats/made-up-pdf.ts";
import { choosePicture, createTable, field } from "../hosts/new-table.ts";
import { photoOfTable } from "../hosts/photo.ts";
import { openTab } from "../hosts/set-up.ts";
import { useTable } from "./practice-table.ts";

const table = useTable();
const OUR_WORKERS = /\/worker-[^/]*\.js$/;

async function atNewTable(options) {
  const gm = await table.visit(options);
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
  const create = gm.page.locator('form[name="table"] [type="submit"]');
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
  expect(await gm.page.locator('form[name="table"] [type="submit"]').isDisabled()).toBe(true);

  await choosePicture(gm, "flat.png", await quartered(90, 60).png().toBuffer());
  release();
  await status(gm).toContain("left whole");
  expect((await createTable(gm)).picture).toMatchObject({ width: 90, height: 60 });
  expect(gm.errors).toEqual([]);
});

/** A dark square of 20 cm on a table of 120, at five pixels a centimetre. */
const withSquare = (left) =>
  sharp({ create: { width: 600, height: 400, channels: 3, background: "#9b6" } })
    .composite([
      { input: { create: { width: 100, height: 100, channels: 3, background: "#223" } }, left, top: 150 },
    ])
    .png()
    .toBuffer();

const SQUARE = points([20, 30], [40, 30], [40, 50], [20, 50]);

async function takeUpTracing({ page }) {
  await page.locator('[name="openTab"][value="terrain"]').click();
  await page.locator('[name="draw"][value="wood"]').click();
  await page.getByRole("button", { name: "From the picture" }).click();
}

test("a pinch is neither a stroke nor a box, and Enter accepts after the kind has been changed", async () => {
  const gm = await atNewTable({ hasTouch: true });
  const { page } = gm;
  await choosePicture(gm, "first.png", await withSquare(100));
  await createTable(gm);
  await takeUpTracing(gm);
  const screen = await page.context().newCDPSession(page);
  const touch = async (type, ...places) => {
    const touchPoints = await Promise.all(places.map(async (at, id) => ({ ...(await gm.onScreen(at)), id })));
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await touch("touchStart", { x: 15, y: 25 });
  await touch("touchMove", { x: 45, y: 55 });
  await touch("touchEnd");
  for (const first of points([17, 27], [70, 60])) {
    await touch("touchStart", first);
    await touch("touchStart", first, { x: 90, y: 20 });
    await touch("touchEnd");
  }
  // A stroke on the piece itself, which an unfinished one or a first corner would be joined to.
  await touch("touchStart", { x: 30, y: 40 });
  await touch("touchEnd");
  await page.locator('[data-step="found"]').waitFor();

  await page.locator('[name="draw"][value="building"]').click();
  await gm.accepted(() => page.keyboard.press("Enter"));
  const [{ outline, look }] = (await gm.battle()).table.areas;
  expect([look, overlapOf([SQUARE], [outline]) > 0.9]).toEqual(["house", true]);
});

test("a traced outline is still there after a visit to another tab", async () => {
  const gm = await atNewTable();
  await choosePicture(gm, "first.png", await withSquare(100));
  await createTable(gm);
  await takeUpTracing(gm);
  await gm.drag({ x: 15, y: 25 }, { x: 45, y: 55 });
  await gm.page.locator('[data-step="found"]').waitFor();
  await openTab(gm, "aims");
  await openTab(gm, "terrain");
  await gm.press("acceptTrace");
  const [{ outline, look }] = (await gm.battle()).table.areas;
  expect([look, overlapOf([SQUARE], [outline]) > 0.9]).toEqual(["trees", true]);
});

test("Enter waits for the picture, and lays the table unless corners were found that need a look", async () => {
  const gm = await atNewTable({ viewport: { width: 1366, height: 650 } });
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await gm.page.context().route(OUR_WORKERS, (route) => held.then(() => route.continue()));
  await field(gm, "height").fill("60");
  await field(gm, "picture").setInputFiles(await photoOfTable(gm.page));
  await status(gm).toContain("Looking for");
  await field(gm, "height").press("Enter");
  release();
  await status(gm).toContain("slanted photo. Check");
  const lay = gm.page.getByRole("button", { name: "Lay the table", disabled: false });
  expect((await lay.boundingBox()).y).toBeLessThan(610);
  expect((await gm.page.locator(".sc-corners").boundingBox()).height).toBeGreaterThan(400);

  // Both happen in one task, so the new preview is still pending at the submission.
  await field(gm, "whole").evaluate((button) => {
    button.click();
    button.form.requestSubmit();
  });
  await gm.page.locator(".sc-set-up").waitFor();
  expect(await gm.battle()).toMatchObject({ picture: { width: 1600 }, table: { height: 60 } });
});

test("a picture that is dropped opens the form, or goes into it without undoing what was typed", async () => {
  const gm = await table.visit();
  onTestFinished(() => gm.close());
  const drop = async (selector, name) => {
    const dataTransfer = await gm.page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      [name, [...(await quartered(90, 60).jpeg().toBuffer())]],
    );
    await gm.page.locator(selector).dispatchEvent("drop", { dataTransfer });
  };
  await drop("#table", "first.jfif");
  await field(gm, "ruleset").selectOption("heroic");
  await field(gm, "width").fill("3 ft");
  await drop(".sc-corners", "second.jpg");
  expect(await createTable(gm)).toMatchObject({
    ruleset: "heroic",
    table: { width: 91.44 },
    picture: { source: expect.stringContaining("second") },
  });
  expect(await gm.page.locator('dialog[data-screen="welcome"]').count()).toBe(0);
});

test("a trace is of the picture in view, though an undo has changed it while the tool was in use", async () => {
  const gm = await atNewTable();
  const { page } = gm;
  await choosePicture(gm, "first.png", await withSquare(100));
  await createTable(gm);
  const second = { name: "second.png", mimeType: "", buffer: await withSquare(400) };
  await page.locator('[name="choosePicture"]').setInputFiles(second);
  await createTable(gm);
  await takeUpTracing(gm);
  await gm.accepted(() => page.locator('.sc-set-up [name="undo"]').click());

  await gm.drag({ x: 15, y: 25 }, { x: 45, y: 55 });
  await gm.accepted(() => page.getByRole("button", { name: "Accept" }).click());
  const [{ outline }] = (await gm.battle()).table.areas;
  expect(overlapOf([SQUARE], [outline])).toBeGreaterThan(0.9);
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
