import { XMLParser } from "fast-xml-parser";
import { SyntaxValidator } from "fast-xml-validator";
import { checkCount, LIMITS } from "./limits.ts";
import { Unreadable } from "./unreadable.ts";

const ESCAPES: Partial<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** XML as plain objects: attributes and children by name, and an element's text as `$text`. */
export function readXml(text: string): unknown {
  // Entities are declared there, and they can expand without bound. No list needs any.
  if (/<!DOCTYPE/i.test(text)) throw new Unreadable("doctype");
  try {
    SyntaxValidator.validate(text);
    return parser().parse(text);
  } catch (error) {
    if (String(error).includes("Maximum nested tags")) checkCount(Infinity, "nesting");
    const { line } = error as { line?: unknown };
    throw typeof line === "number" && line > 1
      ? new Unreadable("brokenXmlAt", { line })
      : new Unreadable("brokenXml");
  }
}

function parser(): XMLParser {
  return new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "",
    textNodeName: "$text",
    removeNSPrefix: true,
    parseTagValue: false,
    maxNestedTags: LIMITS.nesting,
    // Left as text: a catalogue can nest these past the limit, and no reader looks inside one.
    stopNodes: ["..conditionGroup"],
    processEntities: false,
    tagValueProcessor: unescaped,
    attributeValueProcessor: unescaped,
  });
}

/** In one pass, so that an escaped ampersand never starts another escape. */
function unescaped(_name: string, text: string): string {
  return text.replace(/&(?:#(\d{1,7}|x[\da-f]{1,6})|(\w{2,4}));/gi, (whole, code?: string, name?: string) => {
    const point = Number(`0${code ?? "?"}`);
    return point <= 0x10ffff ? String.fromCodePoint(point) : (ESCAPES[name ?? ""] ?? whole);
  });
}
