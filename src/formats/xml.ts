import { parseXml, type XmlDocument, XmlElement, XmlError } from "@rgrove/parse-xml";
import { checkCount, LIMITS } from "./limits.ts";
import { Unreadable } from "./unreadable.ts";

/** XML as plain objects: attributes and children by name, and an element's text as `$text`. */
export function readXml(text: string): unknown {
  // A DOCTYPE can declare entities that expand without limit. No army list needs one.
  if (/<!DOCTYPE/i.test(text)) throw new Unreadable("doctype");
  const { root } = parse(text);
  return root && { [localName(root.name)]: plain(root, 1) };
}

function parse(text: string): XmlDocument {
  try {
    return parseXml(text, { ignoreUndefinedEntities: true });
  } catch (error) {
    // The parser's only other failure is a stack overflow.
    if (!(error instanceof XmlError)) throw new Unreadable("tooMany.nesting", { most: LIMITS.nesting });
    throw error.line > 1 ? new Unreadable("brokenXmlAt", { line: error.line }) : new Unreadable("brokenXml");
  }
}

/** Children that share a name become a list. */
function plain({ name, attributes, children }: XmlElement, depth: number): object {
  checkCount(depth, "nesting");
  const groups = new Map<string, object[]>();
  let text = "";
  // A catalogue can nest these past the limit, and no reader looks inside one.
  for (const child of localName(name) === "conditionGroup" ? [] : children) {
    if (child instanceof XmlElement) {
      const group = groups.get(localName(child.name)) ?? [];
      groups.set(localName(child.name), group);
      group.push(plain(child, depth + 1));
    } else if ("text" in child) {
      text += child.text;
    }
  }
  return Object.fromEntries<unknown>([
    ...Object.entries(attributes).map(([key, value]) => [localName(key), value] as const),
    ...Array.from(groups, ([key, group]) => [key, group.length === 1 ? group[0] : group] as const),
    ["$text", text.trim()],
  ]);
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}
