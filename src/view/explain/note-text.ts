import type { Told } from "../../rules/journal/events.ts";
import type { Values } from "../../rules/phrase.ts";
import type { NameLookup, Words } from "../language/words.ts";

export function noteText(words: Words, cast: NameLookup, { note, figure, target, values }: Told): string {
  const blanks: Values = {
    ...(figure && { figure: { figure } }),
    ...(target && { target: { figure: target } }),
    ...values,
  };
  return words.text(`note.${note}`, blanks, cast);
}
