import { describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { D6 } from "../../src/rules/dice/die.ts";
import { battleOf, wall } from "../rules/game.ts";
import { HOSTS, useHost } from "./both-hosts.ts";

const door = (id, y, state) => wall([50, y - 2], [50, y + 2], { id, door: state, look: "timber" });
const [FRONT, BACK] = [20, 40].map((y) => ({ x: 50, y }));

const BATTLE = {
  ...battleOf(colonial, {
    red: { ann: ["private", 48, 20], bob: ["private", 48, 40] },
    blue: { cid: ["private", 90, 30] },
  }),
  table: {
    width: 100,
    height: 64,
    land: "veldt",
    areas: [],
    walls: [
      { ...door("front", 20, "open"), kind: "doorway" },
      wall([50, 22], [50, 38]),
      { ...door("back", 40, "barred"), barredFrom: "left", damage: 2 },
    ],
  },
};

describe.each(HOSTS)("doors on $name", (host) => {
  const play = useHost(host);

  test("the GM shuts a door by hand, and a player's figures work doors by click, tap, key and panel", () =>
    play(BATTLE, { squads: ["red"] }, async ({ gm, player }) => {
      const { page } = player;
      const isFoundry = gm !== player;
      const states = async () => (await gm.battle()).table.walls.flatMap((each) => each.door ?? []);
      const foundrys = async () => {
        await gm.journal();
        return page.evaluate(() =>
          canvas.scene.walls
            .filter((it) => it.door)
            .map((it) => it.ds)
            .sort(),
        );
      };
      const click = async (visit, at, options) => {
        const { x, y } = await visit.onScreen(at);
        await visit.page.mouse.click(x, y, options);
      };

      await gm.accepted(() => click(gm, FRONT));
      await gm.press("begin");
      await player.journal();
      await player.pointAt(FRONT);
      await expect.poll(() => player.text(".sc-tip")).toMatch(/^Shut door[^]*Select a figure/);
      if (isFoundry) {
        await click(player, FRONT);
        await expect.poll(() => player.text(".sc-notice")).toMatch(/^Select a figure/);
        await page.evaluate(() => canvas.scene.walls.find((it) => it.door && !it.ds).update({ ds: 1 }));
        expect(await foundrys()).toEqual([0, 2]);
      }

      await click(player, "ann");
      await click(player, BACK);
      await expect.poll(() => player.text(".sc-notice")).toMatch(/^ann is 16\.\d+ cm from the door/);
      await page.keyboard.press("Escape");
      await player.pointAt(FRONT);
      await expect.poll(() => player.text(".sc-tip")).toMatch(/^Open the door[^]*Takes 2 cm/);
      await player.accepted(() => click(player, FRONT));
      expect(await states()).toEqual(["open", "barred"]);
      if (isFoundry) expect(await foundrys()).toEqual([1, 2]);
      await player.accepted(() => page.keyboard.press("b"));
      await player.accepted(() => player.press("take", "barDoor"));
      expect(await states()).toEqual(["barred", "barred"]);

      await click(player, "bob");
      await player.pointAt({ x: 80, y: 55 });
      const touch = await page.context().newCDPSession(page);
      const tap = async () => {
        const touchPoints = [await player.onScreen(BACK)];
        await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
        await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      };
      await tap();
      await expect.poll(() => player.text(".sc-tip")).toMatch(/^Break the door[^]*50\s?%[^]*Tap again/);
      await tap();
      await gm.loadDice([D6, 4]);
      await player.accepted(tap);
      expect(await states()).toEqual(["barred", "broken"]);

      if (!isFoundry) return;
      // With no figure selected, the GM has Foundry's own clicks.
      await gm.accepted(() => click(gm, FRONT, { button: "right" }));
      await gm.accepted(() => click(gm, FRONT));
      expect([await states(), await foundrys()]).toEqual([
        ["open", "broken"],
        [1, 1],
      ]);
    }));
});
