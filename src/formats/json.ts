import { z } from "zod";
import { checkCount } from "./limits.ts";
import { Unreadable } from "./unreadable.ts";

/** A number in another program's JSON, where some exporters write it as text. */
export const looseNumber = z.union([z.number(), z.string().trim().min(1).pipe(z.coerce.number())]);

/** JSON from outside, safe to walk by recursion and to copy field by field. */
export function readJson(text: string): unknown {
  const json = parse(text);
  inspect(json, 1);
  return json;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const place = /position (\d+)/.exec(String(error))?.[1];
    if (place === undefined || Number(place) >= text.trimEnd().length) throw new Unreadable("brokenJson");
    throw new Unreadable("brokenJsonAt", { line: text.slice(0, Number(place)).split("\n").length });
  }
}

function inspect(json: unknown, depth: number): void {
  if (typeof json !== "object" || json === null) return;
  checkCount(depth, "nesting");
  if (Object.hasOwn(json, "__proto__")) throw new Unreadable("forbiddenField", { field: "__proto__" });
  for (const inner of Object.values(json)) inspect(inner, depth + 1);
}
