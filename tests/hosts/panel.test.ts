import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { D10 } from "../../src/rules/dice/die.ts";
import { HOSTS, useHost } from "./both-hosts.ts";

/** With private aims, a shared screen too shows one side's briefing at a time. */
const OPEN_PATROL = GAMES.openScenario("patrol");
const PATROL = { ...OPEN_PATROL, settings: { ...OPEN_PATROL.settings, privateAims: true } };

describe.each(HOSTS.slice(0, 2))("the panel on $name", (host) => {
  const play = useHost(host);

  test("one click under Scenarios begins a game against the computer, and the panel keeps count of who is idle", () =>
    play(GAMES.openScenario("ford"), {}, async ({ gm }) => {
      const { page } = gm;
      const idle = page.locator('[name="selectIdle"]');
      await gm.openScreen("scenarios");
      await page.locator('[name="playSolo"][value="patrol british"]').click();
      await expect.poll(() => idle.allInnerTexts()).toEqual(["11 yet to act"]);
      expect((await gm.battle()).squads).toMatchObject([{ computer: false }, { computer: true }]);
      await gm.showAll();

      // The officer has a sword and his men bayonets.
      await idle.click();
      expect(await gm.text(".sc-selection")).toMatch(/11 figures[^]*Change weapon: Sword \/ Bayonet/);

      await page.keyboard.press("Escape");
      await page.locator('.sc-member[value="patrol-5"]').click();
      await gm.showAll();
      await gm.loadDice([D10, 0]);
      await gm.accepted(() => gm.click("impi-5"));
      await expect.poll(() => idle.innerText()).toBe("10 yet to act");
      await idle.click();
      expect(await gm.text(".sc-selection")).toMatch(/^10 figures/);
      expect(await page.locator('.sc-member[value="patrol-5"]').getAttribute("aria-pressed")).toBe("false");
    }));

  test("a player's own briefing lies open in the first round only, and every briefing in the summary", () =>
    play(PATROL, { squads: ["patrol"] }, async ({ gm, player }) => {
      const briefings = (within) => player.page.locator(`${within} .sc-briefing:visible`).allInnerTexts();
      await gm.press("begin");
      await expect.poll(() => briefings(".sc-panel")).toEqual([expect.stringMatching(/Hold the homestead/)]);

      await player.press("takeTurn", "endMove");
      await gm.press("takeTurn", "endMove");
      await expect.poll(() => player.text(".sc-tracker")).toMatch(/Round 2/i);
      expect(await briefings(".sc-panel")).toEqual([]);

      await gm.openScreen("setUp");
      await gm.press("finish");
      await expect.poll(() => briefings(".sc-summary")).toHaveLength(2);
    }));

  test("the banner, and the title of a tab out of sight, last no longer than the call", () =>
    play(PATROL, {}, async ({ gm }) => {
      const { page } = gm;
      const title = await page.title();
      const shown = async () => [await gm.text(".sc-banner"), await page.title()];
      await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
      await gm.press("begin");
      await expect.poll(shown).toEqual(["Your move", `Your move · ${title}`]);
      await gm.accepted(() => page.locator('[data-squad="patrol"] [name="handOver"]').click());
      await expect.poll(shown).toEqual(["", title]);
    }));
});
