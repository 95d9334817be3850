import { createStore, entries, promisifyRequest } from "idb-keyval";

export interface Writes {
  readonly set?: readonly (readonly [key: string, value: unknown])[];
  readonly remove?: readonly string[];
}

/** Records by key. */
export interface Database {
  readAll(): Promise<[key: string, value: unknown][]>;
  /** Makes all of the writes, or none of them. */
  write(writes: Writes): Promise<void>;
}

export function indexedDatabase(): Database {
  const database = createStore("scaramuccia", "kept");
  return {
    readAll: async () => entries<string, unknown>(database),
    write: ({ set = [], remove = [] }) =>
      database("readwrite", (store) => {
        try {
          for (const key of remove) store.delete(key);
          for (const [key, value] of set) store.put(value, key);
        } catch (error) {
          store.transaction.abort();
          throw error;
        }
        return promisifyRequest(store.transaction);
      }),
  };
}
