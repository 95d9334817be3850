import { z } from "zod";
import type { Name } from "../../rules/phrase.ts";
import type { Words } from "../../view/language/words.ts";

/** A name that we ship: its `key`, and the text that was `written` for it as the document's name. */
export const shippedSchema = z.object({ key: z.string(), written: z.string() });
type Shipped = z.infer<typeof shippedSchema>;

/** A document's name, and what lets each user read a shipped one in their own language. */
export function naming(name: Name, words?: Words): { name: string; shipped: Shipped } {
  const written = (words?.name(name) ?? name).trim() || "?";
  return { name: written, shipped: name.startsWith("@") ? { key: name, written } : { key: "", written: "" } };
}

/** A document keeps its shipped name until somebody renames it. */
export function nameOf(stored: string, { key, written }: Shipped): Name {
  return key && stored === written ? key : stored;
}
