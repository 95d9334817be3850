import { isPlain, randomID, type Data } from "../../plain.ts";
import { ArrayField, ObjectField, SchemaField, type Schema } from "../data/compound-fields.ts";
import { DataField } from "../data/field.ts";
import type { DataModel, TypeDataModel } from "../data/model.ts";
import {
  AlphaField,
  AngleField,
  BooleanField,
  ColorField,
  DocumentIdField,
  FilePathField,
  NumberField,
  StringField,
} from "../data/simple-fields.ts";
import { documentConfig, getDocumentClass } from "../game.ts";
import { isV14, session } from "../session.ts";
import { WorldCollection, worldCollection } from "./collections.ts";
import type { Document } from "./document.ts";

const CORE_TYPES: Record<string, string[]> = {
  Actor: [],
  Item: [],
  JournalEntryPage: ["text", "image", "pdf", "video"],
  RegionBehavior: ["modifyMovementCost"],
};

export function subtypes(documentName: string): string[] {
  const declared = (session.manifest.documentTypes as Record<string, Data | undefined>)[documentName];
  return [...(CORE_TYPES[documentName] ?? ["base"]), ...Object.keys(declared ?? {})];
}

export class TypeDataField extends ObjectField {
  declare documentName: string;

  #model(source?: Data): typeof TypeDataModel | undefined {
    return documentConfig(this.documentName).dataModels[String(source?.type)];
  }

  override clean(value: unknown, options: { source?: Data } = {}): unknown {
    const data = super.clean(value, options) as Data;
    const model = this.#model(options.source);
    return model ? model.cleanData(model.migrateData(data)) : data;
  }

  override _validateType(value: Data, { source }: { source?: Data }): undefined {
    const model = this.#model(source);
    const failure = model?.schema.validate(value);
    if (failure) throw failure;
    model?.validateJoint(value);
  }

  override initialize(value: unknown, parent?: DataModel): unknown {
    const model = this.#model(parent?._source);
    return model ? new model(value as Data, { parent, adopt: true }) : super.initialize(value);
  }
}

/** Whole documents in an array, as an Adventure holds them. */
export class DocumentListField extends ArrayField {
  readonly documentName: string;

  constructor(documentName: string) {
    super(new DataField());
    this.documentName = documentName;
  }

  override _cleanType(entries: Data[]): Data[] {
    const type = getDocumentClass(this.documentName);
    return entries.map((entry) =>
      type.cleanData(type.migrateData({ ...entry, _id: entry._id ?? randomID() })),
    );
  }

  override _validateType(entries: Data[]): undefined {
    for (const entry of entries) {
      const failure = getDocumentClass(this.documentName).schema.validate(entry);
      if (failure) throw new Error(`${String(entry._id)}: ${failure.message}`);
    }
  }

  override initialize(entries: unknown, _parent?: DataModel): unknown {
    return new Set((entries as Data[]).map((entry) => new (getDocumentClass(this.documentName))(entry)));
  }
}

/** The collection, and each document in it, keeps its identity while the parent is reset. */
export class EmbeddedCollectionField extends DocumentListField {
  override initialize(entries: unknown, model?: DataModel): unknown {
    const parent = model as Document;
    const collection = (parent.collections[this.name ?? ""] ??= new WorldCollection(this.documentName));
    const known = new Map(collection.entries());
    collection.clear();
    for (const source of entries as Data[]) {
      const child = known.get(String(source._id));
      if (child) Object.assign(child, { _source: source }).reset();
      collection.set(
        String(source._id),
        child ?? new (getDocumentClass(this.documentName))(source, { parent, adopt: true }),
      );
    }
    return collection;
  }
}

export class ForeignDocumentField extends DocumentIdField {
  constructor(model: { documentName: string }, options: Data = {}) {
    super({ ...options, documentName: model.documentName, lazy: !options.idOnly });
  }

  override initialize(id: unknown): unknown {
    if (this.options.idOnly) return id;
    return () => worldCollection(String(this.options.documentName)).get(id as string) ?? null;
  }
}

export const link = (documentName: string, options?: Data): DataField =>
  new ForeignDocumentField({ documentName }, options);
export const id = (): DataField => new DocumentIdField();
export const title = (): DataField => new StringField({ required: true, blank: false });
export const text = (initial = ""): DataField => new StringField({ required: true, initial });
export const toggle = (initial = false): DataField => new BooleanField({ initial });
export const number = (initial: number, options?: Data): DataField =>
  new NumberField({ required: true, nullable: false, initial, ...options });
export const whole = (initial = 0, options?: Data): DataField =>
  number(initial, { integer: true, ...options });
export const oneOf = (choices: number[], initial: number): DataField => number(initial, { choices });
export const image = (initial: string | null = null): DataField =>
  new FilePathField({ categories: ["IMAGE"], initial, base64: true });
export const colour = (initial: string | null = null): DataField => new ColorField({ initial });

/** A core field whose inside the stand-in stores without checking. */
export const opaque = (initial: Data | null = {}): DataField =>
  new ObjectField({ initial, nullable: initial === null });

export function texture(src: string | null, anchor: number, fit: string): DataField {
  return new SchemaField({
    src: image(src),
    anchorX: number(anchor),
    anchorY: number(anchor),
    fit: text(fit),
    scaleX: number(1),
    scaleY: number(1),
    tint: colour("#ffffff"),
    alphaThreshold: new AlphaField({ initial: 0.75 }),
    ...(!isV14 && { offsetX: whole(), offsetY: whole(), rotation: new AngleField() }),
  });
}

export function identity(): Schema {
  const flags = new ObjectField({
    validate: (scopes: Data) => Object.values(scopes).every(isPlain),
    validationError: "must hold one object for each scope",
  });
  return { _id: id(), flags };
}

export function ownership(level = 0): DataField {
  const valid = ([key, value]: [string, unknown]): boolean =>
    /^(default|[a-zA-Z0-9]{16})$/.test(key) && [-1, 0, 1, 2, 3].includes(value as number);
  return new ObjectField({
    initial: { default: level },
    validate: (levels: Data) => Object.entries(levels).every(valid),
    validationError: "is not a mapping of user IDs and document permission levels",
  });
}

/** The fields of a document that is listed in a directory. */
export function filed(): Schema {
  return {
    ...identity(),
    name: title(),
    folder: link("Folder"),
    sort: whole(),
    ownership: ownership(),
    _stats: opaque(),
  };
}

export function typed(documentName: string, initial?: string): Schema {
  return {
    type: new StringField({ required: true, choices: () => subtypes(documentName), initial }),
    system: new TypeDataField({ documentName }),
  };
}
