import type { Data } from "../plain.ts";
import type { ApplicationV2 } from "./applications/application.ts";
import { DataField } from "./data/field.ts";
import { DataModel } from "./data/model.ts";
import type { Document } from "./documents/document.ts";
import { game, getDocumentClass } from "./game.ts";
import { Hooks } from "./hooks.ts";

interface SettingConfig {
  scope?: "client" | "world" | "user";
  type?: unknown;
  default?: unknown;
  onChange?: (value: unknown, options?: Data, userId?: string) => void;
}

interface Menu {
  label: string;
  type: typeof ApplicationV2;
  restricted?: boolean;
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, Menu>();

  register(namespace: string, key: string, config: SettingConfig): void {
    if (!namespace || !key) throw new Error("A setting needs a namespace and a key.");
    this.settings.set(`${namespace}.${key}`, { scope: "client", ...config });
  }

  registerMenu(namespace: string, key: string, menu: Menu): void {
    if (!("render" in menu.type.prototype))
      throw new Error("The type of a settings menu must be an application.");
    this.menus.set(`${namespace}.${key}`, menu);
  }

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const json = config.scope === "client" ? localStorage.getItem(id) : this.#stored(id)?._source.value;
    const { type } = config;
    const value: unknown = typeof json === "string" ? JSON.parse(json) : config.default;
    if (type instanceof DataField) return type.initialize(type.clean(value));
    if (value === undefined || value === null) return null;
    if (type === String || type === Number || type === Boolean)
      return (type as (raw: unknown) => unknown)(value);
    return typeof type === "function" && type.prototype instanceof DataModel
      ? new (type as typeof DataModel)(value as Data)
      : value;
  }

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const { scope, type, onChange } = this.#config(id);
    const cleaned = type instanceof DataField ? type.clean(given) : given;
    const failure = type instanceof DataField ? type.validate(cleaned) : undefined;
    if (failure) throw failure;
    const value = JSON.stringify(cleaned);

    if (scope === "client") {
      const changed = localStorage.getItem(id) !== value;
      localStorage.setItem(id, value);
      if (changed) {
        onChange?.(this.get(namespace, key));
        Hooks.callAll("clientSettingChanged", id, cleaned, {});
      }
    } else {
      if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
      const user = scope === "user" ? game.userId : null;
      await (this.#stored(id)?.update({ value }) ??
        getDocumentClass("Setting").create({ key: id, value, user }));
    }
    return this.get(namespace, key);
  }

  /** Called on every client when a Setting document is written. */
  announce(id: string, options: Data, userId: string): void {
    const dot = id.indexOf(".");
    this.settings.get(id)?.onChange?.(this.get(id.slice(0, dot), id.slice(dot + 1)), options, userId);
  }

  #config(id: string): SettingConfig {
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting`);
    return config;
  }

  #stored(id: string): Document | undefined {
    const user = this.#config(id).scope === "user" ? game.userId : null;
    return game.storedSettings.find(({ _source }) => _source.key === id && _source.user === user);
  }
}
