import { describe, expect, test } from "vitest";
import { shoot } from "../browser.ts";
import { openArmies } from "./army-builder.ts";
import { HOSTS, useHost } from "./both-hosts.ts";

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
});
