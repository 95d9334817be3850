import type { Cm } from "../../rules/geometry/point.ts";
import type { Table } from "../../rules/geometry/terrain.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";

/** Returns a length in the table's unit: squares on a squared map, and otherwise centimetres. */
export function lengthOn(table: Table | undefined, length: Cm): Phrase {
  return table?.squares
    ? phrase("tip.squares", { squares: length / table.squares })
    : phrase("tip.length", { length });
}
