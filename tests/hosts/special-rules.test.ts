import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { shoot } from "../browser.ts";
import { openArmies } from "./army-builder.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { control, openTab } from "./set-up.ts";

describe.each(HOSTS)("on $name", (host) => {
  const play = useHost(host);

  test("a troop is given a blast that applies to some kinds of attack", () =>
    play(undefined, {}, async ({ gm }) => {
      await gm.page.setViewportSize({ width: 1366, height: 650 });
      const armies = await openArmies(gm);
      await armies.build("Mine", "Captain", "Archer");
      const row = armies.row("Archer");
      await row.locator('[name="editTroop"]').click();
      await row.locator('[name="addRule"]').selectOption({ label: "Poison" });
      await row.locator('[name="addCondition"]').last().selectOption({ index: 1 });
      await expect.poll(() => row.locator(".sc-condition").count()).toBe(6);
      await row.getByLabel("Effect").selectOption({ label: "shoots with a blast" });
      await expect.poll(() => row.getByLabel("Distance").inputValue()).toBe("3");
      await row.getByLabel("Distance").scrollIntoViewIfNeeded();
      await shoot(gm.page, `rule ${host.name}`);
    }));

  test("a weather's rule is for every figure, with nobody to choose", () =>
    play(GAMES.openScenario("ford"), {}, async ({ gm }) => {
      await gm.page.setViewportSize({ width: 1366, height: 650 });
      await gm.openScreen("setUp");
      await openTab(gm, "story");
      await gm.accepted(() => control(gm, "addRule").selectOption({ label: "Poison" }));
      await gm.page.getByText("every figure", { exact: true }).scrollIntoViewIfNeeded();
      expect(await gm.page.getByLabel("Who", { exact: true }).count()).toBe(0);
      await shoot(gm.page, `weather ${host.name}`);
    }));
});
