import { describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { battleOf } from "../rules/game.ts";
import { HOSTS, useHost } from "./both-hosts.ts";

const IDS = ["a", "b", "c", "d"];
const BATTLE = battleOf(colonial, {
  red: Object.fromEntries(IDS.map((id, index) => [id, ["private", 60 + 4 * (index % 2), 98 + 2 * index]])),
  blue: { foe: ["warrior", 130, 100] },
});
const times = (count, key) => Array(count).fill(key);

describe.each(HOSTS.slice(0, 2))("formations on $name", (host) => {
  const play = useHost(host);

  test("a player forms a line by mouse, wheels it by touch, and forms a column by keyboard", () =>
    play(BATTLE, { squads: ["red"] }, async ({ gm, player }) => {
      const { page } = player;
      const figures = async () => (await player.battle()).figures.filter(({ id }) => IDS.includes(id));
      const sorted = async (axis) =>
        (await figures()).map(({ at }) => Math.round(at[axis])).sort((a, b) => a - b);
      const pick = (shape) => page.locator(`[name="formation"][value="${shape}"]`).click();
      const selectAll = () => page.locator('[data-squad="red"] [name="selectSquad"]').click();

      await selectAll();
      await pick("line");
      await player.hold({ x: 80, y: 94 }, { x: 80, y: 106 });
      await expect
        .poll(() => player.text(".sc-tip"))
        .toMatch(/4 of 4 will arrive[^]*4 of 4 could fire at an enemy/);
      expect((await player.accepted(() => page.mouse.up())).command.type).toBe("place");
      expect([await sorted("x"), await sorted("y")]).toEqual([times(4, 80), [94, 98, 102, 106]]);
      expect((await figures()).map(({ facing }) => facing)).toEqual(times(4, 270));

      await gm.press("begin");
      await player.journal();
      await selectAll();
      await pick("wheelOnCentre");
      const screen = await page.context().newCDPSession(page);
      const touch = async (type, at) =>
        screen.send("Input.dispatchTouchEvent", { type, touchPoints: at ? [await player.onScreen(at)] : [] });
      await touch("touchStart", { x: 80, y: 70 });
      await touch("touchMove", { x: 110, y: 100 });
      await expect.poll(() => player.text(".sc-tip")).toMatch(/°[^]*4 of 4 will arrive/);
      expect((await player.accepted(() => touch("touchEnd"))).command.moves).toHaveLength(4);
      expect([await sorted("x"), await sorted("y")]).toEqual([[74, 78, 82, 86], times(4, 100)]);
      await player.accepted(() => page.keyboard.press("Control+z"));
      expect(await sorted("x")).toEqual(times(4, 80));

      for (const key of [...times(3, "l"), "ArrowRight", "Enter", ...times(2, "ArrowRight")])
        await page.keyboard.press(key);
      await expect.poll(() => player.text(".sc-tip")).toMatch(/^Column[^]*will arrive/);
      const { command } = await player.accepted(() => page.keyboard.press("Enter"));
      expect(command.moves.map(({ facing }) => facing)).toEqual(times(4, 270));
    }));
});

describe("taps on the practice table", () => {
  const play = useHost(HOSTS.find(({ name }) => name.includes("practice")));

  test("a tap shows the odds again once a button has hidden them", () =>
    play(BATTLE, { squads: ["red"] }, async ({ gm, player }) => {
      const { page } = player;
      await gm.press("begin");
      await player.journal();
      const selectAll = () => page.locator('[data-squad="red"] [name="selectSquad"]').click();
      const screen = await page.context().newCDPSession(page);
      const tap = async () => {
        const touchPoints = [await player.onScreen({ x: 130, y: 100 })];
        await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
        await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      };
      const { figures } = await player.battle();
      for (let time = 0; time < 2; time++) {
        await selectAll();
        await tap();
        await expect.poll(() => player.text(".sc-tip")).toMatch(/Tap again/);
        expect((await player.battle()).figures).toEqual(figures);
      }
      expect((await player.accepted(tap)).command.action).toBe("fire");
    }));
});
