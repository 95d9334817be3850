import { describe, expect, test } from "vitest";
import { colonial } from "../../../src/games/colonial/rules/ruleset.ts";
import { heroic } from "../../../src/games/heroic/rules/ruleset.ts";
import { GAMES } from "../../../src/games/index.ts";
import { withFaultsFixed, setUpFaults } from "../../../src/rules/battle/set-up-faults.ts";
import { area, battleOf, point } from "../game.ts";

const faults = (battle, ruleset = colonial) => setUpFaults(ruleset, battle).map(({ key }) => key);
const forces = (...ann) => ({
  red: { ann: ["private", ...ann], al: ["lieutenant", 30, 30] },
  blue: { bob: ["lieutenant", 150, 50] },
});
const SOUND = battleOf(colonial, forces(20, 20));
const ZONE = [
  [0, 0],
  [40, 0],
  [40, 40],
  [0, 40],
].map(point);

describe("an impossible table", () => {
  test.each([
    ["overlap", battleOf(colonial, forces(30.5, 30))],
    [
      "inTerrain",
      battleOf(colonial, forces(60, 60), { areas: [area(50, 50, 70, 70, { ground: "impassable" })] }),
    ],
    ["offTheTable", battleOf(colonial, forces(-8, 20))],
    ["outsideZone", battleOf(colonial, forces(90, 90), { sides: { red: { deployment: ZONE } } })],
    ["ledByEnemy", { ...SOUND, squads: SOUND.squads.map((squad) => ({ ...squad, leader: "bob" })) }],
    ["tableSize", { ...SOUND, table: { ...SOUND.table, width: 2500 } }],
  ])("%s is named, and mended", (code, battle) => {
    expect(faults(battle)).toEqual([`fault.${code}`]);
    expect(faults(withFaultsFixed(battle))).toEqual([]);
  });

  test("a third heroic side is named", () => {
    const battle = battleOf(heroic, {
      red: { ann: ["archer", 9, 9] },
      blue: { bob: ["archer", 50, 9] },
      green: { cy: ["archer", 90, 9] },
    });
    expect(faults(battle, heroic)).toEqual(["refusal.twoSidesOnly"]);
  });

  test.each(Object.keys(GAMES.scenarios))("%s has no fault", (id) => {
    const battle = GAMES.openScenario(id);
    expect(faults(battle, GAMES.findRuleset(battle.ruleset))).toEqual([]);
  });
});
