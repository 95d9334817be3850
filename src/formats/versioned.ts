import { z } from "zod";
import { type Phrase, phrase } from "../rules/phrase.ts";
import type { Plain } from "./rewrite.ts";
import { checked, Unreadable } from "./unreadable.ts";

/** Converts plain data to the next version, without changing its argument. */
type Migration = (data: Plain) => Plain;

export type Stamped<T> = T & { readonly version: number };

const stampSchema = z.looseObject({ version: z.int().min(1) });

/** A kind of stored data. It begins at version 1, and each migration added to the list makes a new version. */
export class Versioned<T extends object> {
  readonly version: number;
  /** What messages call it: the key `stored.<id>`. */
  readonly name: Phrase;

  constructor(
    id: string,
    private readonly schema: z.ZodType<T>,
    private readonly migrations: readonly Migration[] = [],
  ) {
    this.version = migrations.length + 1;
    this.name = phrase(`stored.${id}`);
  }

  /** The data as it is to be stored. The version comes first, so that a file which is cut short still has it. */
  stamp(data: T): Stamped<T> {
    const stamp = { version: this.version };
    return { ...stamp, ...data, ...stamp };
  }

  /** Returns true for data from a newer version, which must be neither read nor overwritten. */
  isNewer(stored: unknown): boolean {
    return (stampSchema.safeParse(stored).data?.version ?? 0) > this.version;
  }

  /** Migrates stored data to this version, without validating it. */
  upgrade(stored: unknown): Plain {
    const data = checked(stampSchema, stored, this.name);
    if (data.version > this.version) {
      throw new Unreadable("newer", { what: this.name, found: data.version, known: this.version });
    }
    const upgraded = this.migrations
      .slice(data.version - 1)
      .reduce<Plain>((sofar, step) => step(sofar), data);
    return { ...upgraded, version: this.version };
  }

  /** For Foundry's `migrateData`, which wants its argument changed, and passes partial and newer data too. */
  upgradeInPlace<S extends object>(stored: S): S {
    if ((stampSchema.safeParse(stored).data?.version ?? Infinity) >= this.version) return stored;
    const upgraded = this.upgrade(stored);
    for (const key of Object.keys(stored)) if (!(key in upgraded)) Reflect.deleteProperty(stored, key);
    return Object.assign(stored, upgraded);
  }

  /** Stored data of this or any earlier version, checked and without its stamp. Throws {@link Unreadable}. */
  read(stored: unknown): T {
    const { version: _, ...data } = this.upgrade(stored);
    return checked(this.schema, data, this.name);
  }

  /** Like `read`, but returns undefined if the data is missing, damaged or newer. */
  readIfValid(stored: unknown): T | undefined {
    try {
      return stored === undefined ? undefined : this.read(stored);
    } catch (error) {
      if (error instanceof Unreadable) return undefined;
      throw error;
    }
  }
}
