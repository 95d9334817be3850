import { describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { eventSchema } from "../../src/rules/scenario/scenario-event.ts";
import { shoot } from "../browser.ts";
import { area, battleOf, table, wall } from "../rules/game.ts";
import { useTable } from "../table/practice-table.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { control, openTab } from "./set-up.ts";

/** Red's squad `help` comes by the north edge, where a closed barn stands. Its bases are 2.5 cm, and so are its spots apart. */
function relief({ round = 1, hidden = false, effects = [] } = {}) {
  const help = Object.fromEntries(
    Array.from({ length: 7 }, (_, n) => [`h${n}`, ["private", 5 + 4 * n, 40, { hidden }]]),
  );
  const walls = [wall([60, 0], [60, 14]), wall([60, 14], [80, 14]), wall([80, 14], [80, 0])];
  const triggers = [{ kind: "round", round }];
  const arrive = { kind: "arrive", squad: "help", edge: "north" };
  return battleOf(
    colonial,
    { red: { ann: ["private", 10, 50] }, blue: { bob: ["warrior", 90, 50] }, help },
    {
      table: table({ width: 100, height: 60, walls, areas: [area(40, 30, 50, 40, { id: "field" })] }),
      sides: { help: { id: "red" }, blue: { colour: "#1f6f8b" } },
      events: [eventSchema.parse({ id: "e", name: "Relief", triggers, effects: [arrive, ...effects] })],
    },
  );
}

describe.each(HOSTS.slice(0, 2))("on $name", (host) => {
  const play = useHost(host);
  const asked = (visit) => visit.page.locator('.sc-question [name="spot"]').first().waitFor();

  test("a player picks where reserves come on by pointing, by keys and by buttons", () =>
    play(relief(), { squads: ["help"] }, async ({ gm, player }) => {
      const { page } = player;
      const along = async () => (await gm.figure("h0")).at.x;
      const again = async () => {
        await gm.press("rewind");
        await asked(player);
      };
      await gm.press("begin");
      await asked(player);
      await player.pointAt({ x: 20, y: 6 });
      await expect.poll(() => player.text(".sc-question")).toMatch(/20 cm from the West end/);
      await shoot(page, `reserves ${host.name}`);
      await player.accepted(() => player.click({ x: 20, y: 6 }));
      expect(await along()).toBe(20);

      await again();
      for (let presses = 0; presses < 5; presses++) await page.keyboard.press("ArrowLeft");
      await player.accepted(() => page.keyboard.press("Enter"));
      expect(await along()).toBe(45);

      await again();
      await page.locator('[name="spot"][value="on"]').click();
      await player.press("answer");
      expect(await along()).toBe(52.5);
    }));

  test("the GM brings on reserves before their event, puts them back, and fits an effect to its piece", () =>
    play(
      relief({ round: 5, effects: [{ kind: "terrain", piece: "field", becomes: "impassable" }] }),
      {},
      async ({ gm }) => {
        await gm.press("begin");
        await gm.page.locator(".sc-reserves summary").click();
        await shoot(gm.page, `reserves held ${host.name}`);
        await gm.press("bringOn", "west");
        await gm.press("answer");
        expect((await gm.figure("h0")).at).toEqual({ x: 1.3, y: 30 });

        await gm.openScreen("setUp");
        await openTab(gm, "story");
        await shoot(gm.page, `reserves event ${host.name}`);
        await gm.press("holdInReserve");
        expect((await gm.figure("h6")).presence).toBe("reserve");
        await gm.accepted(() => control(gm, "piece").selectOption({ index: 1 }));
        expect((await gm.battle()).events[0].effects[1]).toMatchObject({
          piece: "wall-60,0-60,14",
          becomes: "removed",
        });
      },
    ));
});

describe.each(HOSTS.slice(1, 2))("on $name", (host) => {
  const play = useHost(host);

  test("the enemy is not shown the question about hidden reserves", () =>
    play(relief({ hidden: true }), { squads: ["blue"] }, async ({ gm, player }) => {
      await gm.press("begin");
      await expect.poll(() => player.text(".sc-question")).toBe("Waiting for the answer.");
      await gm.press("answer");
      expect(await player.text("body")).not.toMatch(/Edge: North/);
    }));
});

describe("on a tablet", () => {
  const practice = useTable();

  test("the first tap shows where reserves would stand, and the second brings them on", async () => {
    const viewport = { width: 1024, height: 700 };
    const visit = await practice.visit({
      battle: relief(),
      viewport,
      hasTouch: true,
      language: "it",
      deviceScaleFactor: 1,
    });
    await visit.press("begin");
    const { x, y } = await visit.onScreen({ x: 30, y: 4 });
    await visit.page.touchscreen.tap(x, y);
    await expect.poll(() => visit.text(".sc-question")).toMatch(/A 30 cm/);
    await shoot(visit.page, "reserves tablet");
    await visit.accepted(() => visit.page.touchscreen.tap(x, y));
    expect((await visit.figure("h0")).at.x).toBe(30);
    await visit.close();
  });
});
