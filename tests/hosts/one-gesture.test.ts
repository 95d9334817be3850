import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { HOSTS, useHost } from "./both-hosts.ts";

describe.each(HOSTS.slice(0, 2))("one gesture acts once on $name", (host) => {
  const play = useHost(host);

  test("a double click ends one move, and a squad of the computer's cannot be dragged", () =>
    play(GAMES.openScenario("patrol"), {}, async ({ gm }) => {
      await gm.press("begin");
      const end = gm.page.locator('[name="takeTurn"][value="endMove"]');
      await gm.accepted(() => end.click());
      await expect.poll(() => gm.text(".sc-tracker h2")).toMatch(/Zulu/);
      await end.dispatchEvent("click", { detail: 2 });
      await gm.page.locator('[name="tape"]').click();
      await gm.page.keyboard.press("Escape");
      expect((await gm.battle()).turn.sides).toEqual([(await gm.figure("impi-5")).side]);

      await gm.accepted(() => gm.page.locator('[data-squad="patrol"] [name="handOver"]').click());
      await gm.showAll();
      const { at } = await gm.figure("patrol-5");
      await gm.drag("patrol-5", { x: at.x + 4, y: at.y });
      await expect.poll(() => gm.text(".sc-notice")).toMatch(/computer/);
    }));

  test("a scenario of the same name is replaced only when asked", () =>
    play(GAMES.openScenario("ford"), {}, async ({ gm }) => {
      await gm.openScreen("save");
      for (const outcome of [/now under/, /already/]) {
        await gm.page.locator('[name="keepScenario"]').click();
        await expect.poll(() => gm.text(".sc-save [role=status]")).toMatch(outcome);
      }
      expect(await gm.page.locator('[name="replaceScenario"]').count()).toBe(1);
    }));
});
