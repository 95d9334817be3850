import { deepClone, type Data } from "../../plain.ts";
import type { Write } from "../../protocol.ts";
import { busy, request } from "../connection.ts";
import { plainOf } from "../data/compound-fields.ts";
import { toSpecialKeys } from "../data/operators.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { notifications } from "../interface/notifications.ts";
import { expandObject, isEmpty } from "../objects.ts";
import { BUILD, session } from "../session.ts";
import { unmodelled } from "../strict.ts";
import { worldCollection } from "./collections.ts";
import type { Document } from "./document.ts";

export interface Operation extends Data {
  parent?: Document | null;
  pack?: string | null;
}

/** Foundry reports invalid data and goes on with the rest of the batch; the promise does not reject. */
function unlessInvalid<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    Hooks.onError("Invalid document data", error);
    notifications.error((error as Error).message);
    return undefined;
  }
}

function begin(action: Write["action"], type: typeof Document, given: Operation): Operation {
  if (given.pack) unmodelled("writing to a compendium, which is locked in a system");
  if (given.recursive === false) unmodelled("the update option recursive: false");
  if (given.parent?.parent?.documentName === "Token")
    unmodelled(`writing an ${type.documentName} of a token's own actor`);
  return {
    action,
    render: true,
    ...(action === "update" && { diff: true, recursive: true }),
    ...given,
    parent: given.parent ?? null,
  };
}

export function targetOf(documentName: string, id: unknown, parent?: Document | null): Document {
  const found =
    parent?.documentName === "Token"
      ? (Reflect.get(parent, "actor") as Document | null)
      : (parent?.getEmbeddedCollection(documentName) ?? worldCollection(documentName)).get(id as string);
  if (!found) throw new Error(`${documentName} "${String(id)}" does not exist!`);
  return found;
}

async function dispatch(
  type: typeof Document,
  entries: Data[],
  { parent, ...options }: Operation,
): Promise<Document[]> {
  if (entries.length === 0) return [];
  const write = {
    action: options.action as Write["action"],
    documentName: type.documentName,
    parent: parent?._ancestry ?? [],
    entries,
    options,
  };
  return request<Document[]>({ kind: "write", ...write }).catch((error: unknown) => {
    notifications.error((error as Error).message);
    throw error;
  });
}

function permitted(
  verdict: unknown,
  hook: string,
  document: Document,
  ...args: [...unknown[], Operation]
): boolean {
  return (
    verdict !== false &&
    ((args.at(-1) as Operation).noHook === true ||
      Hooks.call(hook + document.documentName, document, ...args, game.userId))
  );
}

export async function createDocuments(
  type: typeof Document,
  list: Data[],
  given: Operation,
): Promise<Document[]> {
  const operation = begin("create", type, given);
  const documents: Document[] = [];
  for (const entry of list) {
    const data = expandObject(deepClone(plainOf(entry) as Data));
    if (!operation.keepId) delete data._id;
    const document = unlessInvalid(() => new type(data, { parent: operation.parent }));
    if (!document) continue;
    if (
      permitted(
        await busy(document._preCreate(data, operation, game.user)),
        "preCreate",
        document,
        data,
        operation,
      )
    )
      documents.push(document);
  }
  if ((await type._preCreateOperation(documents, operation, game.user)) === false) return [];
  return dispatch(type, documents.map(stamped), operation);
}

function stamped(document: Document): Data {
  const data = document.toObject();
  const { id: systemId, version: systemVersion } = session.manifest;
  const coreVersion = `${String(session.generation)}.${String(BUILD)}`;
  if (data._stats)
    Object.assign(data._stats, {
      coreVersion,
      systemId,
      systemVersion,
      lastModifiedBy: game.userId,
      createdTime: Date.now(),
    });
  if (data.ownership && (!document.parent || document.documentName === "Region"))
    Object.assign(data.ownership, { [game.userId]: 3 });
  return data;
}

export async function updateDocuments(
  type: typeof Document,
  list: Data[],
  given: Operation,
): Promise<Document[]> {
  const operation = begin("update", type, given);
  const documents: Document[] = [];
  const updates: Data[] = [];
  for (const entry of list) {
    const document = targetOf(type.documentName, entry._id, operation.parent);
    const changes = expandObject(entry);
    if (
      !permitted(
        await busy(document._preUpdate(changes, operation, game.user)),
        "preUpdate",
        document,
        changes,
        operation,
      )
    )
      continue;
    const { _id, ...fields } = toSpecialKeys(expandObject(changes));
    const difference = unlessInvalid(() =>
      document._change(fields, { dryRun: true, diff: operation.diff !== false }),
    );
    const moves = (operation._movement as Data | undefined)?.[document.id] !== undefined;
    if (!difference || (isEmpty(difference) && !moves && operation.diff !== false)) continue;
    documents.push(document);
    updates.push({ ...difference, _id });
  }
  if ((await type._preUpdateOperation(documents, { ...operation, updates }, game.user)) === false) return [];
  return dispatch(type, updates, operation);
}

export async function deleteDocuments(
  type: typeof Document,
  ids: string[],
  given: Operation,
): Promise<Document[]> {
  const operation = begin("delete", type, given);
  if (operation.deleteAll) unmodelled("the option deleteAll");
  const documents: Document[] = [];
  for (const id of ids) {
    const document = targetOf(type.documentName, id, operation.parent);
    if (permitted(await busy(document._preDelete(operation, game.user)), "preDelete", document, operation))
      documents.push(document);
  }
  if ((await type._preDeleteOperation(documents, operation, game.user)) === false) return [];
  return dispatch(
    type,
    documents.map(({ id }) => ({ _id: id })),
    operation,
  );
}
