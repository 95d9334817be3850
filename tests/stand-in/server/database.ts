import { EMBEDDED, WORLD_COLLECTIONS } from "../hierarchy.ts";
import { applyChanges, deepClone, mergeById, randomID, type Data } from "../plain.ts";
import type { Ancestry, Write } from "../protocol.ts";

/** The stored world, as plain data. A write applies whole or not at all. */
export class Database {
  readonly documents: Record<string, Data[]> = Object.fromEntries(
    Object.keys(WORLD_COLLECTIONS).map((name) => [name, []]),
  );

  find(path: Ancestry): Data | undefined {
    const [name, id] = path.at(-1) ?? [];
    if (name === undefined) return undefined;
    const parent = path.slice(0, -1);
    if (parent.at(-1)?.[0] === "Token") return this.find(parent)?.delta as Data | undefined;
    return this.#collection(name, parent).find((entry) => entry._id === id);
  }

  apply(write: Write): void {
    if (write.action === "create") this.#create(write);
    else if (write.action === "update") this.#update(write);
    else this.#delete(write);
  }

  #collection(name: string, parent: Ancestry): Data[] {
    const parentName = parent.at(-1)?.[0];
    const found =
      parentName === undefined
        ? this.documents[name]
        : this.find(parent)?.[EMBEDDED[parentName]?.[name] ?? ""];
    if (!Array.isArray(found))
      throw new Error(`There is no ${name} collection in [${parent.flat().join(".")}].`);
    return found as Data[];
  }

  #create({ documentName, parent, entries, options }: Write): void {
    const collection = this.#collection(documentName, parent);
    const taken = new Set(collection.map((entry) => entry._id));
    for (const entry of entries) {
      if (options.keepId !== true || typeof entry._id !== "string") entry._id = randomID();
      if (taken.has(entry._id)) {
        const id = String(entry._id);
        throw new Error(
          parent.length > 0
            ? `The _id [${id}] already exists within the parent collection: ${parent.flat().join(" ")}`
            : `The stand-in does not model a second top-level ${documentName} [${id}]: Foundry may overwrite the first.`,
        );
      }
      taken.add(entry._id);
    }
    collection.push(...deepClone(entries));
  }

  #update(write: Write): void {
    const embedded = Object.values(EMBEDDED[write.documentName] ?? {});
    const targets = this.#targets(write);
    for (const [target, { _id, ...changes }] of targets) {
      for (const field of embedded.filter((name) => Array.isArray(changes[name]))) {
        changes[field] = mergeById(target[field] as Data[], changes[field] as Data[]);
      }
      applyChanges(target, write.parent.at(-1)?.[0] === "Token" ? changes : { _id, ...changes });
    }
  }

  #delete(write: Write): void {
    const collection = this.#collection(write.documentName, write.parent);
    for (const [target] of this.#targets(write)) {
      if (collection.includes(target)) collection.splice(collection.indexOf(target), 1);
    }
  }

  #targets({ documentName, parent, entries }: Write): [Data, Data][] {
    return entries.map((entry) => {
      const target = this.find([...parent, [documentName, String(entry._id)]]);
      if (!target) throw new Error(`${documentName} "${String(entry._id)}" does not exist!`);
      return [target, entry];
    });
  }
}
