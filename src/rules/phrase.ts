/** A message that is not yet translated: a key in `lang/` and the values for its placeholders. */
export interface Phrase {
  readonly key: string;
  readonly values?: Values;
}

/**
 * A number is written as the language writes it, and `{ chance }` as a percentage. `{ figure }`, `{ squad }`
 * and `{ side }` are ids that become names. A string is a {@link Name}.
 */
export type Value =
  | string
  | number
  | Phrase
  | { readonly chance: number }
  | { readonly figure: string }
  | { readonly squad: string }
  | { readonly side: string }
  | readonly Value[];

export type Values = Readonly<Record<string, Value>>;

/** What a user typed, shown as it is; or `@` and a key in `lang/`, for the names that we ship. */
export type Name = string;

export function phrase(key: string, values?: Values): Phrase {
  return values ? { key, values } : { key };
}

/** The phrases that apply, of several that each have a condition. */
export function applicablePhrases(...phrases: readonly (Phrase | false | null | undefined)[]): Phrase[] {
  return phrases.filter((each) => !!each);
}
