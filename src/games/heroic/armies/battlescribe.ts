/** What BattleScribe's catalogues and rosters share. New Recruit writes the same, as XML or as JSON. */
import { asName, spelling, tidy } from "../../../formats/armies/spelling.ts";
import { Vocabulary } from "../../../formats/armies/vocabulary.ts";
import { readDecimal } from "../../../formats/decimal.ts";
import { isRecord } from "../../../formats/record.ts";
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import type { Tables } from "../rules/tables.ts";
import { readStat, type Stat, STAT_NAMES, STATS, type Stats } from "./characteristics.ts";
import { inchesToCm } from "./inches.ts";
import type { Described } from "./list.ts";

/** An element: its attributes and its children, by name. */
export type Element = Readonly<Record<string, unknown>>;

const STAT_WORDS = new Vocabulary(
  Object.fromEntries(STATS.map((stat) => [stat, [`@sheet.column.${stat}`, ...STAT_NAMES[stat]]])) as Record<
    Stat,
    string[]
  >,
);

/** The stats that mark a figure's profile. Weapons and trackers have profiles too, but never with all of these. */
const OF_A_FIGURE: readonly Stat[] = ["move", "fight", "strength", "defence"];

/** XML wraps a list in an element such as `profiles`; JSON gives the list itself. */
export function listOf(element: Element, name: string): Element[] {
  const list = element[name];
  const items: unknown = isRecord(list) ? Object.values(list) : list;
  return Array.isArray(items) ? items.flat().filter(isRecord) : [];
}

export function textOf(element: Element, ...names: string[]): string {
  const found = names
    .map((name) => element[name])
    .find((value) => typeof value === "string" || typeof value === "number");
  return asName(String(found ?? ""));
}

/** The cells of a profile that match one of our stats. */
export function cellsOf(profile: Element): [Stat, Element][] {
  return listOf(profile, "characteristics").flatMap((cell): [Stat, Element][] => {
    const stat = STAT_WORDS.find(textOf(cell, "name"));
    return stat ? [[stat, cell]] : [];
  });
}

export function isFigureProfile(profile: Element): boolean {
  const stats = cellsOf(profile).map(([stat]) => stat);
  return textOf(profile, "name") !== "" && OF_A_FIGURE.every((stat) => stats.includes(stat));
}

/** An element's own cost in points, without those of what it holds. */
export function costIn(element: Element): number | undefined {
  const cost = listOf(element, "costs").find((each) =>
    /^(pts|points?)$/.test(spelling(textOf(each, "name"))),
  );
  return cost && readDecimal(textOf(cost, "value"));
}

/** An element's rules, and its profiles that are not figures: weapons, powers and abilities. */
export function describedIn(element: Element, tables: Tables): Described[] {
  const rules = listOf(element, "rules").map((rule) => ({
    name: textOf(rule, "name"),
    text: typeof rule.description === "string" ? tidy(rule.description) : "",
  }));
  const others = listOf(element, "profiles")
    .filter((profile) => !isFigureProfile(profile))
    .map((profile) => {
      const cells = listOf(profile, "characteristics").map(
        (cell) => [textOf(cell, "name"), textOf(cell, "value", "$text")] as const,
      );
      const number = (label: string): number =>
        parseFloat(cells.find(([name]) => spelling(name) === label)?.[1] ?? "");
      const [inches, strength] = [number("range"), number("strength")];
      return {
        name: textOf(profile, "name"),
        text: cells
          .filter(([, value]) => value !== "")
          .map((cell) => cell.join(": "))
          .join("; "),
        missile: inches > 0 && strength > 0 ? { range: inchesToCm(inches, tables), strength } : undefined,
      };
    });
  return [...rules, ...others].filter(({ name }) => name !== "");
}

/** A star marks a value that has a special rule. A cell such as `?` gives nothing, and is asked for later. */
export function statsOf(profile: Element, tables: Tables, warnings: Phrase[]): Stats {
  const name = textOf(profile, "name");
  return cellsOf(profile).reduce<Stats>((stats, [stat, cell]) => {
    const value = textOf(cell, "value", "$text");
    const read = readStat(stat, value.replaceAll("*", "").trim(), "inches", tables);
    const values = { name, stat: phrase(`sheet.column.${stat}`), value };
    if (!read && value !== "") warnings.push(phrase("import.warning.value", values));
    else if (value.includes("*")) warnings.push(phrase("import.warning.starred", values));
    return { ...stats, ...read };
  }, {});
}
