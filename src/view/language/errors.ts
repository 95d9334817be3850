import { reasonOf, Unreadable } from "../../formats/unreadable.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";

/** What to tell a player of an error, whether it is a reader's refusal or the host's own failure. */
export function errorPhrase(error: unknown): Phrase {
  if (error instanceof Unreadable) return error.phrase;
  return phrase("import.failed", { reason: reasonOf(error) });
}
