import { expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { launchFirefox } from "../browser.ts";
import { startTable, Visit } from "./practice-table.ts";

const spotOf = (id) => GAMES.openScenario("patrol").figures.find((figure) => figure.id === id).at;

test("a short game plays in Firefox", async () => {
  const table = await startTable(undefined, launchFirefox);
  try {
    const page = await table.browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    const text = (selector) =>
      page.evaluate((wanted) => document.querySelector(wanted)?.innerText ?? "", selector);
    const click = (selector) => page.locator(selector).click();
    const pointAt = async (point) => {
      const { x, y } = await Visit.prototype.onScreen.call({ page }, point);
      await page.mouse.move(Math.round(x), Math.round(y), { steps: 2 });
    };
    await page.goto(`${table.address}?lang=en`);
    await click('[name="hotSeat"]');
    await expect.poll(() => text(".sc-tracker")).toMatch(/Round 1/i);

    const { x, y } = spotOf("patrol-5");
    await pointAt({ x, y });
    await page.mouse.down();
    await pointAt({ x: x + 4, y });
    await page.mouse.up();
    await expect.poll(() => text(".sc-log")).toMatch(/Private \d moves 3.9\d cm/);
    for (const id of ["patrol-4", "impi-4"]) {
      await pointAt(spotOf(id));
      await page.mouse.down();
      await page.mouse.up();
      await expect.poll(() => text(".sc-selection")).toMatch(/Private/);
    }
    await expect.poll(() => text(".sc-log")).toMatch(/To hit/);
    await click('[value="endMove"]');
    await expect.poll(() => text(".sc-tracker h2")).toMatch(/Zulu/);
    await page.reload();
    await expect.poll(() => text(".sc-tracker h2")).toMatch(/Zulu/);
    expect(errors).toEqual([]);
  } finally {
    await table.close();
  }
});
