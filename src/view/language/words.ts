import { parse, type Select, type Token } from "@messageformat/parser";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Figure } from "../../rules/battle/figure.ts";
import { findFigure, sideOf, squadOf } from "../../rules/battle/forces.ts";
import { type Name, type Phrase, phrase, type Value, type Values } from "../../rules/phrase.ts";

export const LANGUAGES = ["en", "it", "es"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The suffix that marks a copy, as in "Patrol (2)". It may also follow the key of a built-in name. */
export const COPY_NUMBER = / \(\d{1,3}\)$/;

export interface Named {
  readonly name: Name;
  readonly number?: number | null;
  /** The name of its squad or side, if another figure has the same name and number. */
  readonly of?: Name | undefined;
}

/** Finds the figure, squad or side that a phrase refers to by id. */
export type NameLookup = (kind: "figure" | "squad" | "side", id: string) => Named | undefined;

export interface Placeholder {
  readonly name: string;
  /** Whether it selects a plural form, and so must be a number or a list. */
  readonly counted: boolean;
}

export function namesOf(battle: Battle): NameLookup {
  return (kind, id) => {
    if (kind !== "figure")
      return (kind === "squad" ? battle.squads : battle.sides).find((each) => each.id === id);
    const figure = findFigure(battle, id);
    return figure && namedIn(battle, figure);
  };
}

export function namedIn(battle: Battle, figure: Figure): Named {
  const { id, name, number } = figure;
  const namesakes = battle.figures.filter(
    (other) => other.name === name && other.number === number && other.id !== id,
  );
  if (namesakes.length === 0) return { name, number };
  const squad = squadOf(battle, figure.squad).name;
  const isSquadEnough = namesakes.every((namesake) => squadOf(battle, namesake.squad).name !== squad);
  return { name, number, of: isSquadEnough ? squad : sideOf(battle, figure.side).name };
}

/**
 * Turns phrases, names and numbers into plain text in one language. A text in `lang/` is an ICU message, with
 * placeholders such as `{figure}` and plurals such as `{moves, plural, one {# move} other {# moves}}`.
 */
export class Words {
  readonly #decimal: Intl.NumberFormat;
  readonly #signed: Intl.NumberFormat;
  readonly #percent: Intl.NumberFormat;
  readonly #list: Intl.ListFormat;
  readonly #plurals: Intl.PluralRules;
  readonly #messages = new Map<string, readonly Token[]>();

  /** `lookUp` takes a whole key, such as `SCARAMUCCIA.panel.undo`. */
  constructor(
    readonly language: string,
    private readonly lookUp: (key: string) => string | undefined,
  ) {
    this.#decimal = new Intl.NumberFormat(language, { maximumFractionDigits: 2, useGrouping: false });
    this.#signed = new Intl.NumberFormat(language, { signDisplay: "exceptZero" });
    this.#percent = new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 });
    this.#list = new Intl.ListFormat(language);
    this.#plurals = new Intl.PluralRules(language, { maximumFractionDigits: 2 });
  }

  has(key: string): boolean {
    return this.lookUp(`SCARAMUCCIA.${key}`) !== undefined;
  }

  text(key: string, values?: Values, names?: NameLookup): string {
    return this.say(phrase(key, values), names);
  }

  /** Placeholders are filled in one pass, so a name that looks like a placeholder is left unchanged. */
  say({ key, values = {} }: Phrase, names?: NameLookup): string {
    return this.fill(this.message(key), values, names);
  }

  placeholdersOf(key: string): Placeholder[] {
    return placeholdersIn(this.message(key));
  }

  name(named: Name | Named): string {
    const { name, number, of }: Named = typeof named === "string" ? { name: named } : named;
    const text = name.startsWith("@") ? this.builtInName(name) : name;
    const numbered = typeof number === "number" ? `${text} ${String(number)}` : text;
    return of === undefined ? numbered : `${numbered} (${this.name(of)})`;
  }

  /** Rounds to two decimals, but never to a whole number: a length just over a limit must not look equal to it. */
  number(value: number): string {
    const offWhole = value - Math.round(value);
    if (Math.abs(offWhole) < 1e-5) return this.#decimal.format(Math.round(value) + 0);
    if (Math.abs(offWhole) < 0.01)
      return this.#decimal.format(Math.round(value) + Math.sign(offWhole) * 0.01);
    return this.#decimal.format(value);
  }

  signed(value: number): string {
    return this.#signed.format(value).replace("-", "−");
  }

  /** Never rounds a possible outcome to 0%, or an uncertain one to 100%. */
  percent(chance: number): string {
    const margin = Math.min(chance, 1 - chance);
    if (margin > 1e-12 && margin < 0.0005)
      return chance < 0.5 ? `<${this.#percent.format(0.001)}` : `>${this.#percent.format(0.999)}`;
    return this.#percent.format(chance);
  }

  private builtInName(name: Name): string {
    const key = name.replace(COPY_NUMBER, "");
    return (this.lookUp(`SCARAMUCCIA.${key.slice(1)}`) ?? key) + name.slice(key.length);
  }

  private message(key: string): readonly Token[] {
    const text = this.lookUp(`SCARAMUCCIA.${key}`) ?? `SCARAMUCCIA.${key}`;
    const message = this.#messages.get(text) ?? parse(text);
    this.#messages.set(text, message);
    return message;
  }

  /** `counted` is what `#` stands for. */
  private fill(
    message: readonly Token[],
    values: Values,
    names: NameLookup | undefined,
    counted?: Value,
  ): string {
    const textOf = (token: Token): string => {
      if (token.type === "content") return token.value;
      const value = token.type === "octothorpe" ? counted : values[token.arg];
      if (value === undefined) return token.type === "plural" ? `{${token.arg}}` : token.ctx.text;
      if (token.type !== "plural") return this.value(value, names);
      const count = isList(value) ? value.length : value;
      return this.fill(this.formFor(count, token), values, names, count);
    };
    return message.map(textOf).join("");
  }

  private formFor(count: Value, { cases }: Select): readonly Token[] {
    const keys = typeof count === "number" ? [`=${String(count)}`, this.#plurals.select(count)] : [];
    const [form] = [...keys, "other"].flatMap((wanted) => cases.filter(({ key }) => key === wanted));
    return form?.tokens ?? [];
  }

  private value(value: Value, names: NameLookup | undefined): string {
    if (typeof value === "string") return this.name(value);
    if (typeof value === "number") return this.number(value);
    if (isList(value)) return this.#list.format(value.map((each) => this.value(each, names)));
    if ("key" in value) return this.say(value, names);
    if ("chance" in value) return this.percent(value.chance);
    if ("figure" in value) return this.name(names?.("figure", value.figure) ?? value.figure);
    if ("squad" in value) return this.name(names?.("squad", value.squad) ?? value.squad);
    return this.name(names?.("side", value.side) ?? value.side);
  }
}

function placeholdersIn(message: readonly Token[]): Placeholder[] {
  return message.flatMap((token) => {
    if (!("arg" in token)) return [];
    const inner = "cases" in token ? token.cases.flatMap(({ tokens }) => placeholdersIn(tokens)) : [];
    return [{ name: token.arg, counted: token.type === "plural" }, ...inner];
  });
}

function isList(value: Value): value is readonly Value[] {
  return Array.isArray(value);
}

function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** Creates `Words` from the contents of a file in `lang/`. */
export function wordsFrom(language: string, file: object): Words {
  return new Words(language, (key) => {
    const found = key
      .split(".")
      .reduce<unknown>((group, part) => (isGroup(group) ? group[part] : undefined), file);
    return typeof found === "string" ? found : undefined;
  });
}
