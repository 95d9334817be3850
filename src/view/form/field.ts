/** A typed handle on one value inside stored data: its schema, what it is now, and a way to change it. */
import { deepEqual } from "fast-equals";
import type { z } from "zod";
import { isRecord } from "../../formats/record.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import { errorPhrase } from "../language/errors.ts";
import type { Outcome } from "../ui/attempt.ts";
import { readValue } from "./faults.ts";
import { schemaAt, shapeOf } from "./schema.ts";

/** Applies a change to the latest value, which may be newer than the one that a form shows. */
export type Write<T> = (change: (latest: T) => T) => Outcome;

/** What a control needs of a field. Unlike a `Field`, one of a narrower type will do. */
export interface Editable<T> {
  readonly schema: z.ZodType;
  readonly value: T;
  /** The key that it has in its parent. */
  readonly name: string;
  /** Sets a value that the schema allows, and refuses any other. */
  enter(value: unknown): Outcome;
}

type List = readonly unknown[] | null | undefined;
type ItemOf<L> = L extends readonly (infer Item)[] ? Item : never;
type AnyKey<T> = T extends unknown ? keyof T : never;
type ValueAt<T, Key extends PropertyKey> = T extends unknown ? (Key extends keyof T ? T[Key] : never) : never;

/** Stops a change on its way to the data. */
export class Refused extends Error {
  constructor(readonly phrase: Phrase) {
    super(phrase.key);
  }
}

export class Field<T> implements Editable<T> {
  constructor(
    readonly schema: z.ZodType,
    readonly value: T,
    private readonly write: Write<T>,
    readonly name = "",
  ) {}

  update(change: (latest: T) => T): Outcome {
    return settled(() => this.write((latest) => allowedBy(this.schema, change(latest))));
  }

  set(value: T): Outcome {
    return this.update(() => value);
  }

  enter(value: unknown): Outcome {
    return this.set(value as T);
  }

  /** The field of one property. To set it to `undefined` removes the property. */
  at<Key extends keyof T & string>(key: Key): Field<T[Key]> {
    const field = this.property<T[Key]>(key);
    if (!field) throw new RangeError(`The schema of "${this.name}" has no "${key}".`);
    return field;
  }

  /** The same for a property that only some variants of a union have. */
  ifHas<Key extends AnyKey<T> & string>(key: Key): Field<ValueAt<T, Key>> | undefined {
    return this.property(key);
  }

  /** A property, or the item at a place in a list, for data whose type only its schema knows. */
  part(key: string): Field<unknown> | undefined {
    if (!Array.isArray(this.value)) return this.property(key);
    return (this as unknown as Field<readonly unknown[]>).items()[Number(key)];
  }

  /** This field, if its value is neither `null` nor `undefined`. */
  ifPresent(): Field<NonNullable<T>> | undefined {
    if (this.value === null || this.value === undefined) return undefined;
    const write: Write<NonNullable<T>> = (change) => this.write((latest) => change(latest ?? gone()));
    return new Field(this.schema, this.value, write, this.name);
  }

  /** The same value under another schema, such as one with the narrower range of a game. */
  under(schema: z.ZodType): Field<T> {
    return new Field(schema, this.value, this.write, this.name);
  }

  /** A field for each item of a list. Each finds its item again when it writes, wherever that has moved to. */
  items<L extends List>(this: Field<L>): ItemField<ItemOf<L>>[] {
    const shown = (this.value ?? []) as readonly ItemOf<L>[];
    const schema = schemaAt(this.schema, shown, 0);
    if (!schema) throw new RangeError(`"${this.name}" is no list.`);
    return shown.map((item, index) => {
      const replace = (by: (latest: ItemOf<L>) => ItemOf<L>[]): Outcome =>
        this.writeItems((list) => {
          const place = placeIn(list, shown, index);
          return list.flatMap((each, at) => (at === place ? by(each) : [each]));
        });
      // A row that is known only by its place must not keep what was typed in it once the places have shifted.
      const key = idOf(item) ?? `${index} of ${shown.length}`;
      return new ItemField(schema, item, replace, key, idOf(item) ?? String(index));
    });
  }

  /** The field of the item with this id, if the list has it. */
  item<L extends readonly { readonly id: string }[]>(
    this: Field<L>,
    id: string | undefined,
  ): ItemField<ItemOf<L>> | undefined {
    return this.items().find(({ key }) => key === id);
  }

  /** Appends an item to a list. */
  add<L extends List>(this: Field<L>, item: ItemOf<L>): Outcome {
    return this.update((list) => [...(list ?? []), item] as unknown as L);
  }

  /** Whether a list has as many items as its schema allows. */
  isFull<L extends List>(this: Field<L>): boolean {
    const shape = shapeOf(this.schema);
    return shape.kind === "list" && (this.value?.length ?? 0) >= shape.most;
  }

  private writeItems<L extends List>(
    this: Field<L>,
    change: (list: readonly ItemOf<L>[]) => ItemOf<L>[],
  ): Outcome {
    return this.write((list) => change((list ?? []) as readonly ItemOf<L>[]) as unknown as L);
  }

  private property<Part>(key: string): Field<Part> | undefined {
    const schema = schemaAt(this.schema, this.value, key);
    const partOf = (whole: unknown): Part =>
      (isRecord(whole) && Object.hasOwn(whole, key) ? whole[key] : undefined) as Part;
    const write: Write<Part> = (change) =>
      this.write((whole) => {
        // The value may have become another variant, which has no such property.
        if (!schemaAt(this.schema, whole, key)) gone();
        const changed = Object.entries({ ...whole, [key]: change(partOf(whole)) });
        return Object.fromEntries(changed.filter(([, part]) => part !== undefined)) as T;
      });
    return schema && new Field(schema, partOf(this.value), write, key);
  }
}

export class ItemField<T> extends Field<T> {
  constructor(
    schema: z.ZodType,
    value: T,
    private readonly replace: (by: (latest: T) => T[]) => Outcome,
    /** For the component that shows it. It is the item's id, if it has one. */
    readonly key: string,
    name: string,
  ) {
    super(schema, value, (change) => replace((latest) => [change(latest)]), name);
  }

  remove(): Outcome {
    return settled(() => this.replace(() => []));
  }
}

async function settled(write: () => Outcome): Outcome {
  try {
    return await write();
  } catch (error) {
    return error instanceof Refused ? error.phrase : errorPhrase(error);
  }
}

function allowedBy<T>(schema: z.ZodType, value: T): T {
  const reading = readValue(schema, value);
  if ("fault" in reading) throw new Refused(reading.fault);
  return value;
}

function gone(): never {
  throw new Refused(phrase("form.gone"));
}

function idOf(item: unknown): string | undefined {
  return isRecord(item) && typeof item.id === "string" ? item.id : undefined;
}

/**
 * Where the item that was shown at `index` is in the latest list. One with no id is known by its neighbours being as
 * they were, or else by its content, provided that it has as many twins as before.
 */
function placeIn(latest: readonly unknown[], shown: readonly unknown[], index: number): number {
  const [item, id] = [shown[index], idOf(shown[index])];
  const placesIn = (list: readonly unknown[]): number[] =>
    list.flatMap((each, at) => ((id === undefined ? deepEqual(each, item) : idOf(each) === id) ? at : []));
  const hasSameNeighbours =
    latest.length === shown.length && latest.every((each, at) => at === index || deepEqual(each, shown[at]));
  if (id === undefined && hasSameNeighbours) return index;
  const [before, now] = [placesIn(shown), placesIn(latest)];
  return (before.length === now.length ? now[before.indexOf(index)] : undefined) ?? gone();
}
