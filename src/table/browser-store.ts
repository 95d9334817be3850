import { signal } from "@preact/signals";
import { createStore, delMany, entries, set } from "idb-keyval";
import type { Store } from "../view/host.ts";

/** All that the browser keeps for us. It is read once, and then written through. */
export class BrowserStore {
  /** Whether a read or a write has failed. What was written stays in memory, so the game goes on. */
  readonly hasFailed = signal(false);

  readonly #database = createStore("scaramuccia", "kept");
  #kept = new Map<string, unknown>();

  async load(): Promise<void> {
    try {
      this.#kept = new Map(await entries<string, unknown>(this.#database));
      this.hasFailed.value = false;
    } catch {
      this.hasFailed.value = true;
    }
  }

  get(key: string): unknown {
    return this.#kept.get(key);
  }

  /** In alphabetical order. */
  keysUnder(prefix: string): string[] {
    return [...this.#kept.keys()].filter((key) => key.startsWith(prefix)).sort();
  }

  async set(key: string, value: unknown): Promise<void> {
    this.#kept.set(key, value);
    await this.write(() => set(key, value, this.#database));
  }

  async delete(keys: readonly string[]): Promise<void> {
    for (const key of keys) this.#kept.delete(key);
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
