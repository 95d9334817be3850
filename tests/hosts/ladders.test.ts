import { describe, expect, test } from "vitest";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { D6 } from "../../src/rules/dice/die.ts";
import { elevationAt } from "../../src/rules/geometry/elevation.ts";
import { centroid } from "../../src/rules/geometry/point.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { openTab, press } from "./set-up.ts";

/** The shipped table in the horde's move, with one raider near a ladder and the crossbowmen where they start. */
function beforeTheRampart() {
  const battle = GAMES.openScenario("barricade");
  const figures = battle.figures
    .filter(({ id, squad }) => id === "warband-1" || squad === "crossbows")
    .map((each) => (each.id === "warband-1" ? { ...each, at: { x: 91, y: 52 } } : each));
  return {
    ...battle,
    figures: figures.filter(({ kind }) => kind === "figure"),
    squads: battle.squads
      .filter(({ id }) => id === "warband" || id === "crossbows")
      .map((squad) => ({ ...squad, leader: null })),
    sides: battle.sides.map((side) => ({ ...side, aims: side.aims.filter(({ kind }) => kind !== "hunt") })),
    stage: "playing",
    round: 1,
    turn: { ...heroic.turn, phase: "move", step: "first", initiative: "horde" },
  };
}

describe.each(HOSTS.slice(0, 2))("ladders on $name", (host) => {
  const play = useHost(host);

  test("a drag onto a crossbowman charges it from the ladder, and the winner gets up", () =>
    play(beforeTheRampart(), {}, async ({ gm }) => {
      await gm.hold("warband-1", "crossbows-1");
      await expect.poll(() => gm.text(".sc-tip")).toMatch(/The fight is at a ladder/);
      await gm.accepted(() => gm.page.mouse.up());
      expect((await gm.figure("warband-1")).condition.assaulting).toBe(true);

      const next = gm.page.locator('[name="takeTurn"]').first();
      while ((await gm.battle()).turn.phase !== "fight") await gm.accepted(() => next.click());
      await gm.loadDice(...[6, 1, 6, 6].map((face) => [D6, face]));
      await gm.accepted(() => next.click());
      await gm.accepted(() => gm.page.locator('[name="answer"][value="cross"]').click());
      expect(elevationAt((await gm.battle()).table, (await gm.figure("warband-1")).at)).toBe(6.5);
    }));

  test("a ladder snaps to an edge when it is set down or moved, is refused in the open, and goes with its tower", () =>
    play(GAMES.openScenario("barricade"), {}, async ({ gm }) => {
      const newest = async () => (await gm.battle()).table.areas.at(-1);
      const middle = async () => centroid((await newest()).outline);
      await gm.openScreen("setUp");
      await openTab(gm, "terrain");
      await press(gm, "draw", "ladder");
      await gm.click({ x: 96, y: 70 });
      await expect.poll(() => gm.text(".sc-notice")).toMatch(/ladder must lean/);

      await gm.accepted(() => gm.click({ x: 85, y: 38 }));
      expect([(await newest()).partOf, (await middle()).x]).toEqual(["rampart", 88]);

      await press(gm, "selectPiece");
      await gm.accepted(() => gm.drag({ x: 87.5, y: 38 }, { x: 91, y: 32 }));
      expect((await newest()).partOf).toMatch(/rampart/);
      expect((await middle()).y).toBeLessThan(35);
      await gm.accepted(() => gm.drag({ x: 96, y: 39 }, { x: 96, y: 49 }));
      const { outline } = (await gm.battle()).table.areas.find(({ id }) => id === "ladder-1");
      expect(centroid(outline).y).toBeCloseTo(52.5, 0);
    }));
});
