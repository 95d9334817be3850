import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { AVERAGE_DIE, D10, D6 } from "../../src/rules/dice/die.ts";
import { gap } from "../../src/rules/geometry/base.ts";
import { notesOf, rollsOf } from "../rules/game.ts";
import { HOSTS, useHost } from "./both-hosts.ts";

const PATROL = GAMES.openScenario("patrol");
const placeOf = (id) => PATROL.figures.find((figure) => figure.id === id).at;
const from = (id, x, y = 0) => ({ x: placeOf(id).x + x, y: placeOf(id).y + y });
const outcomes = (entry) => rollsOf(entry).map(({ reason, outcome }) => `${reason} ${outcome}`);

const [WALKER, FIRER, AIMER] = ["patrol-4", "patrol-5", "patrol-6"];
const [CHARGER, SCARED, FELLED] = ["impi-4", "impi-5", "impi-6"];

/** The player has the British and the GM the Zulu. */
async function firefight({ gm, player }) {
  await gm.loadDice([AVERAGE_DIE, 4]);
  await gm.press("begin");

  // Too far is refused with its figures, and nothing is written.
  await player.drag(WALKER, from(WALKER, 15));
  await expect
    .poll(() => player.text(".sc-notice"))
    .toMatch(/^1[45](\.\d+)? cm; a walk is 12\.\s+Run instead \(.*20%\)/);
  expect((await player.figure(WALKER)).at).toEqual(placeOf(WALKER));

  // A little too far stops at the limit.
  await player.accepted(() => player.drag(WALKER, from(WALKER, 13)));
  expect((await player.figure(WALKER)).condition.stride.used).toBeCloseTo(12, 9);
  expect(await player.markers(WALKER)).toEqual([]);

  // A rifle at 36.5 cm needs a 7: three faces in ten hit, and two of ten wound rolls kill.
  await player.click(FIRER);
  await player.pointAt(SCARED);
  await expect.poll(() => player.text(".sc-tip")).toMatch(/36\.5 cm[^]*30%[^]*\b6%/);
  await player.loadDice([D10, 7], [D10, 6], [D6, 2]);
  const shot = await player.accepted(() => player.click(SCARED));
  expect(outcomes(shot)).toEqual(["toHit hit", "woundEffect light", "panic hesitant"]);
  expect(await player.markers(FIRER)).toEqual(["unloaded"]);
  expect(await player.markers(SCARED)).toEqual(["hesitant"]);
  expect(await player.text(".sc-log .sc-card")).toMatch(/7[^]*needs 7[^]*Hit[^]*6[^]*2[^]*Hesitant/i);

  // Aimed fire hits on a 5, and a serious wound stuns for a D6 of moves.
  await player.click(AIMER);
  await player.page.locator('[name="take"][value="aimedFire"]').click();
  await player.loadDice([D10, 5], [D10, 3], [D6, 2]);
  await player.accepted(() => player.click(FELLED));
  expect(await player.markers(FELLED)).toEqual(["seriousWound", "lyingProne", "counter 2"]);

  await player.loadDice([AVERAGE_DIE, 3]);
  await player.press("takeTurn", "endMove");

  // The Zulu run in. Dropped near the enemy, the warrior snaps to base contact.
  await gm.click(CHARGER);
  await gm.page.locator('[name="gait"][value="run"]').click();
  const { at } = await gm.figure(WALKER);
  await gm.loadDice([D6, 1]);
  await gm.accepted(() => gm.drag(CHARGER, { x: at.x + 3.1, y: at.y - 0.2 }));
  expect(gap(await gm.figure(CHARGER), await gm.figure(WALKER))).toBeCloseTo(0, 1);
  expect(await gm.markers(CHARGER)).toContain("ran");

  // The soldier's nerve fails at point-blank range; he loses the melee, and a 3 with an assegai kills.
  await gm.press("takeTurn", "endMove");
  await gm.loadDice(
    [AVERAGE_DIE, 3],
    [D6, 3],
    [D6, 3],
    [D10, 3],
    [AVERAGE_DIE, 5],
    [AVERAGE_DIE, 5],
    [AVERAGE_DIE, 5],
    [D6, 1],
    [AVERAGE_DIE, 4],
  );
  const melee = await player.press("answer", "fire");
  expect(notesOf(melee)).toContain("landsBlow");
  expect(outcomes(melee)).toContain("woundEffect killed");
  expect((await player.figure(WALKER)).presence).toBe("casualty");
  expect(await player.markers(WALKER)).toEqual([]);
  expect(await player.markers(FELLED)).toEqual(["seriousWound", "lyingProne", "counter 1"]);

  const battle = await gm.battle();
  await player.reload();
  expect(await player.battle()).toEqual(battle);
  await expect.poll(() => player.text(".sc-tracker")).toMatch(/Round 2 of/i);
  return battle;
}

/** A mouse is only as fine as a pixel, and the two hosts are not at one zoom. */
function roughly({ squads, ...battle }) {
  const near = (_, value) =>
    typeof value === "number" && !Number.isInteger(value) ? expect.closeTo(value, 0) : value;
  return {
    ...JSON.parse(JSON.stringify(battle), near),
    squads: squads.map(({ player: _, ...squad }) => expect.objectContaining(squad)),
  };
}

describe("a firefight in the patrol scenario, played with the mouse", () => {
  const [atTheTable, ...generations] = HOSTS.map(useHost);

  test("ends in the same state on the practice table and in Foundry", async () => {
    const practised = await atTheTable(PATROL, {}, firefight);
    for (const inFoundry of generations)
      expect(await inFoundry(PATROL, { squads: ["patrol"] }, firefight)).toEqual(roughly(practised));
  }, 480_000);
});
