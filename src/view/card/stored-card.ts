/** A card as a chat message stores it. */
import { z } from "zod";
import { phraseSchema, rolledSchema, toldSchema } from "../../formats/battles/entry-schema.ts";
import { Versioned } from "../../formats/versioned.ts";
import { type Card, type Games, meaningsFor } from "./card.ts";

const STORED_CARD = new Versioned<Omit<Card, "meanings">>(
  "card",
  z.object({
    ruleset: z.string().nullable(),
    title: phraseSchema.nullable(),
    colour: z.string().nullable(),
    lines: z.array(z.discriminatedUnion("type", [rolledSchema, toldSchema])),
    names: z.record(
      z.string(),
      z.object({ name: z.string(), number: z.number().nullish(), of: z.string().optional() }),
    ),
    squads: z.record(z.string(), z.string()),
    quiet: z.boolean(),
    byHand: z.boolean(),
  }),
  [(card) => ({ ...card, ruleset: null, squads: {} })],
);

export function writeCard({ meanings: _, ...card }: Card): string {
  return JSON.stringify(STORED_CARD.stamp(card));
}

/** Returns nothing for a card that is damaged, or of a newer version. */
export function readCard(games: Games, json: string): Card | undefined {
  const card = STORED_CARD.readIfValid(JSON.parse(json));
  return card && { ...card, meanings: meaningsFor(games, card.ruleset) };
}
