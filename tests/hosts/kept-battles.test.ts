import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { HOSTS, useHost } from "./both-hosts.ts";

const PATROL = GAMES.openScenario("patrol");
const WINDOW = ":is(dialog.window, .scaramuccia-screen)";

const namesIn = ({ page }, screen) =>
  page.locator(`${screen} [name="name"]`).evaluateAll((all) => all.map(({ value }) => value));
const hasFocus = (locator) => locator.evaluate((element) => element.contains(document.activeElement));

async function rename(field, name) {
  await field.fill(name);
  await field.press("Enter");
}

async function deleteForGood(button) {
  await button.press("Enter");
  await button.getByText("for good").press("Enter");
}

async function closeWindow({ page }) {
  await page.locator(WINDOW).locator('[name="closeWindow"], .window-header [data-action="close"]').click();
  await page.locator(WINDOW).waitFor({ state: "detached" });
}

describe.each(HOSTS)("what is kept on $name", (host) => {
  const play = useHost(host);

  test("battles of one scenario have different names, and are renamed, resumed and deleted", () =>
    play(PATROL, {}, async ({ gm }) => {
      const { page } = gm;
      await gm.press("begin");
      for (const copy of [2, 3]) {
        await gm.openScreen("scenarios");
        await page.locator('[name="openScenario"][value="patrol"]').click();
        await expect.poll(async () => (await gm.battle()).name).toBe(`${PATROL.name} (${copy})`);
      }
      await gm.openScreen("battles");
      const names = () => namesIn(gm, ".sc-battles");
      await expect.poll(names).toHaveLength(3);
      const name = (await names())[2];
      expect(await names()).toEqual([`${name} (3)`, `${name} (2)`, name]);
      const rows = page.locator(".sc-battles > ul > li");
      expect(await rows.first().innerText()).toMatch(
        /On the table now[^]*Colonial[^]*Zulu[^]*Setting up[^]*20\d\d/,
      );
      expect(await rows.last().innerText()).toMatch(/Round 1/);

      const oldest = rows.last().getByLabel("Name");
      await rename(oldest, `${name} (2)`);
      await rows.last().getByText("already in use").waitFor();
      await rename(oldest, "Club night");
      await deleteForGood(rows.nth(1).locator('[name="discard"]'));
      await expect.poll(names).toEqual([`${name} (3)`, "Club night"]);
      await expect.poll(() => hasFocus(page.locator(WINDOW))).toBe(true);

      await rows.last().locator('[name="turnTo"]').click();
      await expect.poll(() => gm.battle()).toMatchObject({ name: "Club night", stage: "playing" });
    }));

  test("a finished battle can be renamed, and a replay plays on from before or after that", () =>
    play(PATROL, {}, async ({ gm }) => {
      const { page } = gm;
      await gm.press("begin");
      await gm.openScreen("setUp");
      await gm.press("finish");
      await page.locator(".sc-summary").waitFor();
      await gm.reload();
      await gm.openScreen("battles");
      await gm.accepted(() => rename(page.locator(".sc-battles").getByLabel("Name"), "Club night"));
      expect(await gm.text(".sc-battles")).toMatch(/Finished[^]*Victory: British/);
      await closeWindow(gm);

      for (const [key, name] of [
        ["End", "Club night"],
        ["Home", PATROL.name],
        ["Home", `${PATROL.name} (2)`],
      ]) {
        await gm.openScreen("replay");
        await page.locator(".sc-replay input").press(key);
        await page.locator('[name="branch"]').click();
        await gm.openScreen("battles");
        await page.locator(".sc-battles > ul > li:first-child[aria-current]:not(:only-child)").waitFor();
        await expect.poll(async () => (await gm.battle()).name).toBe(name);
        await closeWindow(gm);
      }
    }));

  test("own scenarios come first, are searched and renamed, and follow a change in another window", () =>
    play(PATROL, {}, async ({ gm }) => {
      const { page } = gm;
      await gm.openScreen("save");
      for (const name of ["Dawn", "Noon", "Dusk"]) {
        await rename(page.locator(".sc-save").getByLabel("Name"), name);
        await expect.poll(() => gm.text(".sc-save [role=status]")).toContain(name);
      }
      await rename(page.locator(".sc-save").getByLabel("Name"), "Noon");
      await page.locator('[name="replaceScenario"]').waitFor();

      await gm.openScreen("scenarios");
      const names = () => namesIn(gm, ".sc-scenarios");
      const cards = page.locator(".sc-scenarios .sc-scenario");
      await deleteForGood(cards.first().locator('[name="discardOwn"]'));
      await expect.poll(names).toEqual(["Noon", "Dusk"]);
      await rename(cards.first().getByLabel("Name"), "Mezzodì");
      await page.locator(".sc-scenarios").getByLabel("Search").fill("MEZZODI");
      await expect.poll(() => cards.count()).toBe(1);
      await page.locator(".sc-scenarios").getByLabel("Search").fill("");

      // The scenario that had the name has another by now, so it is not replaced.
      await page.locator('[name="replaceScenario"]').press("Enter");
      await expect.poll(names).toEqual(["Mezzodì", "Dusk", "Noon"]);
    }));

  test("a window takes the focus and gives it back, and closing it keeps what was being typed", () =>
    play(PATROL, {}, async ({ gm }) => {
      const { page } = gm;
      const menu = page.locator('.sc-menu details:has([value="battles"]) summary');
      await menu.press("Enter");
      await page.locator('.sc-menu [value="battles"]').press("Enter");
      await expect.poll(() => hasFocus(page.locator(WINDOW))).toBe(true);
      await page.keyboard.press("Tab");
      const field = page.locator(".sc-battles").getByLabel("Name");
      expect(await hasFocus(field)).toBe(true);

      if (!gm.tab) {
        await field.fill("");
        await page.keyboard.press("Escape");
        await page.getByText("cannot be left empty").waitFor();
      }
      await field.fill("Club night");
      await gm.accepted(() => (gm.tab ? closeWindow(gm) : page.keyboard.press("Escape")));
      // The first Escape only leaves the text.
      if (!gm.tab) await page.keyboard.press("Escape");
      expect((await gm.battle()).name).toBe("Club night");
      expect(await page.locator(WINDOW).count()).toBe(0);
      expect(await hasFocus(menu)).toBe(true);
    }));
});

describe("in Foundry", () => {
  const play = useHost(HOSTS[1]);

  test("the GM takes everyone back to an earlier battle", () =>
    play(PATROL, { squads: ["patrol"] }, async ({ gm, player }) => {
      const shown = () => player.page.evaluate(() => internals.host.seat?.journal.battle.name);
      await gm.openScreen("scenarios");
      await gm.page.locator('[name="openScenario"][value="ford"]').click();
      await expect.poll(shown).toBe(GAMES.openScenario("ford").name);
      await gm.openScreen("battles");
      await gm.page.locator('.sc-battles li:not([aria-current]) [name="bringEveryone"]').click();
      await expect.poll(shown).toBe(PATROL.name);
    }));
});
