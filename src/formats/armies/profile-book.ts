/** The profiles that a group has imported or typed in, for the lists that carry none. */
import { z } from "zod";
import type { Phrase } from "../../rules/phrase.ts";
import { specialRulesSchema } from "../../rules/special/special-rule.ts";
import { checkCount } from "../limits.ts";
import { Versioned } from "../versioned.ts";
import { spelling } from "./spelling.ts";

export type StatValues = Readonly<Partial<Record<string, number>>>;

/** The numbers of a game's profiles. Each is headed `sheet.column.<id>`. */
export interface Characteristics<Tables = object> {
  readonly ids: readonly string[];
  /** Parses a typed cell. Returns undefined for a value that no figure can have. */
  read(id: string, text: string, tables: Tables): StatValues | undefined;
  isHero(stats: StatValues): boolean;
}

export interface Catalogue {
  readonly name: string;
  readonly characteristics: Characteristics;
  readonly profiles: readonly ListedProfile[];
  readonly warnings: readonly Phrase[];
}

const name = z.string().min(1).max(200);

export const listedProfileSchema = z.object({
  name,
  /** The values that its source gave, with lengths in centimetres. */
  stats: z.record(name, z.number().optional()),
  /** What it carries in every list, unless an option is exchanged for it. */
  wargear: z.array(name).readonly(),
  /** The names of its special rules. */
  rules: z.array(name).readonly().optional(),
  /** What its options do to its numbers, as armour does. */
  effects: z.array(z.object({ option: name, stat: name, by: z.number() })).readonly(),
  /** What a sheet's rows give besides. A sheet's Defence is without the shield. */
  sheet: z
    .object({
      mount: name.optional(),
      hero: z.boolean().optional(),
      rules: specialRulesSchema.optional(),
      base: z.number().positive().optional(),
      height: z.number().positive().optional(),
      art: z.string().optional(),
      shots: z.int().optional(),
      ruthless: z.boolean().optional(),
      /** The cost of each row, with all that it carries and rides. */
      costs: z.array(z.object({ items: z.array(name).readonly(), points: z.number() })).readonly(),
    })
    .optional(),
});
export type ListedProfile = z.infer<typeof listedProfileSchema>;

export interface WantedProfile {
  readonly name: string;
  readonly stats: StatValues;
  readonly missing: readonly string[];
}

const STORED = new Versioned("profiles", z.object({ profiles: z.array(listedProfileSchema) }), [
  // 2: a profile may have `sheet`, without which an earlier version would misread its Defence.
  (book) => book,
]);

export class ProfileBook {
  readonly #bySpelling: ReadonlyMap<string, ListedProfile>;
  #byStems: ReadonlyMap<string, ListedProfile> | undefined;

  /** If two profiles have the same name, the later one is kept. */
  constructor(profiles: readonly ListedProfile[] = []) {
    this.#bySpelling = new Map(profiles.map((profile) => [keyOf(profile.name), profile]));
    checkCount(this.#bySpelling.size, "profiles");
  }

  static read(stored: unknown): ProfileBook {
    return new ProfileBook(stored === undefined ? [] : STORED.read(stored).profiles);
  }

  find(name: string): ListedProfile | undefined {
    return this.#bySpelling.get(keyOf(name));
  }

  /** The profile that a plural names, as "Men of the Hills" does "Man of the Hills". */
  findPlural(name: string): ListedProfile | undefined {
    this.#byStems ??= new Map(this.all.map((profile) => [stemsOf(profile.name), profile]));
    return this.#byStems.get(stemsOf(name));
  }

  get all(): readonly ListedProfile[] {
    return [...this.#bySpelling.values()];
  }

  /** One file may give a profile's numbers and another its kit, in either order. */
  with(profiles: readonly ListedProfile[]): ProfileBook {
    const merged = profiles.map((profile) => {
      const kept = this.find(profile.name);
      if (kept && !hasNumbers(profile)) return { ...profile, stats: kept.stats };
      return kept && !hasNumbers(kept) ? { ...kept, stats: profile.stats } : profile;
    });
    return new ProfileBook([...this.all, ...merged]);
  }

  stored(): object {
    return STORED.stamp({ profiles: [...this.#bySpelling.values()] });
  }
}

/** A name without the endings that English, Italian and Spanish change in a plural. */
function stemsOf(name: string): string {
  const stem = (word: string): string =>
    word
      .replace(/men$/, "man")
      .replace(/ves$/, "f")
      .replace(/(?<=..)(h?i?es|h?[aeioy]s?|s{1,2}|sses)$/, "");
  return name.split(/[ -]/).map(spelling).map(stem).join("") || name;
}

export function hasNumbers(profile: ListedProfile | undefined): boolean {
  return Object.keys(profile?.stats ?? {}).length > 0;
}

/** What identifies a profile in a book. */
export function keyOf(name: string): string {
  return spelling(name) || name;
}
