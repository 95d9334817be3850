/** Weapons and gear in a cell. What house rules add or rename carries its id, so that it reads under any rules. */
import type { Name } from "../../rules/phrase.ts";
import type { Translator } from "./layout.ts";
import { tidy } from "./spelling.ts";
import { type Vocabulary, vocabularyOf } from "./vocabulary.ts";

type Entries = Readonly<Record<string, { readonly name: Name }>>;

/** Knows each entry by its name in these rules, and by the name that it is shipped with. */
export function kitVocabulary(
  entries: Entries,
  shipped: Entries,
  others: Readonly<Partial<Record<string, readonly string[]>>> = {},
): Vocabulary {
  const names = Object.entries(shipped).map(([id, { name }]) => [id, [name, ...(others[id] ?? [])]] as const);
  return vocabularyOf({ ...shipped, ...entries }, { ...others, ...Object.fromEntries(names) });
}

export function kitCell(
  ids: readonly string[],
  entries: Entries,
  shipped: Entries,
  words: Translator,
): string {
  const nameIn = (table: Entries, id: string): Name | undefined =>
    Object.hasOwn(table, id) ? table[id]?.name : undefined;
  return ids
    .map((id) => {
      const name = nameIn(entries, id);
      const text = tidy(words.name(name ?? id).replace(/[,;]/g, " "));
      return name !== undefined && name === nameIn(shipped, id)
        ? text
        : `${text} [#${encodeURIComponent(id)}]`;
    })
    .join(", ");
}

/** The id in `Gatling [#gatling]`. */
export function statedId(item: string): string | undefined {
  const [, encoded] = /\[#([^\s[\]]+)\]$/.exec(item.trim()) ?? [];
  try {
    const id = decodeURIComponent(encoded ?? "");
    return id !== "" && id.length <= 64 ? id : undefined;
  } catch {
    return undefined;
  }
}
