/** A scenario as one readable file, ours or a GM's: squads are lists of troop types, not yet figures. */
import { z } from "zod";
import { LEVELS } from "../../rules/battle/battle.ts";
import { PRESENCES } from "../../rules/battle/figure.ts";
import {
  baseSchema,
  battleParts,
  MAX_ART_LENGTH,
  MAX_CREW,
  nameSchema,
  settingsSchema,
  tagsSchema,
  troopSchema,
} from "../../rules/battle/schema.ts";
import { MAX_FIGURES } from "../../rules/commands/command.ts";
import { pointSchema } from "../../rules/geometry/point.ts";
import { EDGES } from "../../rules/geometry/terrain.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { specialRulesSchema } from "../../rules/special/special-rule.ts";
import { isRecord } from "../record.ts";
import { rewritten } from "../rewrite.ts";
import { fieldsOf } from "../shape.ts";
import { toVersion3 } from "../version-3/index.ts";
import { withMembersTerror } from "../version-3/terror.ts";
import { Versioned } from "../versioned.ts";

export const FORMAT = "scaramuccia-scenario";

export const STORED = new Versioned("scenario", z.looseObject({}), [
  (file) => toVersion3(rewritten(file, [withMembersTerror])),
  // Version 3 only adds keys, which a reader of version 2 would leave out.
  (file) => file,
]);

/** As `tables`: the ruleset's own, whatever house rules are in force where the file is read. */
export const DEFAULT_TABLES = "default";

const id = z.string().min(1).max(64);
const facing = z.number().min(0).max(360);

/** How a figure differs from one that is fresh from its troop type. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The schema is its own type.
function stateSchema({ schemas }: Ruleset) {
  const condition: z.ZodType<object> = z.object(fieldsOf(schemas.condition)).partial();
  return z
    .strictObject({
      /** For a single figure that an event names. */
      id,
      number: z.int().min(1).nullable(),
      facing,
      presence: z.enum(PRESENCES),
      joinedTo: id.nullable(),
      /** The base that it stands on, where that is neither its own nor its mount's. */
      standsOn: baseSchema,
      hidden: z.boolean(),
      seenBy: z.array(id).max(32).readonly().nullable(),
      tags: tagsSchema,
      condition,
    })
    .partial();
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The schema is its own type.
function squadSchema(ruleset: Ruleset) {
  const state = stateSchema(ruleset);
  const carried = state.extend({ at: pointSchema.optional() });
  const member = z.strictObject({
    /** One of the ruleset's troop types by its id, or a whole one. */
    troop: z.union([z.string(), troopSchema(ruleset)]),
    name: nameSchema.optional(),
    /** How many stand in the squad's formation, or where each one stands. */
    count: z.int().min(1).max(MAX_FIGURES).default(1),
    at: z.array(pointSchema).optional(),
    /** Leaves the troop type's mount behind. */
    onFoot: z.boolean().optional(),
    /** They are added to those of a troop type that is named by its id, and replace those of a whole one. */
    rules: specialRulesSchema.optional(),
    ...state.shape,
    mount: carried.optional(),
    crew: z.array(carried).max(MAX_CREW).optional(),
  });
  return z.strictObject({
    id,
    name: nameSchema,
    side: z.string(),
    at: pointSchema,
    facing,
    abreast: z.int().min(1).optional(),
    leader: id.nullable().optional(),
    strength: z.int().min(0).optional(),
    computer: z.boolean().optional(),
    level: z.enum(LEVELS).optional(),
    arrivesBy: z.enum(EDGES).optional(),
    members: z.array(member),
  });
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The schema is its own type.
export function scenarioSchemaOf(ruleset: Ruleset) {
  const { name, description, table, places, things, events, conditions, sides, turn } = battleParts(ruleset);
  return z.strictObject({
    $schema: z.string().optional(),
    format: z.literal(FORMAT).optional(),
    version: z.literal([2, STORED.version]),
    ruleset: z.literal(ruleset.id),
    name,
    description,
    settings: settingsSchema.partial(),
    /** Its own rule tables. With none, it is played by the house rules of whoever opens it. */
    tables: z.union([z.literal(DEFAULT_TABLES), z.looseObject({})]).optional(),
    table,
    places,
    things,
    events,
    conditions,
    sides,
    squads: z.array(squadSchema(ruleset)).max(MAX_FIGURES),
    /** The figures' ids, if the battle does not list them squad by squad. */
    order: z.array(id).max(MAX_FIGURES).optional(),
    turn: turn.optional(),
    picture: z
      .strictObject({
        source: z.string().min(1).default("picture"),
        width: z.int().positive().optional(),
        height: z.int().positive().optional(),
        base64: z.string(),
      })
      .optional(),
  });
}

export type ScenarioFile = z.infer<ReturnType<typeof scenarioSchemaOf>>;
export type SquadInFile = ScenarioFile["squads"][number];
export type Member = SquadInFile["members"][number];
export type FigureState = NonNullable<Member["mount"]>;

/** What `schemas/` publishes. It allows no unknown key, so that an editor marks one. */
export function scenarioJsonSchema(ruleset: Ruleset): object {
  // Photos are unpacked before a file is checked, so only the published schema knows of them.
  const art = z.string().max(MAX_ART_LENGTH);
  const photos = z.record(id, art).optional().describe("Each figure's photo as a data: address, by its id");
  const { $schema: _, ...packedArt } = z.toJSONSchema(z.union([art, z.strictObject({ photo: id })]));
  return z.toJSONSchema(scenarioSchemaOf(ruleset).extend({ photos }), {
    io: "input",
    reused: "ref",
    override: ({ jsonSchema }) => {
      if (jsonSchema.properties) jsonSchema.additionalProperties ??= false;
      if (jsonSchema.properties?.art) jsonSchema.properties.art = packedArt;
    },
  });
}

export function isScenarioFile(json: unknown): json is Readonly<Record<string, unknown>> {
  return (
    isRecord(json) && (json.format === FORMAT || ("squads" in json && "sides" in json && "table" in json))
  );
}
