import { deepEqual } from "fast-equals";
import { z } from "zod";
import { type Battle, USUAL_SETTINGS } from "../rules/battle/battle.ts";
import { squadIn } from "../rules/battle/figure-index.ts";
import { emptyBattle, type Recruit, wholeTroop, withSquad } from "../rules/battle/muster.ts";
import {
  battleParts,
  battleSchema,
  nameSchema,
  repeatedIds,
  settingsSchema,
  tagsSchema,
  troopSchema,
} from "../rules/battle/schema.ts";
import { MAX_FIGURES } from "../rules/commands/command.ts";
import { pointSchema } from "../rules/geometry/point.ts";
import { type Name, type Phrase, phrase } from "../rules/phrase.ts";
import type { Ruleset } from "../rules/ruleset/ruleset.ts";
import { specialRulesSchema, withRulesAdded } from "../rules/special/special-rule.ts";
import { faultsIn, type ValueFault } from "../rules/value-faults.ts";
import { toVersion3 } from "./version-3/index.ts";
import { withMembersTerror } from "./version-3/terror.ts";
import { checkCount } from "./limits.ts";
import { missingIdsIn } from "./missing-ids.ts";
import { isRecord } from "./record.ts";
import { rewritten } from "./rewrite.ts";
import { explainUnknownKey, withoutUnknownKeys } from "./unknown-keys.ts";
import { checked, refusedFor, type Unreadable } from "./unreadable.ts";
import { Versioned } from "./versioned.ts";

export interface Scenario {
  readonly ruleset: string;
  readonly name: Name;
  readonly description: Name;
  /** On a campaign map: the scenario whose squads and briefings it uses. */
  readonly forces?: string;
  /** Ready to begin, under the given tables or the default ones. */
  open(tables?: object): Battle;
}

const FORMAT = "scaramuccia-scenario";
const STORED = new Versioned("scenario", z.looseObject({}), [
  (file) => toVersion3(rewritten(file, [withMembersTerror])),
]);
const WHAT = STORED.name;

const id = z.string().min(1).max(64);

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The schema is its own type.
function membersSchema<T extends z.ZodType>(troop: T) {
  return z.strictObject({
    /** One of the ruleset's troop types by its id, or a whole one. */
    troop: z.union([z.string(), troop]),
    /** For a single figure that an event names. */
    id: id.optional(),
    name: nameSchema.optional(),
    /** How many stand in the squad's formation, or where each one stands. */
    count: z.int().min(1).max(MAX_FIGURES).default(1),
    at: z.array(pointSchema).optional(),
    hidden: z.boolean().optional(),
    /** Leaves the troop type's mount behind. */
    onFoot: z.boolean().optional(),
    tags: tagsSchema.optional(),
    /** They are added to those of a troop type that is named by its id, and replace those of a whole one. */
    rules: specialRulesSchema.optional(),
  });
}

/** A scenario as one readable file, ours or a GM's: squads are lists of troop types, not yet figures. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The schema is its own type.
function scenarioSchemaOf(ruleset: Ruleset) {
  const { name, description, table, places, things, events, conditions, sides } = battleParts(ruleset);
  const members = z.array(membersSchema(troopSchema(ruleset)));
  return z.strictObject({
    $schema: z.string().optional(),
    format: z.literal(FORMAT).optional(),
    version: z.literal(STORED.version),
    ruleset: z.literal(ruleset.id),
    name,
    description,
    settings: settingsSchema.partial(),
    /** House rules, if it has any. */
    tables: z.looseObject({}).optional(),
    table,
    places,
    things,
    events,
    conditions,
    sides,
    squads: z.array(
      z.strictObject({
        id,
        name,
        side: z.string(),
        at: pointSchema,
        facing: z.number().min(0).max(360),
        abreast: z.int().min(1).optional(),
        members,
      }),
    ),
  });
}

/** What `schemas/` publishes. It allows no unknown key, so that an editor marks one. */
export function scenarioJsonSchema(ruleset: Ruleset): object {
  return z.toJSONSchema(scenarioSchemaOf(ruleset), {
    io: "input",
    reused: "ref",
    override: ({ jsonSchema }) => {
      if (jsonSchema.properties) jsonSchema.additionalProperties ??= false;
    },
  });
}

export function isScenarioFile(json: unknown): json is Readonly<Record<string, unknown>> {
  return (
    isRecord(json) && (json.format === FORMAT || ("squads" in json && "sides" in json && "table" in json))
  );
}

/** A game's scenario files, by id. None is read until it is opened. */
export function scenariosFor(
  ruleset: Ruleset,
  files: Readonly<Record<string, Pick<Scenario, "name" | "description">>>,
): Record<string, Scenario> {
  const scenarios = Object.entries(files).map(([id, file]): [string, Scenario] => [
    id,
    {
      ruleset: ruleset.id,
      name: file.name,
      description: file.description,
      open: (tables) => setUpScenario(ruleset, file, tables),
    },
  ]);
  return Object.fromEntries(scenarios);
}

/** The battle that a scenario of ours describes, ready to begin under the given tables. */
export function setUpScenario(ruleset: Ruleset, json: unknown, usual = ruleset.tables): Battle {
  return battleIn(ruleset, STORED.upgrade(json), usual, []);
}

/**
 * The same for a GM's file. An unknown key is left out with a warning, because files that have one are in use. If the
 * file cannot be read, the refusal names its unknown keys along with every other fault.
 */
export function readScenarioFile(
  ruleset: Ruleset,
  json: unknown,
  usual = ruleset.tables,
): { battle: Battle; warnings: Phrase[] } {
  const whole = scenarioSchemaOf(ruleset).extend({ tables: ruleset.schemas.tables });
  const { known, unknown } = withoutUnknownKeys(whole, STORED.upgrade(json));
  const faults = unknown.map(({ path }) => ({ path, why: phrase("unreadable.unknownKey"), isLimit: false }));
  return { battle: battleIn(ruleset, known, usual, faults), warnings: unknown.map(explainUnknownKey) };
}

/** `alsoNamed` are faults that do not refuse a file by themselves. */
function battleIn(ruleset: Ruleset, json: unknown, usual: object, alsoNamed: readonly ValueFault[]): Battle {
  const refusal = (faults: readonly ValueFault[]): Unreadable =>
    refusedFor(WHAT, [...alsoNamed, ...faults, ...missingIdsIn(json)]);
  const file = scenarioSchemaOf(ruleset).safeParse(json, { reportInput: true });
  const own = ruleset.schemas.tables.optional().safeParse(isRecord(json) ? json.tables : undefined);
  if (!file.success || !own.success) {
    throw refusal([...faultsIn(file.error?.issues ?? []), ...faultsIn(own.error?.issues ?? [], ["tables"])]);
  }
  const { squads, ...parts } = file.data;
  const { name, description, settings, table, places, things, events, conditions, sides } = parts;
  const tables = own.data ?? usual;
  const types = { ...ruleset.troops(ruleset.tables), ...ruleset.troops(tables) };
  checkCount(
    squads.flatMap(({ members }) => members).reduce((sum, { count, at }) => sum + (at?.length ?? count), 0),
    "figures",
  );
  const bare = {
    ...emptyBattle(ruleset, table, tables),
    name,
    description,
    places,
    things,
    events,
    conditions,
    sides,
    settings: { ...USUAL_SETTINGS, ...settings },
  };
  const unknownIds: ValueFault[] = [];
  const noteUnknown = (path: readonly PropertyKey[], ids: readonly string[]): [] => {
    unknownIds.push({
      path,
      why: phrase("tableFault.notAChoice", { choices: ids.join(", ") }),
      isLimit: false,
    });
    return [];
  };
  const sideIds = sides.map((side) => side.id);
  const battle = squads.reduce<Battle>((sofar, squad, place) => {
    if (!sideIds.includes(squad.side)) noteUnknown(["squads", place, "side"], sideIds);
    const recruits = squad.members.flatMap(
      ({ troop: given, id, name: called, count, at, hidden, onFoot, tags, rules }, row): Recruit[] => {
        const troop = typeof given !== "string" ? given : Object.hasOwn(types, given) && types[given];
        if (!troop) return noteUnknown(["squads", place, "members", row, "troop"], Object.keys(types));
        const mustered = {
          ...troop,
          name: called ?? troop.name,
          mount: onFoot ? undefined : troop.mount,
          rules: typeof given === "string" ? withRulesAdded(troop.rules, rules) : (rules ?? troop.rules),
        };
        return (at ?? Array.from({ length: count }, () => undefined)).map((spot) => ({
          troop: mustered,
          id,
          at: spot,
          hidden,
          tags,
        }));
      },
    );
    return withSquad(ruleset, sofar, { ...squad, recruits });
  }, bare);
  const faults = [...unknownIds, ...repeatedIdsIn(battle)];
  if (faults.length > 0) throw refusal(faults);
  return checked(battleSchema(ruleset), battle, WHAT);
}

/** Each is named by its list alone, since a figure has another place in the battle than in the file. */
function repeatedIdsIn(battle: Battle): ValueFault[] {
  const faults = Array.from(repeatedIds(battle), ({ list, id }): [string, ValueFault] => [
    `${list} ${id}`,
    { path: [list], why: phrase("unreadable.repeatedId", { id }), isLimit: false },
  ]);
  return [...new Map(faults).values()];
}

/** A set-up as a scenario file. Its picture is left out. */
export function writeScenarioFile(ruleset: Ruleset, battle: Battle): string {
  const { name, description, settings, tables, table, places, things, events, conditions, sides } = battle;
  const types = Object.entries(ruleset.troops(tables));
  const squads = battle.squads.map(({ id, name: squadName, side }) => {
    const figures = squadIn(battle.figures, id).filter(({ joinedTo }) => joinedTo === null);
    const members = figures.map((figure) => {
      const troop = wholeTroop(battle, figure);
      const { id: own, at, hidden, tags } = figure;
      return {
        troop: types.find(([, type]) => deepEqual(type, troop))?.[0] ?? troop,
        id: own,
        at: [at],
        ...(hidden && { hidden }),
        ...(tags.length > 0 && { tags }),
      };
    });
    return {
      id,
      name: squadName,
      side,
      at: figures[0]?.at ?? { x: 0, y: 0 },
      facing: figures[0]?.facing ?? 0,
      members,
    };
  });
  const own = !deepEqual(tables, ruleset.tables) && { tables };
  const file = {
    format: FORMAT,
    version: STORED.version,
    ruleset: ruleset.id,
    name,
    description,
    settings,
    sides,
    squads,
    places,
    things,
    conditions,
    events,
    table,
    ...own,
  };
  return JSON.stringify(file, undefined, 2);
}
