import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { battleOf, table } from "../rules/game.ts";
import { useTable } from "../table/practice-table.ts";
import { HOSTS, useHost } from "./both-hosts.ts";

const SQUADS = {
  red: { ann: ["private", 10, 10] },
  blue: { bob: ["warrior", 80, 30], ben: ["warrior", 80, 40], bill: ["warrior", 80, 50] },
};
const BATTLE = battleOf(colonial, SQUADS, {
  table: table({ width: 90, height: 60 }),
  settings: { rounds: 4 },
});
const button = (id) => `[name="${id}"]`;

describe.each(HOSTS)("on $name", (host) => {
  const play = useHost(host);

  test("the computer plays a squad across a reload, waits after a rewind, and gives the squad back", () =>
    play(BATTLE, {}, async ({ gm }) => {
      const handOver = () => gm.accepted(() => gm.page.locator('[data-squad="blue"] .sc-hand-over').click());
      const isRedsMoveIn = (round) =>
        expect.poll(async () => (await gm.battle()).round, { timeout: 120_000 }).toBe(round);
      await handOver();
      await gm.press("begin");
      await gm.press("takeTurn", "endMove");
      await gm.reload();
      await isRedsMoveIn(2);
      const { entries } = await gm.journal();
      const moved = entries.flatMap(({ command }) => command.moves ?? []).map(({ figure }) => figure);
      expect(moved.toSorted()).toEqual(["ben", "bill", "bob"]);

      await gm.press("rewind");
      await gm.reload();
      await gm.page.locator(button("resumeComputer")).waitFor();
      expect((await gm.journal()).entries).toHaveLength(entries.length + 1);
      await gm.page.locator(button("resumeComputer")).click();
      await isRedsMoveIn(2);

      await handOver();
      await gm.press("takeTurn", "endMove");
      await expect.poll(() => gm.text(".sc-tracker")).toMatch(/blue[^]*End/);
    }));

  test("a scenario is tested in workers, stopped, and reported", () =>
    play(BATTLE, {}, async ({ gm }) => {
      const { page } = gm;
      await gm.openScreen("simulator");
      await page.locator('.sc-simulator [name="battles"]').fill("900000");
      await page.locator('[name="startTest"]').click();
      await page.locator(".sc-wins").waitFor();
      await page.locator('[name="stopTest"]').click();
      await page.locator('[name="startTest"]').waitFor();
      const [played] = (await gm.text(".sc-progress")).match(/\d+/);

      const download = page.waitForEvent("download");
      await page.locator('[name="saveReport"]').click();
      expect(readFileSync(await (await download).path(), "utf8")).toContain(`${played} battle`);
    }));
});

describe("a newcomer", () => {
  const practice = useTable();

  test("plays a first game against the computer, whose moves teach nothing in the coach's eyes", async () => {
    const visit = await practice.visit();
    await visit.page.locator('[name="solo"][value="zulu"]').click();
    await visit.page.locator(button("hurry")).click();
    await visit.page.locator('[name="takeTurn"]').waitFor();
    const { battle, entries } = await visit.journal();
    expect(battle.turn.sides).toEqual(["zulu"]);
    expect(entries.some(({ command }) => command.target?.startsWith("impi"))).toBe(true);
    expect(Object.keys(await visit.stored()).filter((key) => key.includes("learnt"))).toEqual([]);
    expect(visit.errors).toEqual([]);
    await visit.close();
  });
});
