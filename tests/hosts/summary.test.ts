import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { battleOf } from "../rules/game.ts";
import { award, defeat, exit, inRound } from "../rules/victory/field.ts";
import { HOSTS, useHost } from "./both-hosts.ts";

const ESCAPE = battleOf(
  colonial,
  { red: { ann: ["lieutenant", 1.5, 100] }, blue: { bob: ["warrior", 180, 100] } },
  {
    name: "Escape",
    sides: { red: { aims: [award(3)] }, blue: { aims: [defeat(1)] } },
    events: [inRound(1, [{ kind: "aim", side: "red", replaces: true, aim: exit(2) }])],
  },
);

describe.each(HOSTS)("on $name", (host) => {
  const play = useHost(host);

  test("the panel, the summary and the report show the points of a replaced aim, and an escape", () =>
    play(ESCAPE, {}, async ({ gm }) => {
      const { page } = gm;
      await gm.press("begin");
      await expect
        .poll(() => page.locator(".sc-panel .sc-aims").first().textContent())
        .toMatch(/3 points.*Earned before/);
      await page.locator('.sc-member[value="ann"]').click();
      await page.locator('button[value="leaveTable"]').click();

      await expect
        .poll(() => gm.text(".sc-summary"))
        .toMatch(/Victory: red[^]*Left the table[^]*5 points[^]*Earned before/i);
      const download = page.waitForEvent("download");
      await page.locator('.sc-summary [name="report"]').click();
      expect(readFileSync(await (await download).path(), "utf8")).toMatch(
        /Event: Word[^]*ann leaves the table/,
      );
    }));
});
