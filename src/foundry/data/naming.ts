import { z } from "zod";
import type { Name } from "../../rules/phrase.ts";
import type { Words } from "../../view/language/words.ts";

/** A built-in name: its translation `key`, and the text that was `written` as the document's name. */
export const shippedSchema = z.object({ key: z.string(), written: z.string() });
type Shipped = z.infer<typeof shippedSchema>;

/** Returns a document's name, with the data needed to show a built-in name in each user's language. */
export function naming(name: Name, words?: Words): { name: string; shipped: Shipped } {
  const written = (words?.name(name) ?? name).trim() || "?";
  return { name: written, shipped: name.startsWith("@") ? { key: name, written } : { key: "", written: "" } };
}

/** Returns the built-in name's key, unless somebody has renamed the document. */
export function nameOf(stored: string, { key, written }: Shipped): Name {
  return key && stored === written ? key : stored;
}
