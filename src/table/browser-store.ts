import { createStore, delMany, entries, set } from "idb-keyval";
import type { Store } from "../view/host.ts";

/** All that the browser keeps for us. It is read once, and then written through. */
export class BrowserStore {
  /** Called when a write fails. What was written stays in memory, so the game goes on. */
  onFailure: () => void = () => undefined;

  readonly #database = createStore("scaramuccia", "kept");
  #kept = new Map<string, unknown>();

  /** Says whether the browser let us. */
  async load(): Promise<boolean> {
    try {
      this.#kept = new Map(await entries<string, unknown>(this.#database));
      return true;
    } catch {
      return false;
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
      this.onFailure();
    }
  }
}
