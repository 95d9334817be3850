import type { Data } from "../plain.ts";
import { expandObject, getProperty } from "./objects.ts";
import { session } from "./session.ts";
import { strict } from "./strict.ts";

const CORE: Data = {
  Yes: "Yes",
  No: "No",
  Confirm: "Confirm",
  Cancel: "Cancel",
  Close: "Close",
  Name: "Name",
};

async function load(language: string): Promise<Data> {
  const entry = session.manifest.languages.find(({ lang }) => lang === language);
  if (!entry) return {};
  const response = await fetch(`systems/${session.manifest.id}/${entry.path}`);
  return expandObject((await response.json()) as Data);
}

class Localization {
  lang = session.language;
  translations: Data = {};
  _fallback: Data = {};

  async initialize(): Promise<void> {
    this.translations = await load(this.lang);
    this._fallback = { ...CORE, ...(await load("en")) };
  }

  has(key: string, fallback = true): boolean {
    return [this.translations, fallback ? this._fallback : {}].some(
      (words) => typeof getProperty(words, key) === "string",
    );
  }

  localize(key: string): string {
    const found = [this.translations, this._fallback].map((words) => getProperty(words, key));
    return found.find((text) => typeof text === "string") ?? key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_match, name: string) => String(data[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}

export const i18n = strict("game.i18n", new Localization());
