/** Makes sense of a list's options, such as "Shield and spear" or "Exchange bow for lance". */
import { asName, isNothing, spelling } from "../../../formats/armies/spelling.ts";
import { type Vocabulary, vocabularyOf } from "../../../formats/armies/vocabulary.ts";
import { KIT, type Tables, type Weapon } from "../rules/tables.ts";
import type { Described } from "./list.ts";

export type KitList = (typeof KIT)[number];

const OTHER_NAMES = {
  bow: ["archi"],
  crossbow: ["balestre"],
  shield: ["scudi"],
  pike: ["picche"],
  longbow: ["elf bow", "elven bow"],
  shortBow: ["orc bow"],
  warBow: ["dwarf bow"],
  throwingWeapon: ["throwing spear", "throwing axe", "throwing dagger", "throwing knives", "javelin"],
  twoHanded: ["", "weapon", "axe", "sword", "hammer", "mace", "pick"].flatMap((arm) =>
    ["two-handed", "2-handed", "2h"].map((hands) => `${hands} ${arm}`),
  ),
};

const EXCHANGE = /^(?:exchange|swap|replace|upgrade) (?:(.+?) )??(?:for|with|to) (.+)$/i;
/** An upgrade "with" something adds to what it names. */
const ADDITION = /^upgrade .* with /i;
const WITHOUT = /^(?:no|without|senza|sin) (?:an? )?(.+)$/i;
const AND = /[,;&+]| (?:and|with|e|y|con) /i;

/** What each option such as "Exchange bow for lance" gives up, and what it takes. */
export function exchangesIn(options: readonly string[]): { given: string; taken: string }[] {
  return singleOptions(options).flatMap((option) => {
    const [, given, taken] = EXCHANGE.exec(option) ?? [];
    return given && taken && !ADDITION.test(option) ? { given, taken } : [];
  });
}

function singleOptions(options: readonly string[]): string[] {
  return options.flatMap((each) => each.split(/[,;]/)).map(asName);
}

/** "3 Crew" and "3x Crew" are three of "Crew". */
export function countedItem(text: string): { count: number | undefined; item: string } {
  const [, digits, item = text] = /^(\d{1,4})(?: ?[x×])? (?!hand)(.+)$/i.exec(text) ?? [];
  return { count: digits === undefined ? undefined : Number(digits), item };
}

/** "Warrior", "Warriors" and "Warrior (Shield)" name the same figure, but "Warg" and "Warg Rider" do not. */
export function isSameFigureName(a: string, b: string): boolean {
  const stem = (name: string): string =>
    spelling(withoutRemark(name).replace(/ with .*/i, "")).replace(/s$/, "");
  return stem(a) === stem(b);
}

/** Every figure is taken to have something to strike with. */
export function isHandWeapon(item: string): boolean {
  return withoutRemark(item)
    .split(/ or |\//i)
    .every((each) =>
      /^(hand weapon|sword|dagger|knife|axe|mace|club|hammer|pick|staff|scimitar|teeth|claw|fang|talon)s?$/i.test(
        each.trim(),
      ),
    );
}

export function isArmour(item: string): boolean {
  return /\barmou?r$/i.test(withoutRemark(item));
}

/** Catalogues mark an option as "Shield (Hero)". */
export function withoutRemark(name: string): string {
  return name.replace(/ ?\([^()]*\)$/, "") || name;
}

export class Wargear {
  readonly #lists: readonly (readonly [KitList, Vocabulary])[];

  constructor(private readonly tables: Tables) {
    this.#lists = KIT.map((list) => [list, vocabularyOf(tables[list], OTHER_NAMES)]);
  }

  find(item: string): { list: KitList; id: string } | undefined {
    for (const [list, vocabulary] of this.#lists) {
      const id = vocabulary.find(item) ?? vocabulary.find(withoutRemark(item));
      if (id !== undefined) return { list, id };
    }
    return undefined;
  }

  /** The closest match in our tables for an unknown item: by its range and strength, or else by its last word. */
  guess({ name, missile }: Described): { list: KitList; id: string } | undefined {
    if (!missile) return this.find(withoutRemark(name).split(/[ -]/).at(-1) ?? "");
    const difference = ([, { range, strength }]: [string, Weapon]): number =>
      Math.abs(range - missile.range) / 10 + Math.abs(strength - missile.strength);
    const [nearest] = Object.entries(this.tables.weapons).sort((a, b) => difference(a) - difference(b));
    return nearest && { list: "weapons", id: nearest[0] };
  }

  /** The single items that a figure is left with after these options, each once. */
  itemsOf(options: readonly string[]): string[] {
    const items = new Map<string, string>();
    for (const option of singleOptions(options)) {
      const [, given = "", taken = option] = EXCHANGE.exec(option) ?? [];
      const lost = ADDITION.test(option) ? "" : given;
      for (const item of this.parts(lost)) items.delete(this.keyOf(item));
      for (const item of this.parts(taken)) {
        const lacked = WITHOUT.exec(item)?.[1];
        if (lacked !== undefined && (this.find(lacked) ?? items.has(this.keyOf(lacked))))
          items.delete(this.keyOf(lacked));
        else items.set(this.keyOf(item), item);
      }
    }
    return [...items.values()];
  }

  /** What these items add to Defence. Our profiles leave it out, since gear can be lost. */
  defenceOf(items: readonly string[]): number {
    const gear = items.flatMap((item) => this.tables.gear[this.find(item)?.id ?? ""] ?? []);
    return gear.reduce((sum, { defence = 0 }) => sum + defence, 0);
  }

  private keyOf(item: string): string {
    return this.find(item)?.id ?? spelling(withoutRemark(item));
  }

  private parts(option: string): string[] {
    const parts = this.find(option) ? [option] : option.split(AND);
    return parts
      .map((part) => part.trim().replace(/^(an?|the|and|with|un[oa]?) | upgrade$/gi, ""))
      .filter((part) => !isNothing(part));
  }
}
