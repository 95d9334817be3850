import { describe, expect, it } from "vitest";
import { setUpFaults } from "../../../src/rules/battle/set-up-faults.ts";
import { editCommand } from "../../../src/rules/commands/edits.ts";
import { Play } from "../../../src/rules/commands/play.ts";
import { withoutDoor } from "../../../src/rules/doors/door.ts";
import { changeTerrain } from "../../../src/rules/scenario/terrain-change.ts";
import { whyItCannotSwing } from "../../../src/view/gestures/doors.ts";
import { BOTH } from "../both-games.ts";
import { houseOf, WEST } from "./house.ts";

describe.each(BOTH)("doors that no figure changes, in the $id rules", (game) => {
  const after = (state, becomes, at = WEST) => {
    const play = new Play(houseOf(game, state, { red: { ann: at } }, { door: { damage: 2 } }).battle);
    changeTerrain(play, { kind: "terrain", piece: "door", becomes });
    return { door: play.battle.table.walls[1], ann: play.figure("ann") };
  };

  it.each([
    ["open", "barred", ["barred", "tall", 2]],
    ["barred", "broken", ["broken", "doorway", 2]],
    ["broken", "shut", ["shut", "tall", 0]],
    ["barred", "doorway", ["open", "doorway", 2]],
    ["open", "tall", ["shut", "tall", 2]],
    ["shut", "window", [undefined, "window", undefined]],
  ])("an event makes a door that is %s %s", (state, becomes, expected) => {
    const { door, kind, damage } = after(state, becomes).door;
    expect([door, kind, damage]).toEqual(expected);
  });

  it("an event that shuts a door moves a figure out of the doorway", () => {
    expect(after("open", "shut", [49.5, 50]).ann.at.x).toBeLessThanOrEqual(48.75);
  });

  it("the GM's click does not shut a door on a figure", () => {
    const click = (at) => {
      const house = houseOf(game, "open", { red: { ann: at } });
      return whyItCannotSwing(house.battle, house.door())?.code;
    };
    expect([click([49.5, 50]), click(WEST)]).toEqual(["inTheDoorway", undefined]);
  });

  it("a door that is shut but is a doorway is listed as a fault", () => {
    const { battle } = houseOf(game, "shut", { red: { ann: WEST } }, { door: { kind: "doorway" } });
    expect(setUpFaults(game.ruleset, battle)).toEqual([
      { key: "door.wrongKind", values: { id: "door", state: "shut", kind: "tall" } },
    ]);
  });

  it("the GM can make a door a plain wall, which keeps its place in the list", () => {
    const house = houseOf(game, "shut", { red: { ann: WEST } });
    const table = { ...house.battle.table, walls: house.battle.table.walls.map(withoutDoor) };
    house.give(JSON.parse(JSON.stringify(editCommand(house.battle, { table }))));
    expect(house.battle.table).toEqual(table);
  });
});
