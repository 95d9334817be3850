import { reasonOf, Unreadable } from "../../formats/unreadable.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import { explain, type Refusal } from "../../rules/commands/refusal.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import { namesOf, type Words } from "./words.ts";

/** Returns the message to show for an error, whether it comes from an unreadable file or from the host. */
export function errorPhrase(error: unknown): Phrase {
  if (error instanceof Unreadable) return error.phrase;
  return phrase("import.failed", { reason: reasonOf(error) });
}

/** A refusal with the names of its battle filled in, for a place that shows it apart from that battle. */
export function refusalPhrase(words: Words, refusal: Refusal, battle: Battle): Phrase {
  return phrase("common.value", { value: words.say(explain(refusal), namesOf(battle)) });
}
