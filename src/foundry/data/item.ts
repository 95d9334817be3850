import type { Ruleset } from "../../rules/battle/ruleset.ts";
import type { Words } from "../../view/words.ts";
import { itemArt } from "./art.ts";
import { entriesOf, type ItemType, type Piece } from "./kit.ts";
import { naming, type Shipped } from "./naming.ts";

export const ITEM_VERSION = 1;

export interface ItemData {
  name: string;
  type: ItemType;
  img: string;
  system: { version: number; ruleset: string; entry: string; shipped: Shipped };
}

/** An Item only names its entry, so a weapon's numbers live once, in the rule tables. */
export function itemDataFor(piece: Piece, ruleset: Ruleset, tables: object, words?: Words): ItemData {
  const { type, entry } = piece;
  const { name, shipped } = naming(entriesOf(tables, type).get(entry)?.name ?? entry, words);
  return {
    name,
    type,
    img: itemArt(piece),
    system: { version: ITEM_VERSION, ruleset: ruleset.id, entry, shipped },
  };
}
