import type { Cm } from "../../rules/geometry/point.ts";
import type { Table } from "../../rules/geometry/terrain.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";

/** A length in the table's own unit: squares if it is ruled in them, or else centimetres. */
export function lengthOn(table: Table | undefined, length: Cm): Phrase {
  return table?.squares
    ? phrase("tip.squares", { squares: length / table.squares })
    : phrase("tip.length", { length });
}
