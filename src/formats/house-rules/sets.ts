/** A group's house rules as named sets, in the form that the world's store holds. */
import { z } from "zod";
import { nameSchema } from "../../rules/battle/schema.ts";
import { hashOf } from "../../rules/dice/hash.ts";
import type { Name } from "../../rules/phrase.ts";
import type { GameList } from "../game-list.ts";
import { isRecord } from "../record.ts";
import type { Plain } from "../rewrite.ts";
import { checked } from "../unreadable.ts";
import { Versioned } from "../versioned.ts";
import { type HouseRules, overridesOf, rulesetsSchema, rulesFrom } from "./house-rules.ts";
import { toVersion2 } from "./version-2.ts";

export interface RuleSet {
  readonly id: string;
  readonly name: Name;
  readonly rules: HouseRules;
}

export interface RuleSets {
  readonly sets: readonly RuleSet[];
  /** The id of the set that new battles use, or null for the default rules. */
  readonly chosen: string | null;
}

export const NO_SETS: RuleSets = { sets: [], chosen: null };
/** The name of a set that the GM has not named. */
export const USUAL_SET_NAME = "@menu.houseRules";

const MAX_SETS = 100;
const id = z.string().min(1).max(64);

export const ruleSetsSchema = z.object({
  sets: z.array(z.object({ id, name: nameSchema, rules: z.custom<HouseRules>(isRecord) })).max(MAX_SETS),
  chosen: id.nullable(),
});

const storedSchema = ruleSetsSchema.extend({
  sets: z.array(z.object({ id, name: nameSchema, rulesets: rulesetsSchema })).max(MAX_SETS),
});

const STORED = new Versioned("houseRules", storedSchema, [toVersion2, asOneSet]);

/** The id comes from the content, so it is the same at every read, and differs from that of another group's rules. */
function asOneSet({ rulesets }: Plain): Plain {
  if (isRecord(rulesets) && Object.keys(rulesets).length === 0) return { ...NO_SETS };
  const digest = hashOf(JSON.stringify(rulesets ?? null));
  const only = { id: `rules-${digest.slice(0, 10)}`, name: USUAL_SET_NAME, rulesets };
  return { sets: [only], chosen: only.id };
}

/** Throws `Unreadable` if the data is damaged or from a newer version, so that it is never overwritten. */
export function readRuleSets(games: GameList, stored: unknown): RuleSets {
  if (stored === undefined || stored === null) return NO_SETS;
  const { sets, chosen } = STORED.read(stored);
  return {
    sets: sets.map(({ rulesets, ...set }) => ({ ...set, rules: rulesFrom(games, rulesets) })),
    chosen: sets.some((set) => set.id === chosen) ? chosen : null,
  };
}

/** Throws `Unreadable` beyond a limit, so that only readable data is stored. */
export function writeRuleSets(games: GameList, { sets, chosen }: RuleSets): object {
  const stored = sets.map(({ rules, ...set }) => ({ ...set, rulesets: overridesOf(games, rules) }));
  return STORED.stamp(checked(storedSchema, { sets: stored, chosen }, STORED.name));
}

export function chosenSet({ sets, chosen }: RuleSets): RuleSet | undefined {
  return sets.find((set) => set.id === chosen);
}
