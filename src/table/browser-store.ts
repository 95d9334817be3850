import { signal } from "@preact/signals";
import pLimit from "p-limit";
import type { Store } from "../view/host.ts";
import { NotStored } from "../view/language/errors.ts";
import type { Database, Writes } from "./database.ts";

/** The key prefixes of the two stores. Browsers already hold data under them, so they cannot change. */
export const WORLD_STORE = "shelf";
export const CLIENT_STORE = "pocket";

/** The practice table's data. It is loaded once, and memory changes only after the database has, so the two agree. */
export class BrowserStore {
  /** Whether the latest write failed. */
  readonly hasFailed = signal(false);

  readonly #queue = pLimit(1);
  #values = new Map<string, unknown>();

  constructor(private readonly database: Database) {}

  async load(): Promise<void> {
    this.#values = new Map(await this.database.readAll());
  }

  get(key: string): unknown {
    return this.#values.get(key);
  }

  /** In alphabetical order. */
  keysUnder(prefix: string): string[] {
    return [...this.#values.keys()].filter((key) => key.startsWith(prefix)).sort();
  }

  /** Makes all of the writes, or throws `NotStored` and makes none. */
  write(writes: Writes): Promise<void> {
    return this.#queue(() => this.#commit(writes));
  }

  /** `changed` is given a value as it was before a write, and as it is after. */
  section(name: string, changed?: (before: unknown, after: unknown) => unknown): Store {
    const get = (key: string): unknown => this.get(`${name}/${key}`);
    const update: Store["update"] = async (key, change) => {
      const before = await this.#queue(async () => {
        const stored = get(key);
        await this.#commit({ set: [[`${name}/${key}`, change(stored)]] });
        return stored;
      });
      await changed?.(before, get(key));
    };
    return { get, set: (key, value) => update(key, () => value), update };
  }

  async #commit(writes: Writes): Promise<void> {
    try {
      await this.database.write(writes);
    } catch (cause) {
      this.hasFailed.value = true;
      throw new NotStored({ cause });
    }
    for (const key of writes.remove ?? []) this.#values.delete(key);
    for (const [key, value] of writes.set ?? []) this.#values.set(key, value);
    this.hasFailed.value = false;
  }
}
