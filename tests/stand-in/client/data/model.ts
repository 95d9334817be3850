import { deepEqual } from "fast-equals";
import { applyChanges, deepClone, isPlain, type Data } from "../../plain.ts";
import { i18n } from "../localization.ts";
import { expandObject, isEmpty, mergeObject } from "../objects.ts";
import { check, plainOf, SchemaField, type Schema } from "./compound-fields.ts";
import type { DataField } from "./field.ts";
import { fromSpecialKeys, toSpecialKeys } from "./operators.ts";

export interface Construction {
  parent?: DataModel | null;
  pack?: string | null;
  /** The data is part of the parent's source, already clean, and is shared rather than copied. */
  adopt?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** The cleaned values of the keys that an update names, less those that stay the same if `diff` is set. */
function project(changes: Data, before: unknown, after: Data, diff: boolean): Data {
  const old = isPlain(before) ? before : {};
  const result: Data = {};
  for (const [key, change] of Object.entries(changes)) {
    const name = key.replace(/^[-=]=/, "");
    const value = after[name];
    if (key.startsWith("-=")) {
      if (!diff || name in old) result[key] = null;
    } else if (key === name && isPlain(change) && isPlain(value)) {
      const inner = project(change, old[name], value, diff);
      if (!isEmpty(inner) || !isPlain(old[name])) result[key] = inner;
    } else if (value !== undefined && (!diff || key !== name || !deepEqual(old[name], value)))
      result[key] = deepClone(value);
  }
  return result;
}

export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];
  declare _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: Data = {}, options: Construction = {}) {
    const type = this.constructor as typeof DataModel;
    Object.defineProperty(this, "parent", { value: options.parent ?? null });
    const source = options.adopt
      ? data
      : type.cleanData(type.migrateData(deepClone(expandTop(plainOf(data) as Data))));
    Object.defineProperty(this, "_source", { value: source, writable: true });
    this._configure(options);
    if (!options.adopt) this.validate();
    this._initialize();
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }
  static cleanData(source: Data = {}): Data {
    return this.schema.clean(source) as Data;
  }
  static validateJoint(_source: Data): void {
    /* A model may check its fields against each other. */
  }
  static fromSource(source: Data, options?: Construction): DataModel {
    return new this(source, options);
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  _configure(_options: Construction): void {
    /* Runs before the first initialisation. */
  }

  _initialize(): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      const access = field.options.lazy ? { get: value as () => unknown } : { value, writable: true };
      Object.defineProperty(this, name, { ...access, configurable: true, enumerable: true });
    }
  }

  reset(): void {
    this._initialize();
  }

  validate(): boolean {
    this._check(this._source, this.schema.keys());
    return true;
  }

  updateSource(changes: Data = {}, { dryRun = false, diff = true, recursive = true } = {}): Data {
    const special = toSpecialKeys(expandObject(changes));
    const replacing = Object.entries(special).map(([key, value]): [string, unknown] => [
      isPlain(value) ? `==${key.replace(/^==/, "")}` : key,
      value,
    ]);
    return fromSpecialKeys(
      this._change(recursive ? special : Object.fromEntries(replacing), { dryRun, diff }),
    );
  }

  /** Applies expanded changes whose operators are special keys, and gives what changed. */
  _change(changes: Data, { dryRun = false, diff = true } = {}): Data {
    const names = Object.keys(changes)
      .map((key) => key.replace(/^[-=]=/, ""))
      .filter((name) => this.schema.has(name));
    const next = { ...this._source };
    for (const name of names) next[name] = deepClone(next[name]);
    applyChanges(next, changes);
    for (const name of names) next[name] = this.schema.fields[name]?.clean(next[name], { source: next });
    this._check(next, names);

    const known = Object.entries(changes).filter(([key]) => names.includes(key.replace(/^[-=]=/, "")));
    const result = project(Object.fromEntries(known), this._source, next, diff);
    if (dryRun) return result;
    for (const name of names) this._source[name] = next[name];
    this._initialize();
    return result;
  }

  _check(source: Data, names: string[]): void {
    try {
      for (const [name, field] of this.schema.entries())
        if (names.includes(name)) check(name, field, source[name], source);
      (this.constructor as typeof DataModel).validateJoint(source);
    } catch (cause) {
      throw new Error(`${this.constructor.name} validation errors: ${(cause as Error).message}`, { cause });
    }
  }

  toObject(): Data {
    return deepClone(this._source);
  }
  toJSON(): Data {
    return this.toObject();
  }

  clone(changes: Data = {}, options: Construction = {}): this {
    const type = this.constructor as new (data: Data, options: Construction) => this;
    return new type(mergeObject(this.toObject(), changes), { parent: this.parent, ...options });
  }
}

function expandTop(data: Data): Data {
  return Object.keys(data).some((key) => key.includes(".")) ? expandObject(data) : data;
}

export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {
    /* For a system to override. */
  }
  prepareDerivedData(): void {
    /* For a system to override. */
  }
  _preCreate(..._args: unknown[]): Promise<unknown> {
    return Promise.resolve();
  }
  _preUpdate(..._args: unknown[]): Promise<unknown> {
    return Promise.resolve();
  }
  _preDelete(..._args: unknown[]): Promise<unknown> {
    return Promise.resolve();
  }
  _onCreate(..._args: unknown[]): void {
    /* For a system to override. */
  }
  _onUpdate(..._args: unknown[]): void {
    /* For a system to override. */
  }
  _onDelete(..._args: unknown[]): void {
    /* For a system to override. */
  }
}

/** Labels and hints come from `<prefix>.FIELDS.<path>`; a later prefix wins. */
export function localizeDataModel(
  model: typeof DataModel,
  { prefixes = model.LOCALIZATION_PREFIXES } = {},
): void {
  const visit = (field: DataField, path: string): void => {
    for (const part of ["label", "hint"] as const) {
      const key = prefixes
        .map((prefix) => `${prefix}.FIELDS${path}.${part}`)
        .findLast((candidate) => i18n.has(candidate));
      if (key) field[part] = i18n.localize(key);
    }
    if (field instanceof SchemaField)
      for (const [name, inner] of field.entries()) visit(inner, `${path}.${name}`);
    else if ("element" in field) visit(field.element as DataField, `${path}.element`);
  };
  visit(model.schema, "");
}
