import pLimit from "p-limit";
import { z } from "zod";
import { Versioned } from "../../formats/versioned.ts";
import type { Store } from "../../view/host.ts";
import { notifyChange } from "./changes.ts";

/** Existing worlds have their data under these keys, so they cannot change. */
const WORLD_STORE = "shelf";
const CLIENT_STORE = "pocket";

type StoreKey = typeof WORLD_STORE | typeof CLIENT_STORE;
type SettingKey = StoreKey | "lease";

const STORE = new Versioned("settings", z.object({ values: z.record(z.string(), z.unknown()) }));

export function registerSettings(): void {
  const hidden = { config: false, type: String, default: "", onChange: notifyChange };
  game.settings.register("scaramuccia", "lease", { ...hidden, scope: "world" });
  game.settings.register("scaramuccia", WORLD_STORE, { ...hidden, scope: "world" });
  game.settings.register("scaramuccia", CLIENT_STORE, { ...hidden, scope: "client" });
}

/** Foundry parses a stored string as JSON if it can. This prefix prevents that. */
const PREFIX = "json:";

export function readSetting(key: SettingKey): unknown {
  const text = game.settings.get("scaramuccia", key);
  return text.startsWith(PREFIX) ? JSON.parse(text.slice(PREFIX.length)) : undefined;
}

export async function writeSetting(key: SettingKey, value: object): Promise<void> {
  await game.settings.set("scaramuccia", key, PREFIX + JSON.stringify(value));
}

/** All of a store's values share one setting, so writes are queued to keep one from overwriting another. */
class SettingStore implements Store {
  readonly #queue = pLimit(1);
  #read: { text: string; values: Record<string, unknown> } = { text: "", values: {} };

  constructor(
    private readonly key: StoreKey,
    private readonly keyFor: (name: string) => string,
  ) {}

  get(name: string): unknown {
    const [values, key] = [this.#values(), this.keyFor(name)];
    return Object.hasOwn(values, key) ? values[key] : undefined;
  }

  set(name: string, value: unknown): Promise<void> {
    return this.update(name, () => value);
  }

  update(name: string, change: (stored: unknown) => unknown): Promise<void> {
    return this.#queue(() => {
      const values = { ...this.#values(), [this.keyFor(name)]: change(this.get(name)) };
      return writeSetting(this.key, STORE.stamp({ values }));
    });
  }

  /** Throws `Unreadable` for data from a newer version, so that it is never overwritten. */
  #values(): Record<string, unknown> {
    const text = game.settings.get("scaramuccia", this.key);
    if (text !== this.#read.text)
      this.#read = { text, values: text === "" ? {} : STORE.read(readSetting(this.key)).values };
    return this.#read.values;
  }
}

export const worldStore: Store = new SettingStore(WORLD_STORE, (name) => name);

/** Keys include the world and the user, because one browser may be used for several. */
export const clientStore: Store = new SettingStore(
  CLIENT_STORE,
  (name) => `${game.world.id}/${game.user.id}/${name}`,
);
