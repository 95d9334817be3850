import { z } from "zod";
import { MAX_FIGURES } from "../commands/command.ts";
import { cmSchema, pointSchema } from "../geometry/point.ts";
import { EDGES, tableSchema } from "../geometry/terrain.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import type { RulesetTypes } from "../ruleset/types.ts";
import { CLEAR_DAY, weatherSchema } from "../scenario/weather.ts";
import { eventSchema } from "../scenario/scenario-event.ts";
import { specialRulesSchema } from "../special/special-rule.ts";
import { thingSchema } from "../things/thing.ts";
import { MAX_AIMS, placeSchema, aimSchema } from "../victory/aims.ts";
import { type Battle, LEVELS, type Settings, type Side, type Squad } from "./battle.ts";
import { type Figure, FIGURE_KINDS, PRESENCES, type Troop } from "./figure.ts";

export const MAX_ART_LENGTH = 40_000;
export const MAX_CREW = 20;

const id = z.string().min(1).max(64);
export const nameSchema = z.string().max(200);
export const tagsSchema = z.array(id).max(20).readonly();
const name = nameSchema;
const text = z.string().max(10_000);
/** The name of one of our drawings, the address of a picture, or a small photo itself as a `data:` address. */
const art = z.string().max(MAX_ART_LENGTH);
export const pointsSchema = z.number().min(0).max(10_000);
const points = pointsSchema.nullable();
export const baseSchema = cmSchema.min(0.5).max(50);
const base = baseSchema;

export const settingsSchema = z.object({
  enforcement: z.enum(["enforce", "warn", "off"]),
  dice: z.enum(["rolled", "typed"]),
  rounds: z.int().min(1).max(1000).nullable(),
  pointsToWin: z.number().positive().nullable(),
  privateAims: z.boolean(),
}) satisfies z.ZodType<Settings>;

export const sideSchema = z.object({
  id,
  name,
  colour: z.string().regex(/^#[\da-f]{6}$/i),
  team: id,
  edge: z.enum(EDGES),
  deployment: z.array(pointSchema).min(3).max(500).readonly().nullable(),
  briefing: text,
  aims: z.array(aimSchema).max(MAX_AIMS).readonly(),
  formerAims: z.array(aimSchema).readonly().optional(),
  transfers: z
    .array(z.object({ figure: id, from: id }))
    .max(MAX_FIGURES)
    .readonly()
    .optional(),
}) satisfies z.ZodType<Side>;

export const squadSchema: z.ZodType<Squad> = z.object({
  id,
  name,
  side: id,
  leader: id.nullable(),
  strength: z.int().min(0),
  player: id.nullable(),
  computer: z.boolean(),
  level: z.enum(LEVELS).default("normal"),
  arrivesBy: z.enum(EDGES).optional(),
});

export function troopSchema<R extends RulesetTypes>(ruleset: Ruleset<R>): z.ZodType<Troop<R>> {
  const profile: z.ZodType<R["profile"]> = ruleset.schemas.profile;
  const alone = z.object({
    name,
    kind: z.enum(FIGURE_KINDS),
    art,
    base,
    profile,
    rules: specialRulesSchema.optional(),
    points: points.optional(),
  });
  return alone.extend({ mount: alone.optional(), crew: z.array(alone).max(MAX_CREW).readonly().optional() });
}

export function figureSchema({ schemas }: Ruleset): z.ZodType<Figure> {
  return z.object({
    id,
    name,
    number: z.int().min(1).nullable(),
    kind: z.enum(FIGURE_KINDS),
    art,
    squad: id,
    side: id,
    at: pointSchema,
    base,
    ownBase: base,
    facing: z.number().min(0).max(360),
    presence: z.enum(PRESENCES),
    joinedTo: id.nullable(),
    hidden: z.boolean(),
    seenBy: z.array(id).max(32).readonly().nullable().default(null),
    tags: tagsSchema,
    rules: specialRulesSchema.default([]),
    points: points.default(null),
    profile: schemas.profile,
    condition: schemas.condition,
  });
}

export function battleParts(ruleset: Ruleset): { [Part in keyof Battle]: z.ZodType<Battle[Part]> } {
  return {
    ruleset: z.literal(ruleset.id),
    name,
    description: text,
    meeting: id.nullable(),
    stage: z.enum(["setUp", "playing", "over"]),
    round: z.int().min(0),
    settings: settingsSchema,
    tables: ruleset.schemas.tables,
    table: tableSchema,
    picture: z
      .object({ source: z.string().min(1), width: z.int().positive(), height: z.int().positive() })
      .nullable(),
    places: z.array(placeSchema).max(100).readonly(),
    things: z.array(thingSchema).max(200).readonly().default([]),
    events: z.array(eventSchema).max(200).readonly().default([]),
    conditions: weatherSchema.default(CLEAR_DAY),
    sides: z.array(sideSchema).max(32).readonly(),
    squads: z.array(squadSchema).max(MAX_FIGURES).readonly(),
    figures: z.array(figureSchema(ruleset)).max(MAX_FIGURES).readonly(),
    turn: ruleset.schemas.turn,
    pending: z.null(),
    result: z
      .object({
        winners: z.array(id).readonly(),
        reason: z.enum(["lastStanding", "points", "rounds", "called", "event"]),
        points: z.record(id, z.number()),
      })
      .nullable(),
  };
}

/** A battle that waits for no answer. One that does is stored as its start and its journal. */
export function battleSchema(ruleset: Ruleset): z.ZodType<Battle> {
  return z.object(battleParts(ruleset)).superRefine((battle, check) => {
    for (const path of brokenLinks(battle))
      check.addIssue({ code: "custom", path, message: "repeated or unknown id" });
  });
}

/** Each item that has the id of an earlier one in its list. */
export function* repeatedIds(battle: Battle): Iterable<{ list: string; index: number; id: string }> {
  for (const list of ["sides", "squads", "figures", "things", "events"] as const) {
    const seen = new Set<string>();
    for (const [index, item] of battle[list].entries()) {
      if (seen.has(item.id)) yield { list, index, id: item.id };
      seen.add(item.id);
    }
  }
}

/** Where an id is used twice, or names something that the battle does not have. */
export function* brokenLinks(battle: Battle): Iterable<(string | number)[]> {
  const { sides, squads, figures, result } = battle;
  for (const { list, index } of repeatedIds(battle)) yield [list, index, "id"];
  const sideIds = new Set(sides.map((side) => side.id));
  const figureIds = new Set(figures.map((figure) => figure.id));
  const sideOfSquad = new Map(squads.map((squad) => [squad.id, squad.side]));
  if (result?.winners.some((side) => !sideIds.has(side))) yield ["result", "winners"];
  for (const [index, { transfers = [] }] of sides.entries())
    if (transfers.some(({ figure, from }) => !figureIds.has(figure) || !sideOfSquad.has(from)))
      yield ["sides", index, "transfers"];
  for (const [index, squad] of squads.entries()) {
    if (!sideIds.has(squad.side)) yield ["squads", index, "side"];
    if (squad.leader !== null && !figureIds.has(squad.leader)) yield ["squads", index, "leader"];
  }
  for (const [index, figure] of figures.entries()) {
    if (sideOfSquad.get(figure.squad) !== figure.side) yield ["figures", index, "squad"];
    if (figure.seenBy?.some((side) => !sideIds.has(side))) yield ["figures", index, "seenBy"];
    if (figure.joinedTo === null ? figure.presence === "joined" : !figureIds.has(figure.joinedTo)) {
      yield ["figures", index, "joinedTo"];
    }
  }
}
