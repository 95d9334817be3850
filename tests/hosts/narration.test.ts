import { describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { AVERAGE_DIE, D10, D6 } from "../../src/rules/dice/die.ts";
import { GAMES } from "../../src/games/index.ts";
import { HOSTS, useHost } from "./both-hosts.ts";

const PATROL = GAMES.openScenario("patrol");
const PAIRS = [4, 5, 6];

/** Three privates each touch a warrior, far from everyone else. */
function threeMelees() {
  const figures = PATROL.figures.map((figure) => {
    const [squad, number] = figure.id.split("-");
    const row = PAIRS.indexOf(Number(number));
    if (row < 0) return figure;
    return { ...figure, at: { x: 40 + (squad === "impi" ? figure.base : 0), y: 8 + 12 * row } };
  });
  return { ...PATROL, figures };
}

describe.each(HOSTS)("on $name", (host) => {
  const play = useHost(host);

  test("several fights are told one by one, and the card has the same parts", () =>
    play(threeMelees(), { squads: ["patrol"] }, async ({ gm, player }) => {
      const { page } = player;
      await gm.loadDice([AVERAGE_DIE, 4]);
      await gm.press("begin");
      await gm.loadDice(...Array(6).fill([D6, 3]));
      await player.press("takeTurn", "endMove");

      await expect.poll(() => player.text(".sc-caption")).toMatch(/^Fight: .* against .*[^]*1 of \d/);
      const caption = await page.locator(".sc-caption .sc-card-title").boundingBox();
      const under = await page.evaluate(
        ({ x, y }) => document.elementFromPoint(x + 5, y + 5).tagName,
        caption,
      );
      expect(under).toBe("CANVAS");
      await page.locator('[name="nextPart"]').click();
      await expect.poll(() => player.text(".sc-caption")).toMatch(/[23] of \d/);
      await page.keyboard.press("Escape");
      expect(await page.locator(".sc-caption").count()).toBe(0);

      const fights = page.locator(".sc-log .sc-card").first().locator(".sc-part", { hasText: "Fight:" });
      expect(await fights.count()).toBe(PAIRS.length);
      expect(await fights.first().locator(".sc-die").first().isVisible()).toBe(false);
      await fights.first().locator("summary").click();
      expect(await fights.first().locator(".sc-die").first().isVisible()).toBe(true);

      await player.reload();
      await page.locator(".sc-log .sc-part").first().waitFor({ state: "attached" });
      expect(await page.locator(".sc-caption").count()).toBe(0);
    }));

  test("a rule is explained once, with the way to the reference and to turn lessons off", () =>
    play(PATROL, { squads: ["patrol"] }, async ({ gm, player }) => {
      const { page } = player;
      await gm.loadDice([AVERAGE_DIE, 4]);
      await gm.press("begin");
      await expect
        .poll(() => player.text(".sc-lesson"))
        .toContain(`within ${colonial.tables.orders.range} cm`);

      await player.reload();
      expect(await page.locator(".sc-lesson").count()).toBe(0);
      await player.click("patrol-5");
      await player.loadDice([D10, 1]);
      await player.accepted(() => player.click("impi-5"));
      await expect.poll(() => player.text(".sc-lesson")).toMatch(/^An empty gun must be reloaded/);
      await page.locator('[name="stopLessons"]').click();
      await page.locator('[name="prefer"][value="lessons"][aria-pressed="false"]').click();
      await page.locator('[name="readRule"]').click();
      await page
        .getByRole("heading", { name: /Reloading/ })
        .first()
        .waitFor();
    }));
});
