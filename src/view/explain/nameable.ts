import type { Battle } from "../../rules/battle/battle.ts";
import type { Name } from "../../rules/phrase.ts";
import { tagName } from "./aims.ts";
import type { Choice } from "../form/choices.tsx";
import type { Words } from "../language/words.ts";

/** What the sentences of aims and events can name. */
export type Nameable = Readonly<Record<"sides" | "squads" | "places" | "tags", readonly Choice<string>[]>>;

export function nameableIn(words: Words, battle: Battle): Nameable {
  const tags = new Set([...battle.figures, ...battle.things].flatMap((each) => each.tags));
  return {
    sides: choicesOf(words, battle.sides),
    squads: choicesOf(words, battle.squads),
    places: choicesOf(words, battle.places),
    tags: Array.from(tags, (value) => ({ value, label: words.name(tagName(words, value)) })),
  };
}

/** Returns a choice for each item, whose value is the item's id. */
export function choicesOf(
  words: Words,
  items: readonly { readonly id: string; readonly name: Name }[],
): Choice<string>[] {
  return items.map(({ id, name }) => ({ value: id, label: words.name(name) }));
}
