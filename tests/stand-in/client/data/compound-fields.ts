import { deepClone, isPlain, type Data } from "../../plain.ts";
import { DataField } from "./field.ts";
import type { DataModel } from "./model.ts";

export type Schema = Record<string, DataField>;

/** Throws the first failure, with its path. */
export function check(key: string | number, field: DataField, value: unknown, source?: Data): void {
  const failure = field.validate(value, { source });
  if (failure) throw new Error(`${String(key)}: ${failure.message}`);
}

function mapValues(data: Data, change: (value: unknown) => unknown): Data {
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, change(value)]));
}

export function plainOf(value: unknown): unknown {
  const { toObject } = value as { toObject?: () => Data };
  return typeof toObject === "function" ? toObject.call(value) : value;
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
  override _emptyValue(): unknown {
    return {};
  }

  override _cast(value: unknown): unknown {
    const plain = plainOf(value);
    return isPlain(plain) ? plain : {};
  }

  override initialize(value: unknown, _model?: DataModel): unknown {
    return deepClone(value);
  }
}

export class TypedObjectField extends ObjectField {
  declare validateKey?: (key: string) => unknown;
  readonly element: DataField;

  constructor(element: DataField, options?: Data) {
    super(options);
    this.element = Object.assign(element, { parent: this, name: "element" });
  }

  override _cleanType(value: Data): Data {
    const kept = Object.entries(value).filter(([key]) => this.validateKey?.(key) !== false);
    return mapValues(Object.fromEntries(kept), (entry) => this.element.clean(entry));
  }

  override _validateType(value: Data): undefined {
    for (const [key, entry] of Object.entries(value)) check(key, this.element, entry);
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    return isPlain(value) ? mapValues(value, (entry) => this.element.initialize(entry, model)) : value;
  }
}

/** Keys that the schema does not name are dropped. */
export class SchemaField extends ObjectField {
  readonly fields: Schema;

  constructor(fields: Schema, options?: Data) {
    super(options);
    this.fields = fields;
    for (const [name, field] of Object.entries(fields)) {
      if (!(field instanceof DataField))
        throw new Error(`The "${name}" field is not an instance of the DataField class.`);
      if (field.parent)
        throw new Error(`The "${name}" field already belongs to some other parent and may not be reused.`);
      Object.assign(field, { name, parent: this });
    }
  }

  [Symbol.iterator](): Iterator<DataField> {
    return this.values()[Symbol.iterator]();
  }
  keys(): string[] {
    return Object.keys(this.fields);
  }
  values(): DataField[] {
    return Object.values(this.fields);
  }
  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }
  has(name: string): boolean {
    return name in this.fields;
  }
  get(name: string): DataField | undefined {
    return this.fields[name];
  }

  getField(path: string | string[]): DataField | undefined {
    const [first = "", ...rest] = typeof path === "string" ? path.split(".") : path;
    const field = this.fields[first];
    if (rest.length === 0) return field;
    return field instanceof SchemaField ? field.getField(rest) : undefined;
  }

  override _emptyValue(): unknown {
    return this._cleanType({});
  }

  override _cleanType(value: Data): Data {
    const cleaned: Data = {};
    const source = { ...value };
    for (const [name, field] of this.entries()) {
      source[name] = field.clean(value[name], { source });
      if (source[name] !== undefined) cleaned[name] = source[name];
    }
    return cleaned;
  }

  override _validateType(value: Data): undefined {
    for (const [name, field] of this.entries()) check(name, field, value[name], value);
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    if (!isPlain(value)) return value;
    return Object.fromEntries(
      this.entries().map(([name, field]) => [name, field.initialize(value[name], model)]),
    );
  }
}

export class EmbeddedDataField extends SchemaField {
  readonly model: typeof DataModel;

  constructor(model: typeof DataModel, options?: Data) {
    super(model.defineSchema(), options);
    this.model = model;
  }

  override _cleanType(value: Data): Data {
    return super._cleanType(this.model.migrateData(value));
  }

  override initialize(value: unknown, parent?: DataModel): unknown {
    return isPlain(value) ? new this.model(value, { parent }) : value;
  }
}

export class ArrayField extends DataField {
  declare min?: number;
  declare max?: number;
  readonly element: DataField;

  constructor(element: DataField, options?: Data) {
    super(options);
    this.element = Object.assign(element, { parent: this, name: "element" });
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
  override _emptyValue(): unknown {
    return [];
  }

  override _cast(value: unknown): unknown[] {
    if (isPlain(value)) return Object.values(value);
    return Array.isArray(value) || value instanceof Set ? [...(value as Iterable<unknown>)] : [value];
  }

  override _cleanType(value: unknown[]): unknown[] {
    return value.map((entry) => this.element.clean(entry));
  }

  override _validateType(value: unknown[]): undefined {
    if (value.length < (this.min ?? 0) || value.length > (this.max ?? Infinity))
      throw new Error("has the wrong number of elements");
    for (const [index, entry] of value.entries()) check(index, this.element, entry);
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model?: DataModel): unknown {
    return Array.isArray(value) ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}
