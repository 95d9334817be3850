import { signal } from "@preact/signals";
import { createStore, delMany, entries, set } from "idb-keyval";
import type { Store } from "../view/host.ts";

/** The key prefixes of the two stores. Browsers already hold data under them, so they cannot change. */
export const WORLD_STORE = "shelf";
export const CLIENT_STORE = "pocket";

/** The practice table's data in IndexedDB. It is loaded once, and each write updates both memory and the database. */
export class BrowserStore {
  /** Whether a read or a write has failed. What was written stays in memory, so the game goes on. */
  readonly hasFailed = signal(false);

  readonly #database = createStore("scaramuccia", "kept");
  #values = new Map<string, unknown>();

  async load(): Promise<void> {
    try {
      this.#values = new Map(await entries<string, unknown>(this.#database));
      this.hasFailed.value = false;
    } catch {
      this.hasFailed.value = true;
    }
  }

  get(key: string): unknown {
    return this.#values.get(key);
  }

  /** In alphabetical order. */
  keysUnder(prefix: string): string[] {
    return [...this.#values.keys()].filter((key) => key.startsWith(prefix)).sort();
  }

  async set(key: string, value: unknown): Promise<void> {
    this.#values.set(key, value);
    await this.write(() => set(key, value, this.#database));
  }

  async delete(keys: readonly string[]): Promise<void> {
    for (const key of keys) this.#values.delete(key);
    await this.write(() => delMany([...keys], this.#database));
  }

  section(name: string, changed?: () => void): Store {
    const get = (key: string): unknown => this.get(`${name}/${key}`);
    const set = async (key: string, value: unknown): Promise<void> => {
      await this.set(`${name}/${key}`, value);
      changed?.();
    };
    return { get, set, update: async (key, change) => set(key, change(get(key))) };
  }

  private async write(writing: () => Promise<void>): Promise<void> {
    try {
      await writing();
    } catch {
      this.hasFailed.value = true;
    }
  }
}
