/** The armies and the profiles that a user has made. */
import { z } from "zod";
import type { Troop } from "../../rules/battle/figure.ts";
import { troopSchema } from "../../rules/battle/schema.ts";
import { type ArmySquad, listedSquadsSchema } from "../../rules/commands/muster.ts";
import { type Name, type Phrase, phrase, said } from "../../rules/phrase.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { checked } from "../unreadable.ts";
import { Versioned } from "../versioned.ts";
import { figuresIn } from "./army.ts";

export interface KeptArmy {
  readonly name: Name;
  readonly ruleset: string;
  readonly limit: number | null;
  readonly squads: readonly ArmySquad[];
}

export interface Library {
  readonly armies: readonly KeptArmy[];
  readonly profiles: readonly { readonly ruleset: string; readonly troop: Troop }[];
}

/** The games that an army may belong to. */
interface ArmyGames {
  readonly tableRulesets: readonly Ruleset[];
}

function librarySchema({ tableRulesets }: ArmyGames): z.ZodType<Library> {
  const byRuleset = <T>(schemaOf: (ruleset: Ruleset) => z.ZodType<T>): z.ZodType<T[]> =>
    z.array(z.union(tableRulesets.map(schemaOf))).max(500);
  return z.object({
    armies: byRuleset((ruleset) =>
      z.object({
        name: z.string().max(200),
        ruleset: z.literal(ruleset.id),
        limit: z.number().positive().nullable(),
        squads: listedSquadsSchema(ruleset),
      }),
    ),
    profiles: byRuleset((ruleset) =>
      z.object({ ruleset: z.literal(ruleset.id), troop: troopSchema(ruleset) }),
    ),
  });
}

function libraryFormat(games: ArmyGames): Versioned<Library> {
  return new Versioned("armies", librarySchema(games));
}

/** Throws if the data is damaged or from a newer version, so that it is never overwritten. */
export function readLibrary(games: ArmyGames, stored: unknown): Library {
  return stored === undefined ? { armies: [], profiles: [] } : libraryFormat(games).read(stored);
}

/** Throws if the library is invalid, so that only readable data is stored. */
export function writeLibrary(games: ArmyGames, library: Library): object {
  const format = libraryFormat(games);
  return format.stamp(checked(librarySchema(games), library, format.name));
}

const LARGEST_SQUAD = 20;

/** The limits that an army breaks. They are warnings, and do not stop it from being played. */
export function brokenLimits({ limit, squads }: KeptArmy, points: number): Phrase[] {
  return said(
    limit !== null && points > limit && phrase("armies.overLimit", { over: points - limit }),
    ...squads.flatMap(({ name, members }) => [
      members.length > 0 &&
        !members.some(({ troop }) => troop.kind === "leader") &&
        phrase("armies.noLeader", { name }),
      figuresIn([{ members }]) > LARGEST_SQUAD && phrase("armies.tooLarge", { name, most: LARGEST_SQUAD }),
    ]),
  );
}
