/** What is wrong with a value, in a player's words. */
import type { z } from "zod";
import { readWithin } from "../../formats/decimal.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import { limitIn } from "../../rules/value-faults.ts";
import { blankOf, shapeOf } from "./schema.ts";

/** What a control holds: a value, or why it is none. */
export type Reading = { readonly value: unknown } | { readonly fault: Phrase };

export function readValue(schema: z.ZodType, value: unknown): Reading {
  const issue = schema.safeParse(value).error?.issues[0];
  return issue ? { fault: faultOf(issue, schema) } : { value };
}

/** Reads a typed number, with a decimal comma or point. A length may have any unit. */
export function readNumber(schema: z.ZodType, text: string): Reading {
  if (text.trim() === "") return blankOf(schema) ?? { fault: phrase("form.required") };
  const shape = shapeOf(schema);
  const { whole = false, isLength = false } = shape.kind === "number" ? shape : {};
  const value = readWithin(text, { least: -Infinity, most: Infinity, whole, isLength });
  if (typeof value === "number") return readValue(schema, value);
  if (whole) return { fault: phrase("form.notWhole") };
  return { fault: isLength ? phrase("form.notALength") : phrase("form.notANumber") };
}

/** A comma between digits is a decimal comma, and one before a space separates numbers. A space before a unit does not. */
const BETWEEN_NUMBERS = /(?:,\s|[\s;/])+(?![\s\p{L}])/u;

/** Reads a list of numbers that was typed in one line. */
export function readNumbers(schema: z.ZodType, text: string): Reading {
  const shape = shapeOf(schema);
  if (shape.kind !== "list") throw new TypeError("The schema is not that of a list.");
  const values: unknown[] = [];
  for (const typed of text.trim().split(BETWEEN_NUMBERS)) {
    const reading = readNumber(shape.of, typed);
    if ("fault" in reading) return reading;
    values.push(reading.value);
  }
  return readValue(schema, values);
}

export function readText(schema: z.ZodType, typed: string, isRequired: boolean): Reading {
  const text = typed.trim();
  if (text !== "") return readValue(schema, text);
  if (isRequired) return { fault: phrase("form.required") };
  return blankOf(schema) ?? readValue(schema, "");
}

function faultOf(issue: z.core.$ZodIssue, schema: z.ZodType): Phrase {
  // A schema's own check may name its words, by a message that is `@` and a key in `lang/`.
  if (issue.message.startsWith("@")) return phrase(issue.message.slice(1));
  const broken = limitIn(issue);
  if (!broken) return phrase(issue.code === "too_small" ? "form.required" : "form.invalid");
  const { code, limit } = broken;
  const shape = shapeOf(schema);
  const isLength = shape.kind === "number" && shape.isLength;
  return phrase(`form.${code}`, { limit: isLength ? phrase("tip.length", { length: limit }) : limit });
}
