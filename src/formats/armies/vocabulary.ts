/** A list may be in any of our languages, whichever the player is using. */
import english from "../../../lang/en.json";
import spanish from "../../../lang/es.json";
import italian from "../../../lang/it.json";
import type { Name } from "../../rules/phrase.ts";
import { spelling } from "./spelling.ts";

/** A name's translations into every language. A name that a user typed is returned as it is. */
export function translations(name: Name): string[] {
  if (!name.startsWith("@")) return [name];
  const path = ["SCARAMUCCIA", ...name.slice(1).split(".")];
  return [english, italian, spanish]
    .map((file) =>
      path.reduce<unknown>((group, part) => (group as Record<string, unknown> | undefined)?.[part], file),
    )
    .filter((found) => typeof found === "string");
}

/** Looks up ids by the id itself, by a name in any language, or by a plural. */
export class Vocabulary<Id extends string = string> {
  readonly ids: readonly Id[];
  /** One for each id, to list in a message. */
  readonly names: readonly Name[];
  readonly #bySpelling = new Map<string, Id>();

  constructor(names: Readonly<Record<Id, readonly Name[]>>) {
    this.ids = Object.keys(names) as Id[];
    this.names = this.ids.map((id) => names[id][0] ?? id);
    for (const id of this.ids) {
      for (const name of names[id].flatMap(translations))
        if (!this.#bySpelling.has(spelling(name))) this.#bySpelling.set(spelling(name), id);
    }
    for (const id of this.ids) this.#bySpelling.set(spelling(id), id);
    this.#bySpelling.delete("");
  }

  find(text: string): Id | undefined {
    const word = spelling(text);
    const forms = [word, word.replace(/s$/, ""), word.replace(/es$/, "")];
    return forms.map((form) => this.#bySpelling.get(form)).find((id) => id !== undefined);
  }
}

/** The vocabulary of a rule table's rows. `others` are further names that players use for some of them. */
export function vocabularyOf(
  rows: Readonly<Record<string, { readonly name: Name }>>,
  others: Readonly<Partial<Record<string, readonly string[]>>> = {},
): Vocabulary {
  const names = Object.entries(rows).map(([id, { name }]) => [
    id,
    [name, ...(Object.hasOwn(others, id) ? (others[id] ?? []) : [])],
  ]);
  return new Vocabulary(Object.fromEntries(names) as Record<string, Name[]>);
}
