import pLimit from "p-limit";
import { z } from "zod";
import { Versioned } from "../../formats/versioned.ts";
import type { Store } from "../../view/host.ts";
import { notifyChange } from "./changes.ts";

const STORE = new Versioned("settings", z.object({ values: z.record(z.string(), z.unknown()) }));

export function registerSettings(): void {
  const hidden = { config: false, type: String, default: "", onChange: notifyChange };
  game.settings.register("scaramuccia", "lease", { ...hidden, scope: "world" });
  game.settings.register("scaramuccia", "shelf", { ...hidden, scope: "world" });
  game.settings.register("scaramuccia", "pocket", { ...hidden, scope: "client" });
}

/** Foundry reads a stored string as JSON if it can, so ours is wrapped where it will be left alone. */
const PREFIX = "json:";

export function readSetting(key: "lease" | "shelf" | "pocket"): unknown {
  const text = game.settings.get("scaramuccia", key);
  return text.startsWith(PREFIX) ? JSON.parse(text.slice(PREFIX.length)) : undefined;
}

export async function writeSetting(key: "lease" | "shelf" | "pocket", value: object): Promise<void> {
  await game.settings.set("scaramuccia", key, PREFIX + JSON.stringify(value));
}

/** All of a store's values share one setting, so writes take turns lest one undo another. */
class SettingStore implements Store {
  readonly #inTurn = pLimit(1);
  #read: { text: string; values: Record<string, unknown> } = { text: "", values: {} };

  constructor(
    private readonly key: "shelf" | "pocket",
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
    return this.#inTurn(() => {
      const values = { ...this.#values(), [this.keyFor(name)]: change(this.get(name)) };
      return writeSetting(this.key, STORE.stamp({ values }));
    });
  }

  /** Throws `Unreadable`, so what a newer version stored is never written over. */
  #values(): Record<string, unknown> {
    const text = game.settings.get("scaramuccia", this.key);
    if (text !== this.#read.text)
      this.#read = { text, values: text === "" ? {} : STORE.read(readSetting(this.key)).values };
    return this.#read.values;
  }
}

export const worldStore: Store = new SettingStore("shelf", (name) => name);

/** One browser may serve several worlds and users. */
export const clientStore: Store = new SettingStore(
  "pocket",
  (name) => `${game.world.id}/${game.user.id}/${name}`,
);
