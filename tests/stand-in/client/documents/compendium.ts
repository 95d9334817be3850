import type { Data } from "../../plain.ts";
import type { Manifest } from "../../server/manifest.ts";
import { Collection } from "../collection.ts";
import { request } from "../connection.ts";
import type { Schema } from "../data/compound-fields.ts";
import { getDocumentClass } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { getProperty, isEmpty, setProperty } from "../objects.ts";
import { isAgainstUs, isV14, session } from "../session.ts";
import { worldCollection } from "./collections.ts";
import { Document } from "./document.ts";
import { DocumentListField, identity, image, link, opaque, text, title, whole } from "./fields.ts";

export class Compendium {
  readonly metadata: Manifest["packs"][number] & { id: string };
  readonly index: Collection<Data>;
  readonly locked = true;
  #documents?: Promise<Document[]>;

  constructor(entry: Manifest["packs"][number], index: Data[]) {
    const id = `${session.manifest.id}.${entry.name}`;
    this.metadata = { ...entry, id, packageType: "system", packageName: session.manifest.id };
    this.index = new Collection(
      index.map((row) => [
        String(row._id),
        { ...row, uuid: `Compendium.${id}.${entry.type}.${String(row._id)}` },
      ]),
    );
    if (isAgainstUs("packsAreFixed")) for (const row of this.index) Object.seal(row);
  }

  get collection(): string {
    return this.metadata.id;
  }
  get documentName(): string {
    return this.metadata.type;
  }
  get title(): string {
    return this.metadata.label;
  }

  async getDocuments(query: Data = {}): Promise<Document[]> {
    this.#documents ??= request<Data[]>({ kind: "pack", name: this.metadata.name }).then((sources) =>
      sources.map((source) => new (getDocumentClass(this.documentName))(source, { pack: this.collection })),
    );
    return (await this.#documents).filter(({ _source }) =>
      Object.entries(query).every(([path, value]) => getProperty(_source, path) === value),
    );
  }

  async getDocument(id: string): Promise<Document | undefined> {
    return (await this.getDocuments({ _id: id }))[0];
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    for (const { id, _source } of fields.length > 0 ? await this.getDocuments() : []) {
      for (const path of fields) setProperty(this.index.get(id) ?? {}, path, getProperty(_source, path));
    }
    return this.index;
  }
}

const CONTENT = {
  folders: "Folder",
  actors: "Actor",
  items: "Item",
  journal: "JournalEntry",
  scenes: "Scene",
  combats: "Combat",
};
const ALWAYS_EMPTY = ["tables", "macros", "cards", "playlists"];
type Batches = Record<string, Data[]>;

export class Adventure extends Document {
  static override documentName = "Adventure";

  static override defineSchema(): Schema {
    return {
      ...identity(),
      name: title(),
      img: image(),
      caption: text(),
      description: text(),
      folder: link("Folder"),
      sort: whole(),
      _stats: opaque(),
      ...Object.fromEntries(
        Object.entries(CONTENT).map(([field, name]) => [field, new DocumentListField(name)]),
      ),
    };
  }

  static override migrateData(source: Data): Data {
    if (isV14 && isAgainstUs("packsAreFixed") && !isEmpty(source.scenes ?? []))
      throw new Error("The scenes of this Adventure are from v13, and were not migrated.");
    return Object.fromEntries(
      Object.entries(source).filter(([key, value]) => !ALWAYS_EMPTY.includes(key) || !isEmpty(value)),
    );
  }

  /** Documents keep their ids, and those already in the world are overwritten. */
  async import(options: Data = {}): Promise<Record<string, Record<string, Document[]>>> {
    const [toCreate, toUpdate]: [Batches, Batches] = [{}, {}];
    for (const [field, name] of Object.entries(CONTENT)) {
      for (const data of this.toObject()[field] as Data[])
        ((worldCollection(name).has(String(data._id)) ? toUpdate : toCreate)[name] ??= []).push(data);
    }
    const [created, updated]: [Record<string, Document[]>, Record<string, Document[]>] = [{}, {}];
    if (!Hooks.call("preImportAdventure", this, options, toCreate, toUpdate)) return { created, updated };
    for (const [name, list] of Object.entries(toCreate))
      created[name] = await getDocumentClass(name).createDocuments(list, { keepId: true });
    for (const [name, list] of Object.entries(toUpdate))
      updated[name] = await getDocumentClass(name).updateDocuments(list, { diff: false, noHook: true });
    Hooks.callAll("importAdventure", this, options, created, updated);
    return { created, updated };
  }
}
