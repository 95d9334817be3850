import { reasonOf, Unreadable } from "../../formats/unreadable.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import { explain, type Refusal } from "../../rules/commands/refusal.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import { namesOf, type Words } from "./words.ts";

/** The browser's storage refused a write, and holds what it held before. */
export class NotStored extends Error {
  constructor(options: ErrorOptions) {
    super("The browser's storage refused a write.", options);
  }
}

/** Returns the message to show for an error, whether it comes from an unreadable file or from the host. */
export function errorPhrase(error: unknown): Phrase {
  if (error instanceof Unreadable) return error.phrase;
  // Foundry keeps a player's data in `localStorage`, whose own error says that it is full.
  if (error instanceof NotStored || (error instanceof Error && error.name === "QuotaExceededError"))
    return phrase("refusal.storageFull");
  return phrase("import.failed", { reason: reasonOf(error) });
}

/** A refusal with the names of its battle filled in, for a place that shows it apart from that battle. */
export function refusalPhrase(words: Words, refusal: Refusal, battle: Battle): Phrase {
  return phrase("common.value", { value: words.say(explain(refusal), namesOf(battle)) });
}
