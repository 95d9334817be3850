/** Opening, shutting, barring and unbarring a door. */
import { reveal } from "../battle/shared-base.ts";
import { foul } from "../commands/refusal.ts";
import { phrase } from "../phrase.ts";
import type { FigureAction } from "../ruleset/ruleset.ts";
import { type DoorRules, onDoors, outOfTheSaddle, spends } from "./door-rules.ts";
import { type DoorTables, findDoor, sideOfBar, sideOfDoor, withDoorState, type WithDoors } from "./door.ts";
import { blockersOf, inTheDoorway, revealThrough } from "./doorway.ts";

type Handling = keyof DoorTables["costs"];

const RESULTS = {
  openDoor: { state: "open", note: "opensDoor" },
  shutDoor: { state: "shut", note: "shutsDoor" },
  barDoor: { state: "barred", note: "barsDoor" },
  unbarDoor: { state: "shut", note: "unbarsDoor" },
} as const;

export function handleDoor<R extends WithDoors>(rules: DoorRules<R>, action: Handling): FigureAction<R> {
  return {
    ...onDoors(rules, action),
    byOne: true,
    *objections(battle, { figure, option }) {
      const door = findDoor(battle.table, option);
      if (door && action === "unbarDoor") {
        const side = sideOfBar(battle.table, door);
        if (side !== sideOfDoor(door, figure.at)) yield foul(side ? "barredBeyond" : "doorLocked");
      }
      yield* rules.objections(battle, { figure, action, cost: battle.tables.doors.costs[action] });
      yield* outOfTheSaddle(battle, figure, action);
      if (door && action === "shutDoor") yield* inTheDoorway(battle, door, figure.side);
    },
    forecast: ({ tables }) => ({
      facts: [phrase("door.cost", { cost: tables.doors.costs[action] })],
      odds: [],
    }),
    *perform(play, { figure, option }) {
      const door = findDoor(play.battle.table, option);
      const cost = play.battle.tables.doors.costs[action];
      if (!door || !(yield* spends(rules, play, { figure, action, cost }))) return;
      const details = { figure: figure.id, rule: "T2" };
      // Only hidden enemies can be in the way by now, and the door finds them.
      const found = action === "shutDoor" ? blockersOf(play.battle, door) : [];
      if (found.length > 0) {
        for (const { id } of found) reveal(play, id, "T2");
        play.tell("doorWillNotShut", details);
        return;
      }
      const { state, note } = RESULTS[action];
      const bar = action === "barDoor" && { barredFrom: sideOfDoor(door, figure.at) };
      play.setItem("walls", { ...withDoorState(door, state), ...bar });
      play.tell(note, details);
      if (action === "openDoor") revealThrough(play, door);
    },
  };
}
