/** What the templates of an actor's kit and crew show. */
import type { Words } from "../../../view/language/words.ts";
import { itemArt, tokenArt } from "../../data/art.ts";
import { carries, entriesOf, ITEM_TYPES } from "../../data/kit.ts";
import { isPerson } from "./edits.ts";
import { factsOf } from "./entry-facts.ts";
import type { Subject } from "./subject.ts";

export function presentKit(words: Words, { ruleset, tables, kit }: Subject): object {
  return {
    pieces: kit.map((piece) => {
      const entry = entriesOf(tables, piece.type).get(piece.entry);
      return {
        name: piece.item?.name ?? words.name(entry?.name ?? piece.entry),
        img: piece.item?.img ?? itemArt(piece),
        opens: piece.item !== undefined,
        facts: entry && factsOf(words, entry, { ruleset, tables }),
        missing: !entry,
      };
    }),
    offers: ITEM_TYPES.map((type) => ({
      label: `TYPES.Item.${type}`,
      options: [...entriesOf(tables, type)]
        .filter(([id]) => !carries(kit, { type, entry: id }))
        .map(([id, { name }]) => ({ id: `${type} ${id}`, label: words.name(name) })),
    })).filter(({ options }) => options.length > 0),
  };
}

export function presentCrew(words: Words, { ruleset, tables, troop, inBattle }: Subject): object | undefined {
  if (inBattle || troop.kind !== "elephant") return undefined;
  return {
    members: (troop.crew ?? []).map((member) => ({ name: words.name(member.name), img: tokenArt(member) })),
    offers: Object.entries(ruleset.troops(tables))
      .filter(([, each]) => isPerson(each) && !each.mount)
      .map(([id, { name }]) => ({ id, label: words.name(name) })),
  };
}
