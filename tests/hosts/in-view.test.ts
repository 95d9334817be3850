/** What needs the player is in view on a small laptop, wherever the panel was scrolled to. */
import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { shoot } from "../browser.ts";
import { HOSTS, useHost } from "./both-hosts.ts";

const SMALL_LAPTOP = { width: 1366, height: 650 };

/** Whether its top, its middle and its bottom are all what a click there would hit. */
function isWhollyInView(element) {
  const { x, top, width, height } = element.getBoundingClientRect();
  return [3, height / 2, height - 3].every((down) =>
    element.contains(document.elementFromPoint(x + width / 2, top + down)),
  );
}

async function expectInView({ page }, ...selectors) {
  for (const selector of selectors)
    await expect
      .poll(() => page.locator(selector).first().evaluate(isWhollyInView), { message: selector })
      .toBe(true);
}

const scrollToTheEnd = ({ page }) =>
  page.evaluate(() => {
    for (const part of document.querySelectorAll(".sc-sidebar, .sc-sidebar *"))
      part.scrollTop = part.scrollHeight;
  });

describe.each(HOSTS.slice(0, 2))("at 1366 by 650 on $name", (host) => {
  const play = useHost(host);
  const sit = (scenario, game) =>
    play(GAMES.openScenario(scenario), {}, async ({ gm }) => {
      await gm.page.setViewportSize(SMALL_LAPTOP);
      await gm.press("begin");
      await gm.showAll();
      await game(gm);
    });

  test("the last squad of a long list shows its selection, and the button that ends the move stays", () =>
    sit("veldt", async (gm) => {
      await scrollToTheEnd(gm);
      await gm.page.locator('[name="selectSquad"]:visible').last().click();
      await expectInView(gm, ".sc-selection", '[name="takeTurn"]');
      await gm.page.locator('[name="selectSquad"]:visible').first().click();
      await expectInView(gm, ".sc-selection", '[name="takeTurn"]');
    }));

  test('"Who goes?" is in view, and a second click on its target fires nothing', () =>
    sit("patrol", async (gm) => {
      await gm.page.locator('[name="selectSquad"][value="patrol"]').click();
      await gm.page.locator('[name="take"][value="aimedFire"]').click();
      await expectInView(gm, ".sc-readied");
      await shoot(gm.page, `aiming ${host.name}`);
      const before = (await gm.journal()).entries.length;
      await gm.click("impi-5");
      await expectInView(gm, ".sc-readied", '[name="giveOrders"]');
      await shoot(gm.page, `who goes ${host.name}`);
      await gm.page.waitForTimeout(400);
      await gm.click("impi-5");
      const { command } = await gm.press("giveOrders");
      expect(command).toMatchObject({ action: "aimedFire", target: "impi-5" });
      expect((await gm.journal()).entries).toHaveLength(before + 1);
    }));

  test("the recap and the selection are in view together, and the log can be enlarged and hidden", () =>
    sit("patrol", async (gm) => {
      const { at } = await gm.figure("patrol-5");
      await gm.accepted(() => gm.drag("patrol-5", { x: at.x + 4, y: at.y }));
      await scrollToTheEnd(gm);
      await gm.press("takeTurn", "endMove");
      await gm.click("impi-5");
      await expectInView(gm, ".sc-selection", ".sc-recap", '[name="takeTurn"]');
      await shoot(gm.page, `recap ${host.name}`);

      await gm.page.keyboard.press("Escape");
      const height = async () => (await gm.page.locator(".sc-log-pane").boundingBox()).height;
      const usual = await height();
      await gm.page.locator('[name="logSize"][value="large"]').click();
      await expect.poll(height).toBeGreaterThan(usual + 50);
      await expectInView(gm, '[name="takeTurn"]');
      await gm.page.locator('[name="logSize"][value="hidden"]').click();
      await expect.poll(height).toBeLessThan(45);
      await gm.reload();
      expect(await height()).toBeLessThan(45);
    }));

  test("a question is in view with all its answers", () =>
    play(
      { ...GAMES.openScenario("ford"), settings: { ...GAMES.openScenario("ford").settings, dice: "typed" } },
      {},
      async ({ gm }) => {
        await gm.page.setViewportSize(SMALL_LAPTOP);
        await scrollToTheEnd(gm);
        await gm.press("begin");
        await expectInView(gm, ".sc-question", ".sc-tracker h2");
        await gm.page.locator('.sc-question [name="faces"]').fill("4");
        const { command } = await gm.accepted(() => gm.page.keyboard.press("Enter"));
        expect(command).toMatchObject({ type: "answer", answer: "4" });

        // The next die is typed without a click.
        await gm.page.locator('.sc-question [name="faces"]:focus').waitFor();
        await gm.page.keyboard.type("2");
        expect((await gm.accepted(() => gm.page.keyboard.press("Enter"))).command.answer).toBe("2");
      },
    ));

  test("selecting a squad moves the camera only if the squad is out of view", () =>
    sit("patrol", async (gm) => {
      const select = (id) => gm.page.locator(`[name="selectSquad"][value="${id}"]`).click();
      const origin = () => gm.onScreen({ x: 0, y: 0 });
      const isOnTheTable = async (id) => {
        const { x, y } = await gm.onScreen(id);
        return gm.page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.tagName === "CANVAS", [x, y]);
      };
      const before = await origin();
      await select("impi");
      await gm.page.waitForTimeout(600);
      expect(await origin()).toEqual(before);

      await gm.zoomIntoTheCorner();
      expect(await isOnTheTable("impi-5")).toBe(false);
      await select("patrol");
      await select("impi");
      const { figures } = await gm.battle();
      const seen = async () =>
        (
          await Promise.all(figures.filter(({ squad }) => squad === "impi").map(({ id }) => isOnTheTable(id)))
        ).includes(true);
      await expect.poll(seen).toBe(true);
    }));
});
