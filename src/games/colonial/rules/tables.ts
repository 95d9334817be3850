import { z } from "zod";
import json from "../../../../seeds/colonial/tables.json" with { type: "json" };
import { FIGURE_KINDS } from "../../../rules/battle/figure.ts";
import { cmSchema } from "../../../rules/geometry/point.ts";
import { type SourcedTables, valuesOf } from "../../../rules/ruleset/origins.ts";
import { specialRulesSchema } from "../../../rules/special/special-rule.ts";
import { doorTablesSchema } from "../../../rules/doors/door.ts";
import { thingTablesSchema } from "../../../rules/things/thing.ts";
/** The shape of the rule tables. Their values, each with its origin, are in `seeds/colonial/tables.json`. */

export const TROOPS = ["regular", "irregular", "native"] as const;
export const CAUSES = ["lightWound", "leaderDown", "mateKilled", "halfStrength", "chargedByRider"] as const;

/** All that can be made to need an order (C5, C6). */
const ACTIONS = [
  "move",
  "charge",
  "lancePass",
  "finishOff",
  "fire",
  "aimedFire",
  "throw",
  "reload",
  "changeWeapon",
  "standUp",
  "lieDown",
  "hide",
  "appear",
  "rally",
  "recombine",
  "mount",
  "dismount",
  "board",
  "getDown",
  "lead",
  "letGo",
  "openDoor",
  "shutDoor",
  "barDoor",
  "unbarDoor",
  "breakDoor",
] as const;

export const idSchema = z.string().regex(/^[a-z][\w-]{0,39}$/i, "must be a word of letters and digits");
/** A troop type's bonuses. Skill adds to its rolls to hit and in melee; speed adds centimetres to every gait but a crawl. */
export const skillSchema = z.int().min(-3).max(3).default(0);
export const speedSchema = cmSchema.min(-10).max(10).default(0);
export const seatsSchema = z.int().min(0).max(6);

const name = z.string().min(1).max(200);
const length = cmSchema.min(0).max(1000);
const pace = cmSchema.positive().max(1000);
const base = cmSchema.min(0.5).max(50);
const share = z.number().min(0).max(1);
const score = z.int().min(-20).max(30);
const bonus = z.int().min(-20).max(20);
const face = z.int().min(-1).max(9);
const die = z.enum(["d6", "d10", "average"]);
const actions = z.array(z.enum(ACTIONS));
const rules = specialRulesSchema.optional();

function each<const K extends string, T extends z.ZodType>(
  keys: readonly K[],
  value: T,
): z.ZodObject<Record<K, T>, z.core.$strict> {
  return z.strictObject(Object.fromEntries(keys.map((key) => [key, value])) as Record<K, T>);
}

/** A gait with no rate in difficult ground may not enter it. */
const rate = z.strictObject({ normal: pace, difficult: pace.nullable() });
const onFoot = each(["crawl", "walk", "run"], rate);

/** The figure falls on the faces from `least` to `most`. */
const fall = z.strictObject({ die, least: face, most: face, difficult: bonus });

const weapon = z.strictObject({
  name,
  kind: z.enum(["firearm", "bow", "thrown"]),
  /** One for each range band that it reaches. */
  scores: z.array(score).min(1),
  /** Null for no limit. */
  shots: z.int().min(1).max(99).nullable(),
  reload: z.int().min(1).max(99).nullable(),
  wound: bonus,
  rules,
});

const blade = z.strictObject({
  name,
  /** `drawn` in place of the weapon, `fixed` to it, or `always` ready. */
  held: z.enum(["drawn", "fixed", "always"]),
  wound: bonus,
  /** A lance or a spear has its wound modifier only from the saddle, and strikes in passing (C33). */
  lance: z.boolean(),
  rules,
});

const troopType = z.strictObject({
  name,
  kind: z.enum(FIGURE_KINDS),
  art: z.string().max(10_000),
  troops: z.enum(TROOPS),
  weapons: z.array(idSchema).max(6),
  blade: idSchema.nullable(),
  shield: z.boolean(),
  skill: skillSchema,
  speed: speedSchema,
  /** With none, it has the usual one for its kind. */
  base: base.optional(),
  seats: seatsSchema,
  mount: idSchema.nullable(),
  crew: z.array(idSchema),
  rules,
});

const doors = doorTablesSchema.extend({ modifiers: each(["elephant", "seriousWound"], bonus) });

export const tablesShape = z.strictObject({
  bases: each(["foot", "mounted", "elephant"], base),
  heights: each(["foot", "mounted", "elephant"], base).default({ foot: 3, mounted: 5, elephant: 8 }),
  turn: z.strictObject({ alliesShareMove: z.boolean() }),
  orders: z.strictObject({
    die,
    range: length,
    always: actions,
    blows: actions,
    others: actions,
    leaderlessMoves: z.int().min(0).max(20),
  }),
  movement: z.strictObject({
    rates: z.strictObject({
      ...each(TROOPS, onFoot).shape,
      mounted: each(["walk", "trot", "gallop"], rate),
      elephant: each(["walk"], rate),
      dragging: each(["drag"], rate),
    }),
    falls: each([...TROOPS, "mounted"], fall),
    woundedShare: share,
    carriedShare: share,
    controlZone: cmSchema.min(0).max(50),
  }),
  animals: z.strictObject({ reach: pace, tether: pace, elephantKeepers: z.int().min(1).max(10) }),
  hiding: z.strictObject({ seenWithin: length }),
  fire: z.strictObject({
    bands: z.array(pace).min(1).max(12),
    coverWithin: length,
    modifiers: each(
      [
        "aimed",
        "firerMounted",
        "firerWounded",
        "thrownMoving",
        "targetElephant",
        "targetRan",
        "targetGalloped",
        "lightCover",
        "heavyCover",
      ],
      bonus,
    ),
  }),
  weapons: z.record(idSchema, weapon),
  blades: z.record(idSchema, blade),
  wounds: z.strictObject({
    killedUpTo: score,
    seriousUpTo: score,
    lightUpTo: score,
    seriousToKill: z.int().min(1).max(9),
    stunDie: die,
    horseUpTo: face,
    elephantUpTo: face,
    elephantHide: bonus,
  }),
  melee: z.strictObject({
    margin: z.int().min(1).max(10),
    mostAttackers: z.int().min(1).max(6),
    lanceReach: length,
    modifiers: each(
      [
        "charged",
        "mountedAgainstFoot",
        "elephant",
        "leader",
        "shield",
        "noBlade",
        "hesitant",
        "prone",
        "wounded",
        "outnumbered",
      ],
      bonus,
    ),
  }),
  panic: z.strictObject({
    dice: each([...TROOPS, "elephant"], die),
    steadyFrom: score,
    hesitantFrom: score,
    fallsBackFrom: score,
    causes: each(CAUSES, z.boolean()),
    leaderWithin: length,
    mateWithin: length,
    reducedShare: share,
    recombineWithin: length,
    modifiers: each(
      ["furtherCause", "furtherCausesAtMost", "reducedSquad", "noLeader", "eachAttacker"],
      bonus.max(0),
    ),
  }),
  things: thingTablesSchema.default(thingTablesSchema.parse(valuesOf(json.things as SourcedTables))),
  doors: doors.default(doors.parse(valuesOf(json.doors as SourcedTables))),
  troops: z.record(idSchema, troopType),
});

export type Tables = z.infer<typeof tablesShape>;
export type Troops = (typeof TROOPS)[number];
export type Cause = (typeof CAUSES)[number];
export type ActionId = (typeof ACTIONS)[number];
export type Rate = z.infer<typeof rate>;
export type FallTable = z.infer<typeof fall>;
export type Weapon = z.infer<typeof weapon>;
export type Blade = z.infer<typeof blade>;
export type TroopType = z.infer<typeof troopType>;

/** An entry of an editable list. Ids come from users, so one such as `constructor` must find nothing. */
export function entryOf<T>(list: Readonly<Record<string, T>>, id: string | null | undefined): T | undefined {
  return typeof id === "string" && Object.hasOwn(list, id) ? list[id] : undefined;
}
