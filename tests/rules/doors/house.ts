/** A wall runs north and south at x = 50, with a door in it from y = 48 to 52. A man's base is 2.5 cm. */
import { act, wall } from "../game.ts";
import { yardOf } from "../things/yard.ts";

export const WEST = [48.5, 50];
export const EAST = [51.5, 50];

export function wallsWith(state, fields = {}) {
  const kind = state === "shut" || state === "barred" ? "tall" : "doorway";
  return [
    wall([50, 20], [50, 48]),
    wall([50, 48], [50, 52], { id: "door", kind, door: state, look: "timber", ...fields }),
    wall([50, 52], [50, 80]),
  ];
}

export function houseOf(game, state, squads, { door, things = [], ...options } = {}) {
  const house = yardOf(game, things, squads, { walls: wallsWith(state, door), ...options });
  return Object.assign(house, {
    door: () => house.battle.table.walls.find(({ id }) => id === "door"),
    use: (action, figure, script) => house.give(act(action, figure, undefined, "door"), script),
    whyNot: (action, figure) => house.judge(action, figure, undefined, "door")?.code,
  });
}
