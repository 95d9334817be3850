/** Names that tell the items of a list apart. */
import type { z } from "zod";
import { nameSchema } from "../rules/battle/schema.ts";
import type { Name } from "../rules/phrase.ts";
import { COPY_NUMBER, type Words } from "./language/words.ts";

/** Returns the name itself or, if that is taken, the first of "Name (2)", "Name (3)" and so on that is free. */
export function freeName(words: Words, name: Name, taken: readonly Name[]): Name {
  const shown = new Set(taken.map((each) => words.name(each)));
  const stem = name.replace(COPY_NUMBER, "");
  let free = name;
  for (let copy = 2; shown.has(words.name(free)); copy++) {
    const ending = ` (${copy})`;
    free = stem.slice(0, (nameSchema.maxLength ?? Infinity) - ending.length) + ending;
  }
  return free;
}

/** For a field that refuses a name which another item has. */
export function freeNameSchema(words: Words, taken: readonly Name[]): z.ZodType<Name> {
  return nameSchema.refine((name) => taken.every((each) => words.name(each) !== name), "@form.nameTaken");
}
