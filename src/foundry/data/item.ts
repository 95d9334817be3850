import { z } from "zod";
import { type Stamped, Versioned } from "../../formats/versioned.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { Words } from "../../view/language/words.ts";
import { itemArt } from "./art.ts";
import { entriesOf, type ItemType, type Piece } from "./kit.ts";
import { naming, shippedSchema } from "./naming.ts";

const systemSchema = z.object({ ruleset: z.string(), entry: z.string(), shipped: shippedSchema });
export const STORED_ITEM = new Versioned("item", systemSchema);

export interface ItemData {
  name: string;
  type: ItemType;
  img: string;
  system: Stamped<z.infer<typeof systemSchema>>;
}

/** An Item stores only the id of its entry, so a weapon's values exist only in the rule tables. */
export function itemDataFor(piece: Piece, ruleset: Ruleset, tables: object, words?: Words): ItemData {
  const { type, entry } = piece;
  const { name, shipped } = naming(entriesOf(tables, type).get(entry)?.name ?? entry, words);
  return {
    name,
    type,
    img: itemArt(piece),
    system: STORED_ITEM.stamp({ ruleset: ruleset.id, entry, shipped }),
  };
}
