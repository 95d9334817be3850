import { describe, expect, test } from "vitest";
import { openScenario } from "../../src/formats/scenarios.ts";
import { D6 } from "../../src/rules/dice/die.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { faultsForScreenReaders, faultsInText } from "./legibility.ts";

const WINDOW = ":is(dialog.window, .scaramuccia-screen)";
const LAPTOP = { width: 1366, height: 768 };
const TABS = '[data-action="openTab"]';

/** The practice table has one theme, and a Foundry page names its own on the body. */
async function faultsIn({ page }, name, scope) {
  const faults = await faultsInText(page, scope);
  const isThemed = await page.evaluate(() => /theme-/.test(document.body.className));
  for (const theme of isThemed ? ["light", "dark"] : ["only"]) {
    await page.evaluate((wanted) => {
      document.body.className = document.body.className.replace(/theme-\w+/, `theme-${wanted}`);
    }, theme);
    faults.push(...(await faultsForScreenReaders(page, scope)).map((fault) => `${theme} theme, ${fault}`));
  }
  return faults.map((fault) => `${name}: ${fault}`);
}

/** Axe is slow, so one language is enough for it on the screens. */
function faultsInTextAlone({ page }, name, scope) {
  return faultsInText(page, scope).then((faults) => faults.map((fault) => `${name}: ${fault}`));
}

async function faultsInScreens(visit, check) {
  const { page } = visit;
  const screens = await page
    .locator(".sc-menu [data-screen]")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.screen));
  expect(screens.length).toBeGreaterThanOrEqual(10);
  const faults = [];
  for (const screen of screens) {
    await page.locator(`.sc-menu [data-screen="${screen}"]`).dispatchEvent("click");
    const frame = page.locator(WINDOW);
    await frame.locator(".window-content :is(p, button, label)").first().waitFor();
    const tabs = await frame.locator(TABS).all();
    for (const [index, tab] of (tabs.length > 0 ? tabs : [undefined]).entries()) {
      await tab?.dispatchEvent("click");
      faults.push(
        ...(await check(visit, `${screen} ${index}`, `${WINDOW} :is(.scaramuccia, .window-content)`)),
      );
    }
    await frame.locator('.window-bar .sc-close, .window-header [data-action="close"]').dispatchEvent("click");
    await frame.waitFor({ state: "detached" });
  }
  return faults;
}

describe.each(HOSTS.slice(0, 2))("at 1366 x 768 on $name, all can be read", (host) => {
  const play = useHost(host);

  test("in Italian: a squad selected, its odds, its card and every screen", () =>
    play(openScenario("patrol"), { language: "it" }, async ({ gm }) => {
      await gm.page.setViewportSize(LAPTOP);
      await gm.press("begin");
      await gm.page.locator('[data-action="selectSquad"][data-id="patrol"]').click();
      await gm.showAll();
      await gm.pointAt("impi-5");
      await gm.page.locator(".sc-tip .sc-odds").first().waitFor();
      const faults = await faultsIn(gm, "odds");
      await gm.accepted(() => gm.click("impi-5"));
      faults.push(...(await faultsIn(gm, "volley")), ...(await faultsInScreens(gm, faultsIn)));
      expect(faults).toEqual([]);
    }));

  test("in Spanish: a question, a hero selected and every screen", () =>
    play(openScenario("ford"), { language: "es" }, async ({ gm }) => {
      await gm.page.setViewportSize(LAPTOP);
      await gm.loadDice([D6, 1], [D6, 6]);
      await gm.press("begin");
      await gm.page.locator('[data-action="selectFigure"][data-id="band-3"]').click();
      await gm.page.locator(".sc-selection summary").click();
      await gm.page.locator(".sc-side").last().scrollIntoViewIfNeeded();
      const question = await gm.page.locator(".sc-question").boundingBox();
      expect(question.y).toBeGreaterThanOrEqual(0);
      expect([
        ...(await faultsIn(gm, "question")),
        ...(await faultsInScreens(gm, faultsInTextAlone)),
      ]).toEqual([]);

      // The checks do see a fault where there is one.
      await gm.page.locator(".sc-question").evaluate((part) => {
        part.innerHTML = '<button></button><p style="width: 9px; white-space: nowrap">2.5 {blank}</p>';
      });
      const planted = (await faultsIn(gm, "planted", ".sc-question")).join();
      for (const fault of ["overflows", "untranslated", "decimal point", "button-name"])
        expect(planted).toContain(fault);
    }));
});
