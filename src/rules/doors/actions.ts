/** What figures do to doors. */
import type { FigureAction } from "../ruleset/ruleset.ts";
import { breakDoor } from "./breaking.ts";
import type { DoorRules } from "./door-rules.ts";
import type { WithDoors } from "./door.ts";
import { handleDoor } from "./handling.ts";

export function doorActions<R extends WithDoors>(rules: DoorRules<R>): FigureAction<R>[] {
  return [
    handleDoor(rules, "openDoor"),
    handleDoor(rules, "shutDoor"),
    handleDoor(rules, "barDoor"),
    handleDoor(rules, "unbarDoor"),
    breakDoor(rules),
  ];
}
