import { describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { THING_SIZES, thingSchema } from "../../src/rules/things/thing.ts";
import { battleOf } from "../rules/game.ts";
import { HOSTS, useHost } from "./both-hosts.ts";

const thing = (kind, x, y) =>
  thingSchema.parse({ id: kind, name: kind, kind, at: { x, y }, base: THING_SIZES[kind] });

const BATTLE = {
  ...battleOf(colonial, {
    red: { ann: ["private", 44.25, 30], bob: ["private", 20, 50] },
    blue: { cid: ["private", 90, 30] },
  }),
  table: { width: 100, height: 64, land: "veldt", areas: [], walls: [] },
  things: [thing("wagon", 20, 15), thing("loot", 22.25, 50), thing("gun", 60, 52)],
};

/** A mouse lands on whole pixels, so a place is right to within half a centimetre. */
const near = (x, y) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });

describe.each(HOSTS)("things on $name", (host) => {
  const play = useHost(host);

  test("the GM drags and turns a wagon, and a player reads it, drags it off, and takes loot by touch", () =>
    play(BATTLE, { squads: ["red"] }, async ({ gm, player }) => {
      const { page } = player;
      const thingNamed = async (id) => (await gm.battle()).things.find((each) => each.id === id);
      const selected = () =>
        page.locator('.sc-member[aria-pressed="true"]').evaluateAll((all) => all.map((it) => it.value));

      await gm.accepted(() => gm.drag({ x: 20, y: 15 }, { x: 39.8, y: 30 }));
      await gm.accepted(() => gm.page.keyboard.press("Shift+O"));
      await gm.press("turnThing", "back");
      expect(await thingNamed("wagon")).toMatchObject({ at: near(39.8, 30), facing: 270 });
      await gm.press("begin");
      await player.journal();

      await player.pointAt({ x: 60, y: 52 });
      await expect.poll(() => player.text(".sc-tip")).toMatch(/^gun[^]*Needs a crew/);
      await player.drag({ x: 60, y: 52 }, { x: 66, y: 52 });
      await expect.poll(() => player.text(".sc-notice")).toMatch(/^ann is 23\.\d+ cm from gun/);

      await player.hold({ x: 40, y: 30 }, { x: 46, y: 30 });
      await expect.poll(() => player.text(".sc-tip")).toMatch(/^Walk: [\d.]+ of 10 cm/);
      await page.mouse.up();
      await expect.poll(() => thingNamed("wagon")).toMatchObject({ heldBy: "ann", at: near(46, 30) });
      await expect.poll(selected).toEqual(["ann"]);

      // With Shift a drag from a thing is still the host's own box.
      await page.keyboard.down("Shift");
      await player.drag({ x: 22.6, y: 50.4 }, { x: 15, y: 45 });
      await page.keyboard.up("Shift");
      await expect.poll(selected).toContain("bob");

      const touch = await page.context().newCDPSession(page);
      const tap = async (at) => {
        const touchPoints = [await player.onScreen(at)];
        await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
        await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      };
      await tap({ x: 22.4, y: 50 });
      await expect.poll(() => player.text(".sc-tip")).toMatch(/^Take: loot[^]*Tap again/);
      await player.accepted(() => tap({ x: 22.4, y: 50 }));
      expect((await thingNamed("loot")).heldBy).toBe("bob");

      await page.keyboard.press("i");
      await expect.poll(() => player.text(".sc-selected-thing")).toMatch(/Held by/);
    }));
});
