/** The armies and the profiles that a user has made. Each army, squad, row and profile has an id. */
import { z } from "zod";
import type { Troop } from "../../rules/battle/figure.ts";
import { nameSchema, troopSchema } from "../../rules/battle/schema.ts";
import { type ArmySquad, MAX_LISTED, rowSchema } from "../../rules/commands/muster.ts";
import { type Name, type Phrase, phrase, applicablePhrases } from "../../rules/phrase.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { toVersion3 } from "../version-3/index.ts";
import { packPhotos, unpackPhotos } from "../photos.ts";
import { isRecord } from "../record.ts";
import { checked } from "../unreadable.ts";
import { Versioned } from "../versioned.ts";
import { figuresIn } from "./army.ts";

/** Some figures of one kind in a squad. */
export interface KeptRow {
  readonly id: string;
  readonly count: number;
  readonly troop: Troop;
}

export interface KeptSquad {
  readonly id: string;
  readonly name: Name;
  readonly members: readonly KeptRow[];
}

export interface KeptArmy {
  readonly id: string;
  readonly name: Name;
  readonly ruleset: string;
  readonly limit: number | null;
  readonly squads: readonly KeptSquad[];
}

export interface OwnProfile {
  readonly id: string;
  readonly ruleset: string;
  readonly troop: Troop;
}

export interface Library {
  readonly armies: readonly KeptArmy[];
  readonly profiles: readonly OwnProfile[];
}

/** The games that an army may belong to. */
interface ArmyGames {
  readonly tableRulesets: readonly Ruleset[];
}

/** The most armies, and the most profiles. */
export const MAX_KEPT = 500;

const id = z.string().min(1).max(64);

function armySchema(ruleset: Ruleset): z.ZodType<KeptArmy> {
  const members = z.array(z.object({ id, ...rowSchema(ruleset).shape })).max(MAX_LISTED);
  return z.object({
    id,
    name: nameSchema,
    ruleset: z.literal(ruleset.id),
    limit: z.number().positive().nullable(),
    squads: z.array(z.object({ id, name: nameSchema, members })).max(MAX_LISTED),
  });
}

function ownProfileSchema(ruleset: Ruleset): z.ZodType<OwnProfile> {
  return z.object({ id, ruleset: z.literal(ruleset.id), troop: troopSchema(ruleset) });
}

const schemas = new WeakMap<ArmyGames, z.ZodType<Library>>();

export function librarySchema(games: ArmyGames): z.ZodType<Library> {
  const listOf = <T>(schemaOf: (ruleset: Ruleset) => z.ZodType<T>): z.ZodType<T[]> =>
    z.array(z.union(games.tableRulesets.map(schemaOf))).max(MAX_KEPT);
  const schema =
    schemas.get(games) ?? z.object({ armies: listOf(armySchema), profiles: listOf(ownProfileSchema) });
  schemas.set(games, schema);
  return schema;
}

/**
 * Returns a list in which each item has an id made from its place, so that version 1 has the same ids at every read. New items
 * get random ids, and so never one of these. The last argument names the lists inside an item, outermost first.
 */
function withIds(list: unknown, prefix: string, [key, ...deeper]: readonly string[] = []): unknown {
  if (!Array.isArray(list)) return list;
  return list.map((item: unknown, place) => {
    if (!isRecord(item)) return item;
    const id = `${prefix}-${place + 1}`;
    return { ...item, id, ...(key !== undefined && { [key]: withIds(item[key], id, deeper) }) };
  });
}

function libraryFormat(games: ArmyGames): Versioned<Library> {
  return new Versioned("armies", librarySchema(games), [
    ({ armies, profiles }) => ({
      armies: withIds(armies, "army", ["squads", "members"]),
      profiles: withIds(profiles, "profile"),
    }),
    toVersion3,
    // 4: a photo may be named by its id, which an earlier version could not read.
    (library) => library,
  ]);
}

/** Throws if the data is damaged or from a newer version, so that it is never overwritten. */
export function readLibrary(games: ArmyGames, stored: unknown): Library {
  return stored === undefined
    ? { armies: [], profiles: [] }
    : libraryFormat(games).read(unpackPhotos(stored));
}

/** Throws if the library is invalid, so that only readable data is stored. */
export function writeLibrary(games: ArmyGames, library: Library): object {
  const format = libraryFormat(games);
  return packPhotos(format.stamp(checked(librarySchema(games), library, format.name)));
}

/** The squads that have figures, without the library's ids. */
export function squadsForBattle({ squads }: KeptArmy): ArmySquad[] {
  return squads
    .filter(({ members }) => members.length > 0)
    .map(({ name, members }) => ({ name, members: members.map(({ count, troop }) => ({ count, troop })) }));
}

const LARGEST_SQUAD = 20;

/** The limits that an army breaks. They are warnings, and do not stop it from being played. */
export function brokenLimits({ limit, squads }: KeptArmy, points: number): Phrase[] {
  return applicablePhrases(
    limit !== null && points > limit && phrase("armies.overLimit", { over: points - limit }),
    ...squads.flatMap(({ name, members }) => [
      members.length > 0 &&
        !members.some(({ troop }) => troop.kind === "leader") &&
        phrase("armies.noLeader", { name }),
      figuresIn([{ members }]) > LARGEST_SQUAD && phrase("armies.tooLarge", { name, most: LARGEST_SQUAD }),
    ]),
  );
}
