import type { Ancestry } from "../../protocol.ts";
import { game } from "../game.ts";
import { worldCollection } from "./collections.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";

function descend(root: Document | undefined, path: Ancestry): Document | undefined {
  return path.reduce(
    (parent, [name, id]) =>
      parent?.documentName === "Token"
        ? ((parent as TokenDocument).actor ?? undefined)
        : parent?.getEmbeddedDocument(name, id),
    root,
  );
}

export function documentAt([first, ...rest]: Ancestry): Document | undefined {
  return first && descend(worldCollection(first[0]).get(first[1]), rest);
}

function parse(uuid: string): { pack?: string; path: Ancestry } {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  return {
    pack,
    path: parts.flatMap((name, index): Ancestry => (index % 2 ? [] : [[name, parts[index + 1] ?? ""]])),
  };
}

/** For a document in a pack this gives only its index entry. */
export function fromUuidSync(uuid?: string | null): object | null {
  const { pack, path } = parse(uuid ?? "");
  if (!uuid) return null;
  return (pack ? game.packs.get(pack)?.index.get(path[0]?.[1]) : documentAt(path)) ?? null;
}

export async function fromUuid(uuid?: string | null): Promise<object | null> {
  const { pack, path } = parse(uuid ?? "");
  if (!pack) return fromUuidSync(uuid);
  return descend(await game.packs.get(pack)?.getDocument(path[0]?.[1] ?? ""), path.slice(1)) ?? null;
}
