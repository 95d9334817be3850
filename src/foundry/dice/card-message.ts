import { z } from "zod";
import { GAMES } from "../../games/index.ts";
import type { Card } from "../../view/card/card.ts";
import { readCard, writeCard } from "../../view/card/stored-card.ts";
import { classFor, RuleRoll } from "./rolls.ts";

export interface CardMessage {
  speaker: { alias: string };
  content: string;
  rolls: RuleRoll[];
  sound?: string;
  flags: { scaramuccia: { card: string } };
}

/**
 * Foundry rolls and enriches what it finds in a message's content, so no user's text goes there.
 * An element in it keeps Foundry from drawing the rolls itself.
 */
const CONTENT = "<p>Scaramuccia</p>";

const flagSchema = z.object({ scaramuccia: z.object({ card: z.string() }) });

/** One action's chat message. Without `rolls`, as after a crash, they are rebuilt from the card's faces. */
export function cardMessage(card: Card, rolls: RuleRoll[] = recordedRolls(card)): CardMessage {
  return {
    speaker: { alias: "Scaramuccia" },
    content: CONTENT,
    rolls,
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
    // JSON, because Foundry splits keys at their dots.
    flags: { scaramuccia: { card: writeCard(card) } },
  };
}

/** The card that a message carries, unless it carries none or one that this version cannot read. */
export function cardIn({ flags }: { readonly flags: object }): Card | undefined {
  const json = flagSchema.safeParse(flags).data?.scaramuccia.card;
  return json === undefined ? undefined : readCard(GAMES, json);
}

/** Real dice that a player typed in were never Foundry's, so they have no roll. */
function recordedRolls({ lines, meanings }: Card): RuleRoll[] {
  let procedure = RuleRoll;
  return lines.flatMap((line) => {
    if (line.type !== "rolled" || line.typed) return [];
    procedure = classFor(meanings.rolls[line.reason], procedure);
    return procedure.fromRecord(line);
  });
}
