import { deepEqual } from "fast-equals";
import { z } from "zod";
import { type Battle, USUAL_SETTINGS } from "../rules/battle/battle.ts";
import { squadIn } from "../rules/battle/figure-index.ts";
import { emptyBattle, type Recruit, wholeTroop, withSquad } from "../rules/battle/muster.ts";
import { battleParts, battleSchema, settingsSchema, troopSchema } from "../rules/battle/schema.ts";
import { MAX_FIGURES } from "../rules/commands/command.ts";
import { pointSchema } from "../rules/geometry/point.ts";
import type { Name } from "../rules/phrase.ts";
import type { Ruleset } from "../rules/ruleset/ruleset.ts";
import { specialRulesSchema, withRulesAdded } from "../rules/special/special-rule.ts";
import { toVersion3 } from "./battles/version-3/index.ts";
import { withMembersTerror } from "./battles/version-3/terror.ts";
import { checkCount } from "./limits.ts";
import { isRecord } from "./record.ts";
import { rewritten } from "./rewrite.ts";
import { checked, damaged } from "./unreadable.ts";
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

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The schema is its own type.
function membersSchema<T extends z.ZodType>(troop: T) {
  return z.strictObject({
    /** One of the ruleset's troop types by its id, or a whole one. */
    troop: z.union([z.string(), troop]),
    /** For a single figure that an event names. */
    id: z.string().optional(),
    name: z.string().optional(),
    /** How many stand in the squad's formation, or where each one stands. */
    count: z.int().min(1).max(MAX_FIGURES).default(1),
    at: z.array(pointSchema).optional(),
    hidden: z.boolean().optional(),
    /** Leaves the troop type's mount behind. */
    onFoot: z.boolean().optional(),
    tags: z.array(z.string()).optional(),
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
        id: z.string(),
        name,
        side: z.string(),
        at: pointSchema,
        facing: z.number(),
        abreast: z.int().min(1).optional(),
        members,
      }),
    ),
  });
}

/** What `schemas/` publishes. */
export function scenarioJsonSchema(ruleset: Ruleset): object {
  return z.toJSONSchema(scenarioSchemaOf(ruleset), { io: "input", reused: "ref" });
}

export function isScenarioFile(json: unknown): json is Readonly<Record<string, unknown>> {
  return (
    isRecord(json) && (json.format === FORMAT || ("squads" in json && "sides" in json && "table" in json))
  );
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

/** The battle that a scenario describes, ready to begin under the given tables. */
export function setUpScenario(ruleset: Ruleset, json: unknown, usual = ruleset.tables): Battle {
  const { squads, tables: own, ...parts } = checked(scenarioSchemaOf(ruleset), STORED.upgrade(json), WHAT);
  const { name, description, settings, table, places, things, events, conditions, sides } = parts;
  const tables = own ? checked(ruleset.schemas.tables, own, WHAT, ["tables"]) : usual;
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
  const battle = squads.reduce<Battle>((sofar, squad, place) => {
    if (!sides.some(({ id }) => id === squad.side)) throw damaged(WHAT, ["squads", place, "side"]);
    const recruits = squad.members.flatMap(
      ({ troop: given, id, name: called, count, at, hidden, onFoot, tags, rules }, row): Recruit[] => {
        const troop = typeof given !== "string" ? given : Object.hasOwn(types, given) && types[given];
        if (!troop) throw damaged(WHAT, ["squads", place, "members", row, "troop"]);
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
  return checked(battleSchema(ruleset), battle, WHAT);
}
