import { visit } from "jsonc-parser";
import { z } from "zod";
import { checkCount } from "./limits.ts";
import { Unreadable } from "./unreadable.ts";

/** A number in another program's JSON, where some exporters write it as text. */
export const looseNumber = z.union([z.number(), z.string().trim().min(1).pipe(z.coerce.number())]);

/** Parses untrusted JSON. It refuses deep nesting and `__proto__` keys. */
export function readJson(text: string): unknown {
  const json = parse(text);
  inspect(json, 1);
  return json;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw faultIn(text);
  }
}

/**
 * What a broken JSON object holds before its first fault: its whole fields, and the whole items of a list that is
 * one of its fields. Returns undefined if there are none. Call it only after `readJson` has limited the nesting.
 */
export function readJsonBeforeFault(text: string): unknown {
  const open: string[] = [];
  let whole: { length: number; ending: string } | undefined;
  let isBroken = false;
  const closeWith = (bracket: string) => (offset: number) => {
    // The parser also closes what the text leaves open.
    if (text[offset] !== bracket) isBroken = true;
    open.pop();
    const ending = open.length <= 2 ? open.toReversed().join("") : "";
    if (!isBroken && (ending === "}" || ending === "]}")) whole = { length: offset + 1, ending };
  };
  visit(
    text,
    {
      onObjectBegin: () => void open.push("}"),
      onArrayBegin: () => void open.push("]"),
      onObjectEnd: closeWith("}"),
      onArrayEnd: closeWith("]"),
      onError: () => void (isBroken = true),
    },
    { disallowComments: true },
  );
  return whole && readJson(text.slice(0, whole.length) + whole.ending);
}

/** Locates a syntax error. `JSON.parse` reports the position only in a message that differs between browsers. */
function faultIn(text: string): Unreadable {
  const faults: { offset: number; line: number }[] = [];
  let depth = 0;
  const [open, close] = [
    (): undefined => {
      checkCount(++depth, "nesting");
    },
    (): unknown => depth--,
  ];
  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onError(_code, offset, length, line) {
        if (faults.length === 0) faults.push({ offset: offset + length, line: line + 1 });
      },
    },
    { disallowComments: true },
  );
  const [first] = faults;
  const end = text.trimEnd();
  const endsInComma = /[}\]]$/.test(end) && end.slice(0, -1).trimEnd().endsWith(",");
  return first && (first.offset < end.length || endsInComma)
    ? new Unreadable("brokenJsonAt", { line: first.line })
    : new Unreadable("brokenJson");
}

function inspect(json: unknown, depth: number): void {
  if (typeof json !== "object" || json === null) return;
  checkCount(depth, "nesting");
  if (Object.hasOwn(json, "__proto__")) throw new Unreadable("forbiddenField", { field: "__proto__" });
  for (const inner of Object.values(json)) inspect(inner, depth + 1);
}
