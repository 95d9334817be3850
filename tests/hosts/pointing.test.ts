import { describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { D10 } from "../../src/rules/dice/die.ts";
import { battleOf, wall } from "../rules/game.ts";
import { HOSTS, useHost } from "./both-hosts.ts";

const RESERVES = { eve: ["private", 150, 150], fay: ["private", 156, 150], gus: ["private", 162, 150] };

/** Ann has a clear shot at Cid. A wall stands in Bob's way, and Dee is within his reach. */
const BATTLE = battleOf(
  colonial,
  {
    red: { ann: ["private", 40, 40], bob: ["private", 40, 80] },
    blue: { cid: ["private", 70, 40], dee: ["private", 40, 91], ...RESERVES },
  },
  { walls: [wall([45, 55], [65, 70])] },
);

describe.each(HOSTS.slice(0, 2))("pointing on $name", (host) => {
  const play = useHost(host);

  test("a volley leaves selected those who could not fire, and no tip on the dead; a charge is called one", () =>
    play(BATTLE, {}, async ({ gm }) => {
      const { page } = gm;
      const selected = page.locator('.sc-member[aria-pressed="true"]');
      await gm.press("begin");
      await page.locator('[name="selectIdle"]').click();
      await expect.poll(() => selected.count()).toBe(2);

      await gm.pointAt("cid");
      await expect.poll(() => gm.text(".sc-tip")).toMatch(/^Fire: cid/);
      await gm.loadDice([D10, 9], [D10, 0]);
      await gm.accepted(() => gm.click("cid"));
      expect((await gm.figure("cid")).presence).toBe("casualty");
      await expect.poll(() => selected.evaluateAll((all) => all.map((it) => it.value))).toEqual(["bob"]);
      await expect.poll(() => page.locator(".sc-tip").count()).toBe(0);

      // With no leader he may not charge, so a drop just short of Dee is a move, and only one on her is a charge.
      await gm.hold("bob", { x: 40, y: 88.2 });
      await expect.poll(() => gm.text(".sc-tip")).toMatch(/^Walk: 8\.2 of 12 cm/);
      await gm.pointAt({ x: 40, y: 89.5 }, 2);
      await expect.poll(() => gm.text(".sc-tip")).toMatch(/^Charge · Walk: 8\.49 of 12 cm/);
    }));
});
