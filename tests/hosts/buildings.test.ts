import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { eventSchema } from "../../src/rules/scenario/scenario-event.ts";
import { shoot } from "../browser.ts";
import { wall } from "../rules/game.ts";
import { useTable } from "../table/practice-table.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { control, openTab, press } from "./set-up.ts";

function bareTable() {
  const battle = GAMES.openScenario("patrol");
  return { ...battle, table: { ...battle.table, areas: [], walls: [] } };
}

const openingsOf = async (gm) =>
  (await gm.battle()).table.walls.flatMap(({ kind, door }) => door ?? (kind === "tall" ? [] : kind));

async function drawBuilding(gm) {
  await gm.openScreen("setUp");
  await openTab(gm, "terrain");
  await press(gm, "draw", "building");
  await gm.accepted(() => gm.drag({ x: 35, y: 20 }, { x: 62, y: 38 }));
}

describe.each(HOSTS.slice(0, 2))("on $name", (host) => {
  const play = useHost(host);

  test("a building is drawn, given openings, moved, roofed and removed as one piece", () =>
    play(bareTable(), {}, async ({ gm }) => {
      await drawBuilding(gm);
      for (const [kind, x, y] of [
        ["door", 42, 38],
        ["door", 55, 38],
        ["window", 42, 20],
        ["loophole", 62, 29],
        ["doorway", 35, 29],
      ]) {
        if (x !== 55) await press(gm, "draw", kind);
        await gm.accepted(() => gm.click({ x, y }));
      }
      await press(gm, "selectPiece");
      await gm.click({ x: 55, y: 38 });
      await gm.accepted(() => control(gm, "door").selectOption("barred"));
      await gm.click({ x: 42, y: 38 });
      await gm.accepted(() => control(gm, "door").selectOption("open"));
      await shoot(gm.page, `opening ${host.name}`);
      expect(await openingsOf(gm)).toEqual(["open", "barred", "window", "loophole", "doorway"]);

      await gm.accepted(() => gm.drag({ x: 48, y: 29 }, { x: 48, y: 34 }));
      const { areas, walls } = (await gm.battle()).table;
      expect(walls.filter(({ partOf }) => partOf !== areas[0].id)).toEqual([]);
      expect(walls.find(({ kind }) => kind === "window").from.y).toBeCloseTo(25, 0);
      await gm.accepted(() => control(gm, "roof").selectOption("terrace"));
      await gm.accepted(() => control(gm, "roof").selectOption("flat"));
      expect(await openingsOf(gm)).toHaveLength(5);
      await shoot(gm.page, `building ${host.name}`);
      await gm.accepted(() => press(gm, "removePiece"));
      expect((await gm.battle()).table).toMatchObject({ areas: [], walls: [] });
    }));

  test("the keyboard cuts a door, and an event that named the wall keeps all of it", () => {
    const bare = bareTable();
    const { width, height } = bare.table;
    const walls = [wall([width / 2 - 10, height / 2 - 1], [width / 2 + 10, height / 2 - 1], { id: "long" })];
    const effects = [{ kind: "terrain", piece: "long", becomes: "removed" }];
    const events = [
      eventSchema.parse({ id: "breach", name: "", triggers: [{ kind: "round", round: 3 }], effects }),
    ];
    return play({ ...bare, table: { ...bare.table, walls }, events }, {}, async ({ gm }) => {
      await gm.openScreen("setUp");
      await openTab(gm, "terrain");
      await gm.page.locator('[name="draw"][value="door"]').press("Enter");
      await gm.page.keyboard.press("ArrowUp");
      await gm.accepted(() => gm.page.keyboard.press("Enter"));
      expect(await openingsOf(gm)).toEqual(["shut"]);
      expect((await gm.battle()).events[0].effects[0].rest).toHaveLength(2);
    });
  });
});

describe("on a tablet", () => {
  const practice = useTable();

  test("a tap on a wall cuts a door", async () => {
    const viewport = { width: 1024, height: 700 };
    const gm = await practice.visit({
      battle: bareTable(),
      viewport,
      hasTouch: true,
      language: "it",
      deviceScaleFactor: 1,
    });
    await drawBuilding(gm);
    await press(gm, "draw", "door");
    const { x, y } = await gm.onScreen({ x: 48, y: 38.5 });
    await gm.accepted(() => gm.page.touchscreen.tap(x, y));
    await shoot(gm.page, "building on a tablet");
    expect(await openingsOf(gm)).toEqual(["shut"]);
    await gm.close();
  });
});
