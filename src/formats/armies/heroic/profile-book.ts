/** The profiles that a group has imported or typed in, for the lists that carry none. */
import { z } from "zod";
import { type Profile, profileSchema } from "../../../rules/heroic/profile.ts";
import { checkCount } from "../../limits.ts";
import { Versioned } from "../../versioned.ts";
import { spelling } from "../spelling.ts";

const HERO_STATS = ["might", "will", "fate"] as const;
export const STATS = [
  ...(["move", "fight", "shoot", "strength", "defence", "attacks", "wounds", "courage"] as const),
  ...HERO_STATS,
] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Readonly<Partial<Pick<Profile, Stat>>>;

const name = z.string().min(1).max(200);

const listedProfileSchema = z.object({
  name,
  /** In centimetres, and only as far as its source gave them. */
  stats: z.partialRecord(z.enum(STATS), z.number()),
  /** What it carries in every list, unless an option is exchanged for it. */
  wargear: z.array(name).readonly(),
  /** What its options do to its numbers, as armour does. */
  effects: z.array(z.object({ option: name, stat: z.enum(STATS), by: z.number() })).readonly(),
});
export type ListedProfile = z.infer<typeof listedProfileSchema>;

export interface WantedProfile {
  readonly name: string;
  readonly stats: Stats;
  readonly missing: readonly Stat[];
}

const STORED = new Versioned("profiles", z.object({ profiles: z.array(listedProfileSchema) }));

export function isAllowed(stat: Stat, value: number | undefined): value is number {
  return profileSchema.shape[stat].safeParse(value).success;
}

export function isHero(stats: Stats): boolean {
  return HERO_STATS.some((stat) => (stats[stat] ?? 0) > 0);
}

export class ProfileBook {
  readonly #bySpelling: ReadonlyMap<string, ListedProfile>;

  /** Of two with one name, the later is kept. */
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

  with(profiles: readonly ListedProfile[]): ProfileBook {
    return new ProfileBook([...this.#bySpelling.values(), ...profiles]);
  }

  stored(): object {
    return STORED.stamp({ profiles: [...this.#bySpelling.values()] });
  }
}

function keyOf(name: string): string {
  return spelling(name) || name;
}
