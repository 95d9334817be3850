/** The practice table's own host over a database in memory, whose storage can be made full. */
import { BrowserStore } from "../../src/table/browser-store.ts";
import { TableHost } from "../../src/table/table-host.ts";
import { WORDS } from "../formats/reading.ts";

export class MemoryDatabase {
  records = new Map();
  /** How many writes have been asked for. */
  writes = 0;
  refused = [];
  /** Is given the number of a write, from 0. */
  isFull = () => false;

  async readAll() {
    return Array.from(this.records, ([key, value]) => [key, copyOf(value)]);
  }

  async write({ set = [], remove = [] }) {
    await Promise.resolve();
    if (this.isFull(this.writes++)) {
      this.refused.push({ set, remove });
      throw new DOMException("Full", "QuotaExceededError");
    }
    for (const key of remove) this.records.delete(key);
    for (const [key, value] of set) this.records.set(key, copyOf(value));
  }
}

const copyOf = (value) => (value instanceof Blob ? value : structuredClone(value));

/** As a page that has just been loaded. */
export async function tableOn(database = new MemoryDatabase()) {
  const store = new BrowserStore(database);
  await store.load();
  return new TableHost(WORDS.en, store);
}
