import { reasonOf, Unreadable } from "../../formats/unreadable.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";

/** Returns the message to show for an error, whether it comes from an unreadable file or from the host. */
export function errorPhrase(error: unknown): Phrase {
  if (error instanceof Unreadable) return error.phrase;
  return phrase("import.failed", { reason: reasonOf(error) });
}
