import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { AVERAGE_DIE, D10, D6 } from "../../src/rules/dice/die.ts";
import { shoot } from "../browser.ts";
import { pointsOf, STORE } from "../formats/station-plan.ts";
import { rollsOf } from "../rules/game.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { control, openTab, press } from "./set-up.ts";

const STATION = GAMES.openScenario("station");
const STORE_DOOR = { x: 52, y: 57 };
/** Three warriors have run up already: one in the open, one to the house's wall and one to the store's door. */
const AHEAD = { "chest-2": { x: 66, y: 20 }, "chest-3": { x: 45, y: 6 }, "left-2": { x: 53.8, y: 57 } };
const ASSAULT = {
  ...STATION,
  figures: STATION.figures.map((figure) => ({ ...figure, at: AHEAD[figure.id] ?? figure.at })),
  table: {
    ...STATION.table,
    walls: STATION.table.walls.map((wall) => (wall.door === "barred" ? { ...wall, damage: 2 } : wall)),
  },
};

/** Matches the same pieces under other ids, to the half centimetre that a mouse can manage. */
function like(pieces, building) {
  const matchers = { id: () => expect.any(String), partOf: () => building };
  for (const axis of ["x", "y"]) matchers[axis] = (value) => expect.closeTo(value, 0);
  return JSON.parse(JSON.stringify(pieces), (key, value) => matchers[key]?.(value) ?? value);
}

describe.each(HOSTS.slice(0, 2))("the station on $name", (host) => {
  const play = useHost(host);

  test("its store is drawn with the Set-up tools", () =>
    play(
      {
        ...STATION,
        figures: [],
        squads: [],
        things: [],
        events: [],
        table: { ...STATION.table, areas: [], walls: [] },
      },
      {},
      async ({ gm }) => {
        await gm.openScreen("setUp");
        await openTab(gm, "terrain");
        await press(gm, "draw", "building");
        await gm.accepted(() => gm.drag(...pointsOf(STORE.corners)));
        await press(gm, "draw", "wall");
        await gm.accepted(() => gm.drag(...pointsOf(STORE.partition)));
        for (const [index, [kind, spot]] of STORE.openings.entries()) {
          if (kind !== STORE.openings[index - 1]?.[0]) await press(gm, "draw", kind);
          await gm.accepted(() => gm.click(pointsOf(spot)[0]));
        }
        await press(gm, "selectPiece");
        await gm.click(STORE_DOOR);
        await gm.accepted(() => control(gm, "door").selectOption("barred"));

        const { areas, walls } = (await gm.battle()).table;
        const shipped = [...STATION.table.areas, ...STATION.table.walls].filter(
          ({ id, partOf }) => (partOf ?? id) === "store",
        );
        expect([...areas, ...walls]).toEqual(like(shipped, areas[0].id));
      },
    ));

  test("a rifle fires through a loophole, a wall stops a warrior, and another breaks in", () =>
    play(ASSAULT, { squads: ["house", "store"] }, async ({ gm, player }) => {
      const doorAt = async ({ x, y }) =>
        (await gm.battle()).table.walls.find(
          ({ door, from, to }) => door && from.x + to.x === 2 * x && from.y + to.y === 2 * y,
        ).door;
      await gm.loadDice([AVERAGE_DIE, 3], [AVERAGE_DIE, 3]);
      await gm.press("begin");

      await player.click("house-3");
      await player.loadDice([D10, 0]);
      const shot = await player.accepted(() => player.click("chest-2"));
      expect(rollsOf(shot).map(({ reason }) => reason)).toEqual(["toHit"]);

      await player.accepted(() => player.drag("house-1", { x: 28, y: 26.2 }));
      await player.accepted(() => player.press("take", "barDoor"));
      expect(await doorAt({ x: 28, y: 28 })).toBe("barred");
      await shoot(player.page, `station ${host.name}`);
      await player.press("takeTurn", "endMove");

      await gm.drag("chest-3", { x: 45, y: 16 });
      await expect.poll(() => gm.text(".sc-notice")).toMatch(/wall/i);
      expect((await gm.figure("chest-3")).at).toEqual(AHEAD["chest-3"]);

      await gm.page.keyboard.press("Escape");
      await gm.click("left-2");
      await gm.click(STORE_DOOR);
      await gm.loadDice([D6, 4]);
      await gm.accepted(() => gm.click(STORE_DOOR));
      expect(await doorAt(STORE_DOOR)).toBe("broken");

      await gm.press("takeTurn", "endMove");
      await player.press("takeTurn", "endMove");
      await gm.accepted(() => gm.drag("left-2", { x: 48.5, y: 58.5 }));
      expect((await gm.figure("left-2")).at.x).toBeCloseTo(48.5, 0);
    }));
});
