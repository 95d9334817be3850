import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { shoot } from "../browser.ts";
import { useTable, Visit } from "./practice-table.ts";

const table = useTable();
const battle = GAMES.openScenario("patrol");
const { id: FIGURE, at: START } = battle.figures[3];

async function saved({ page }) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator('[name="saveCopy"]').click(),
  ]);
  return readFile(await download.path(), "utf8");
}

async function fillStorage() {
  const database = await new Promise((resolve) => {
    indexedDB.open("scaramuccia").onsuccess = ({ target }) => resolve(target.result);
  });
  const isStored = (size) =>
    new Promise((resolve) => {
      const writing = database.transaction("kept", "readwrite");
      writing.objectStore("kept").put(crypto.getRandomValues(new Uint8Array(size)), crypto.randomUUID());
      Object.assign(writing, { oncomplete: () => resolve(true), onabort: () => resolve(false) });
    });
  for (const size of [50_000, 1000]) while (await isStored(size));
}

/** While `window.fails` is set, a write fails in one of the two ways that IndexedDB has. */
function failingWrites() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...record) {
    if (window.fails === "at once") throw new DOMException("Full", "QuotaExceededError");
    const request = put.apply(this, record);
    if (window.fails) request.addEventListener("success", () => this.transaction.abort());
    return request;
  };
}

describe("the practice table keeps its game", () => {
  test("undo takes back one drag, also after a reload, but not a move that has ended", async () => {
    const visit = await table.visit({ battle });
    const keys = async (...pressed) => {
      for (const key of pressed) await visit.page.keyboard.press(key);
    };
    await visit.press("begin");
    await visit.click(FIGURE);
    await visit.accepted(() => keys(...Array(5).fill("ArrowRight"), "Enter"));
    await visit.accepted(() => keys(...Array(4).fill("ArrowRight"), "Enter"));
    await visit.accepted(() => keys("Control+z"));
    await visit.reload();
    expect((await visit.figure(FIGURE)).at).toEqual({ x: START.x + 5, y: START.y });
    await visit.click(FIGURE);
    await expect.poll(() => visit.text('[name="gait"][value="walk"]')).toMatch(/\b7 cm/);

    await visit.press("takeTurn", "endMove");
    await keys("Control+z");
    await expect.poll(() => visit.text(".sc-notice")).toContain("has ended");
    expect((await visit.figure(FIGURE)).at.x).toBe(START.x + 5);
    expect(visit.errors).toEqual([]);
    await visit.close();
  });

  test("each write of a game fails once, and a reload has all that was accepted and nothing else", async () => {
    const visit = await table.visit({ battle, before: failingWrites });
    const { page } = visit;
    for (const [index, button] of ["begin", "takeTurn", "takeTurn", "takeTurn"].entries()) {
      const tracker = await visit.text(".sc-tracker");
      const cards = await page.locator(".sc-card").count();
      await page.evaluate((how) => (window.fails = how), index % 2 ? "at once" : "on commit");
      await page.locator(`[name="${button}"]`).first().click();
      await expect.poll(() => visit.text(".sc-notice")).toContain("storage is full");
      expect(await visit.text("#warnings")).toContain("What you played before is safe");
      expect([await visit.text(".sc-tracker"), await page.locator(".sc-card").count()]).toEqual([
        tracker,
        cards,
      ]);

      await page.evaluate(() => (window.fails = undefined));
      await visit.press(button);
      await expect.poll(() => visit.text("#warnings")).toBe("");
    }
    const tracker = await visit.text(".sc-tracker");
    await visit.reload();
    expect((await visit.journal()).entries).toHaveLength(4);
    expect(await visit.text(".sc-tracker")).toBe(tracker);
    expect(visit.errors).toEqual([]);
    await visit.close();
  });

  test("with the browser's real quota used up, a scenario is not said to be kept", async () => {
    const visit = await table.visit({ battle });
    const { page } = visit;
    const devtools = await page.context().newCDPSession(page);
    // The browser remembers the room that a site had, so the same server is visited under its other name.
    const { origin } = new URL(table.address.replace("127.0.0.1", "localhost"));
    await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 500_000 });
    await page.goto(origin);
    await page.locator('[data-screen="welcome"] .sc-close').click();
    await page.evaluate(fillStorage);
    await visit.openScreen("save");
    await page.locator('[name="keepScenario"]').click();
    await expect.poll(() => visit.text(".sc-save-result")).toContain("storage is full");
    await shoot(page, "storage full");
    expect(Object.keys(await visit.stored())).not.toContain("shelf/scenarios");
    expect(visit.errors).toEqual([]);
    await visit.close();
  });

  test("the browser is asked to keep the storage for good", async () => {
    const before = () => void (navigator.storage.persist = async () => (window.wasAsked = true));
    const visit = await table.visit({ battle, before });
    expect(await visit.page.evaluate(() => window.wasAsked)).toBe(true);
    await visit.close();
  });

  test("a storage that cannot be read is never written to", async () => {
    const visit = await table.visit({ battle });
    const stored = await visit.stored();
    const broken = await visit.page.context().newPage();
    await visit.page.close();
    await broken.addInitScript(() => {
      const { getAll } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.getAll = function () {
        if (!window.isMended) throw new DOMException("Lost", "UnknownError");
        return getAll.call(this);
      };
    });
    await broken.goto(table.address);
    await expect.poll(() => broken.locator("body").innerText()).toContain("Allow this site to store data");
    await broken.evaluate(() => (window.isMended = true));
    expect(await new Visit(broken).stored()).toEqual(stored);
    await visit.close();
  });

  test.each([
    ["damaged", { version: 1, start: { ...battle, table: null } }, "table"],
    ["from a newer version", { version: 99, start: battle }, "99"],
  ])("a battle that is %s is reported, offered as a file and left untouched", async (_, head, cause) => {
    const visit = await table.visit({ battle });
    await visit.store({ "battle/given": head }, table.address);
    await visit.page.goto(table.address);
    await expect.poll(() => visit.text(".sc-damaged")).toMatch(new RegExp(`cannot be read[^]*${cause}`));
    expect(JSON.parse(await saved(visit))).toMatchObject(head);
    expect(await visit.stored()).toEqual({ "battle/given": head, "pocket/battle": "given" });
    await visit.close();
  });

  test("a second tab waits for the first, so that they never write over each other", async () => {
    const first = await table.visit({ battle });
    const second = await first.page.context().newPage();
    await second.goto(table.address);
    await expect.poll(() => second.locator("body").innerText()).toContain("open in another tab");
    await first.press("begin");
    await first.page.close();
    await expect.poll(() => second.locator("body").innerText()).toContain("to move");
    await first.close();
  });
});
