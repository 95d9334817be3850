import { EMBEDDED } from "../../hierarchy.ts";
import { applyChanges, deepClone, type Data } from "../../plain.ts";
import type { Write } from "../../protocol.ts";
import { fromSpecialKeys } from "../data/operators.ts";
import { game, getDocumentClass } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { refreshSidebar } from "../interface/sidebar.ts";
import { worldCollection } from "./collections.ts";
import type { Document } from "./document.ts";
import { documentAt } from "./uuids.ts";
import { targetOf } from "./writes.ts";

const VERBS = { create: "Create", update: "Update", delete: "Delete" } as const;

function store({ action, documentName }: Write, entry: Data, parent: Document | null): Document {
  if (action === "update") {
    const { _id, ...changes } = entry;
    const document = targetOf(documentName, _id, parent);
    if (parent?.documentName === "Token") applyChanges(parent._source.delta as Data, changes);
    document._change(changes);
    return document;
  }
  const collection = parent?.getEmbeddedCollection(documentName) ?? worldCollection(documentName);
  const siblings = parent?._source[EMBEDDED[parent.documentName]?.[documentName] ?? ""] as Data[] | undefined;
  if (action === "create") {
    const document = new (getDocumentClass(documentName))(deepClone(entry), { parent });
    collection.set(document.id, document);
    siblings?.push(document._source);
    return document;
  }
  const document = targetOf(documentName, entry._id, parent);
  collection.delete(document.id);
  siblings?.splice(siblings.indexOf(document._source), 1);
  return document;
}

/** Stores the whole batch first, so that every handler sees all of it. */
export function applyWrite(write: Write, userId: string): Document[] {
  const { action, documentName, entries } = write;
  const parent = documentAt(write.parent) ?? null;
  const documents = entries.map((entry) => store(write, entry, parent));
  if (parent && !["Scene", "Token"].includes(parent.documentName)) parent.reset();

  const options = { ...write.options, parent };
  const shown = entries.map(fromSpecialKeys);
  const verb = VERBS[action];
  for (const [index, document] of documents.entries()) {
    const data = shown[index] ?? {};
    try {
      if (action === "delete") document._onDelete(options, userId);
      else document[action === "create" ? "_onCreate" : "_onUpdate"](data, options, userId);
    } catch (error) {
      Hooks.onError(`${documentName}#_on${verb}`, error);
    }
    Hooks.callAll(action + documentName, document, ...(action === "update" ? [data] : []), options, userId);
  }
  const field = EMBEDDED[parent?.documentName ?? ""]?.[documentName];
  const details = action === "delete" ? documents.map(({ id }) => id) : shown;
  for (let above = parent; above; above = above.parent)
    above[`_on${verb}DescendantDocuments`](parent, field, documents, details, options, userId);
  void getDocumentClass(documentName)[`_on${verb}Operation`](documents, options, game.users.get(userId));
  if (write.options.render !== false) refreshSidebar(documentName);
  return documents;
}
