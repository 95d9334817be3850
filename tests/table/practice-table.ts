import { createServer } from "node:http";
import sirv from "sirv";
import { afterAll, beforeAll, expect } from "vitest";
import { inProject } from "../../scripts/project.ts";
import { readJournal } from "../../src/formats/battles/journal.ts";
import { BATTLE_VERSION } from "../../src/formats/battles/versions.ts";
import { GAMES } from "../../src/games/index.ts";
import { markersOf } from "../../src/rules/ruleset/marker.ts";
import { DENSITY, launchBrowser, PATIENCE } from "../browser.ts";

/** Serves the built practice table on loopback, and returns a function that opens it as a new visitor. */
export async function startTable(dist = inProject("dist"), launch = launchBrowser) {
  const server = createServer(sirv(`${dist}/table`, { dev: true }));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const browser = await launch();
  const address = `http://127.0.0.1:${server.address().port}/`;
  return {
    address,
    browser,
    async visit({ language = "en", before, battle, ...options } = {}) {
      const context = await browser.newContext({
        viewport: { width: 1366, height: 768 },
        deviceScaleFactor: DENSITY,
        locale: language,
        reducedMotion: "reduce",
        ...options,
      });
      await context.addInitScript(loadedDice);
      if (before) await context.addInitScript(before);
      const visit = new Visit(await context.newPage());
      if (battle)
        await visit.store(
          { "battle/given": { version: BATTLE_VERSION, start: battle }, "pocket/battle": "given" },
          address,
        );
      await visit.page.goto(address);
      await visit.page.locator("#table").waitFor();
      return visit;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** The same, for the tests of one file. */
export function useTable() {
  const table = {};
  beforeAll(async () => void Object.assign(table, await startTable()));
  afterAll(() => table.close());
  return table;
}

/** A die uses one random number, and shows the face at that index. */
function loadedDice() {
  const random = crypto.getRandomValues.bind(crypto);
  window.loaded = [];
  crypto.getRandomValues = (array) =>
    array instanceof Uint32Array && window.loaded.length > 0
      ? array.fill(window.loaded.shift())
      : random(array);
}

/** What the page has in IndexedDB, by key. */
function readStore() {
  return new Promise((resolve) => {
    const opening = indexedDB.open("scaramuccia");
    opening.onsuccess = () => {
      const store = opening.result.transaction("kept").objectStore("kept");
      const [keys, values] = [store.getAllKeys(), store.getAll()];
      values.onsuccess = () => {
        opening.result.close();
        resolve(Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]])));
      };
    };
  });
}

function writeStore(records) {
  return new Promise((resolve) => {
    const opening = indexedDB.open("scaramuccia");
    opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
    opening.onsuccess = () => {
      const writing = opening.result.transaction("kept", "readwrite");
      for (const [key, value] of Object.entries(records)) writing.objectStore("kept").put(value, key);
      writing.oncomplete = () => resolve(opening.result.close());
    };
  });
}

/** Picks a screen from whichever menu holds it. */
export async function openScreen(page, id) {
  const item = `[value="${id}"]`;
  await page.locator(`.sc-menu details:has(${item}) summary`).click();
  await page.locator(`.sc-menu ${item}`).click();
}

export class Visit {
  errors = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.errors.push(error.stack));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  stored() {
    return this.page.evaluate(readStore);
  }

  /** Writes into the page's IndexedDB from a file of the same origin, as if an earlier visit had. */
  async store(records, address) {
    await this.page.route("**/elsewhere", (route) =>
      route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
    );
    await this.page.goto(`${address}elsewhere`);
    await this.page.evaluate(writeStore, records);
  }

  /** The current battle's journal, as the page has stored it. */
  async journal() {
    const stored = await this.stored();
    const id = stored["pocket/battle"];
    const keys = Object.keys(stored).filter((key) => key.startsWith(`entry/${id}/`));
    return readJournal(
      GAMES,
      stored[`battle/${id}`].start,
      keys.map((key) => stored[key].entry),
    );
  }

  async battle() {
    return (await this.journal()).battle;
  }

  async figure(id) {
    return (await this.battle()).figures.find((figure) => figure.id === id);
  }

  async markers(id) {
    const { ruleset, battle } = await this.journal();
    const figure = battle.figures.find((each) => each.id === id);
    return markersOf(ruleset.markers, battle, figure).map(({ id, text }) => (text ? `${id} ${text}` : id));
  }

  /** The next dice, as `[die, face]`. */
  async loadDice(...dice) {
    await this.page.evaluate(
      (indexes) => void (window.loaded = indexes),
      dice.map(([die, face]) => die.faces.indexOf(face)),
    );
  }

  /** Where a figure, or a point in centimetres, is in the window. */
  async onScreen(where) {
    const point = typeof where === "string" ? (await this.figure(where)).at : where;
    return this.page.evaluate(({ x, y }) => {
      const canvas = document.querySelector("#table");
      const [camera, box] = [JSON.parse(canvas.dataset.camera), canvas.getBoundingClientRect()];
      return { x: box.left + camera.x + x * camera.scale, y: box.top + camera.y + y * camera.scale };
    }, point);
  }

  async pointAt(where, steps = 1) {
    const { x, y } = await this.onScreen(where);
    await this.page.mouse.move(x, y, { steps });
  }

  async click(where) {
    await this.pointAt(where);
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  /** Drags with the mouse, turning a corner at each point but the last, and does not let go. */
  async hold(from, ...through) {
    await this.pointAt(from);
    await this.page.mouse.down();
    for (const [index, point] of through.entries()) {
      if (index > 0) await this.turnCorner();
      await this.pointAt(point, 2);
    }
  }

  turnCorner() {
    return this.page.keyboard.press("Space");
  }

  async drag(from, ...through) {
    await this.hold(from, ...through);
    await this.page.mouse.up();
  }

  /** Runs an action, waits until the journal has grown, and returns the new entry. */
  async accepted(gesture) {
    const before = (await this.journal()).entries.length;
    await gesture();
    await expect
      .poll(async () => (await this.journal()).entries.length, { interval: 30 })
      .toBeGreaterThan(before);
    return (await this.journal()).entries[before];
  }

  /** Presses a button of the interface, such as `press("takeTurn", "endMove")`, and waits for its command. */
  press(action, id) {
    const selector = `[name="${action}"]${id === undefined ? "" : `[value="${id}"]`}`;
    return this.accepted(() => this.page.locator(selector).first().click());
  }

  /** Sets up a shipped scenario through the menu. */
  async openScenario(id) {
    await this.page.locator('[data-screen="welcome"] .sc-close').click();
    const before = (await this.stored())["pocket/battle"];
    await this.openScreen("scenarios");
    await this.page.locator(`[name="openScenario"][value="${id}"]`).click();
    await expect.poll(async () => (await this.stored())["pocket/battle"]).not.toBe(before);
  }

  async showAll() {
    await this.page.locator("#zoom-fit").click();
  }

  async zoomIntoTheCorner() {
    await this.pointAt({ x: 2, y: 2 });
    await this.page.mouse.wheel(0, -1200);
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async reload() {
    await this.page.reload();
    await this.page.locator("#table").waitFor();
  }

  openScreen(id) {
    return openScreen(this.page, id);
  }

  text(selector) {
    return this.page.locator(selector).first().innerText();
  }

  close() {
    return this.page.context().close();
  }
}
