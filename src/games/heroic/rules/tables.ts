import { z } from "zod";
import json from "../../../../seeds/heroic/tables.json" with { type: "json" };
import { FIGURE_KINDS } from "../../../rules/battle/figure.ts";
import { cmSchema } from "../../../rules/geometry/point.ts";
import { readSourcedTables, type SourcedTables, valuesOf } from "../../../rules/ruleset/origins.ts";
import { addFaults, type TableFault } from "../../../rules/ruleset/table-fault.ts";
import { specialRulesSchema } from "../../../rules/special/special-rule.ts";
import { doorTablesSchema } from "../../../rules/doors/door.ts";
import { thingTablesSchema } from "../../../rules/things/thing.ts";
import { ENCHANTMENTS } from "./condition.ts";
import { profileSchema } from "./profile.ts";

const id = z.string().min(1).max(64);
const name = z.string().min(1).max(200);
const score = z.int().min(1).max(6);
const strength = z.int().min(1).max(10);
const bonus = z.int().min(-5).max(5);
const few = z.int().min(1).max(5);
const length = cmSchema.positive().max(1000);
const share = z.number().min(0).max(1);
const factor = z.number().positive().max(10);
const rules = specialRulesSchema.optional();

/** A list whose rows must rise in each of the given fields. */
function rising<Field extends string, Row extends Record<Field, number>>(
  row: z.ZodType<Row>,
  ...fields: Field[]
): z.ZodType<readonly Row[]> {
  return z
    .array(row)
    .min(1)
    .superRefine((rows, check) => {
      for (const [index, each] of rows.entries()) {
        for (const field of fields.filter((one) => each[one] <= (rows[index - 1]?.[one] ?? -Infinity)))
          addFaults(check, [[`${index}.${field}`, "notRising"]]);
      }
    });
}

const weaponSchema = z.strictObject({
  name,
  range: length,
  strength,
  /** How much of its move a figure may use and still shoot. */
  moveShare: share,
  /** It is also thrown in a charge. */
  thrown: z.boolean(),
  rules,
});

/** H28: a piece of gear is its effects. */
const gearSchema = z.strictObject({
  name,
  defence: bonus.optional(),
  duel: bonus.optional(),
  wound: bonus.optional(),
  chargeWound: bonus.optional(),
  /** From how many ranks back it lends a die. */
  supportDepth: few.optional(),
  /** What shielding multiplies the duel dice by. */
  shieldingDice: few.optional(),
  rules,
});

/** H14: each power says whether its caster must see the target, and may cast in a fight or when it cannot move. */
const anyPower = z.strictObject({
  name,
  range: length,
  value: score,
  needsSight: z.boolean().default(true),
  inFight: z.boolean().default(false),
  whenHeld: z.boolean().default(false),
});
/** A `lasting` power holds while its caster is in play and has Will left. */
const lingering = anyPower.extend({ duration: z.enum(["turn", "lasting"]) });

/** `amount` is a blast's Strength, the Wounds healed, or the share of its move that a compelled figure goes. */
const powerSchema = z.discriminatedUnion("effect", [
  anyPower.extend({ effect: z.enum(["blast", "heal"]), duration: z.literal("instant"), amount: strength }),
  lingering.extend({ effect: z.literal("compel"), amount: share }),
  lingering.extend({ effect: z.enum(ENCHANTMENTS).exclude(["compel"]) }),
]);

const troopSchema = z.strictObject({
  name,
  kind: z.enum(FIGURE_KINDS),
  ...profileSchema.shape,
  mount: id.optional(),
  base: cmSchema.min(0.5).max(50),
  art: id,
  rules,
});

const doors = doorTablesSchema.extend({ usualStrength: z.int().min(0).max(10) });

const looseTablesSchema = z.strictObject({
  heroics: z.strictObject({ cost: few, reach: length, skipsPointless: z.boolean().default(true) }),
  movement: z.strictObject({
    zone: length,
    engagedAndProneLoseZone: z.boolean(),
    /** H3: a figure's move ends when its player starts to move another. */
    oneAtATime: z.boolean(),
    /** H3: figures may not be dragged as a group either. */
    strict: z.boolean().default(false),
    difficultOnFoot: factor.min(1),
    difficultMounted: factor.min(1),
    postureShare: share,
    crawl: length,
  }),
  obstacles: z.strictObject({ leastShare: factor, mostShare: factor, crosses: score, goesOn: score }),
  falls: z.strictObject({ safeShare: factor, hitEvery: length.min(1), strength }),
  shooting: z.strictObject({ pastObstacle: score, hitsRider: score, hitsFoe: score, throwFrom: length }),
  wounding: z.strictObject({
    /** A row applies while Defence minus Strength is at most `upTo`. Beyond the last row, nothing can wound. */
    chart: rising(
      z.strictObject({ upTo: z.int().min(-20).max(20), scores: z.array(score).min(1).max(3).readonly() }),
      "upTo",
    ),
    fateSaves: score,
  }),
  fighting: z.strictObject({
    highestScore: score,
    leastBid: few,
    falseBidCost: z.int().min(0).max(5),
    backAway: length,
    trappedRolls: few,
    pastBarrier: score,
  }),
  riders: z.strictObject({
    chargeAttacks: z.int().min(0).max(5),
    standsFirm: strength,
    landsDazed: score,
    landsUnharmed: score,
    thrownStrength: strength,
  }),
  courage: z.strictObject({
    breakShare: share.positive(),
    passes: z.int().min(2).max(22),
    standFast: length,
  }),
  inches: z.strictObject({
    scale: rising(z.strictObject({ inches: z.number().positive().max(1000), cm: length }), "inches", "cm"),
  }),
  things: thingTablesSchema.default(thingTablesSchema.parse(valuesOf(json.things as SourcedTables))),
  doors: doors.default(doors.parse(valuesOf(json.doors as SourcedTables))),
  weapons: z.record(id, weaponSchema),
  gear: z.record(id, gearSchema),
  powers: z.record(id, powerSchema),
  troops: z.record(id, troopSchema),
});

export type Tables = z.infer<typeof looseTablesSchema>;
export type Weapon = z.infer<typeof weaponSchema>;
export type Gear = z.infer<typeof gearSchema>;
export type Power = z.infer<typeof powerSchema>;

/** The lists in a profile that name entries of the table with the same name. */
export const KIT = ["weapons", "gear", "powers"] as const;

function* contradictions(tables: Tables): Iterable<TableFault> {
  const { obstacles, riders, troops } = tables;
  if (obstacles.mostShare < obstacles.leastShare)
    yield ["obstacles.mostShare", "belowOther", { other: "obstacles.leastShare" }];
  if (obstacles.goesOn < obstacles.crosses)
    yield ["obstacles.goesOn", "belowOther", { other: "obstacles.crosses" }];
  if (riders.landsUnharmed < riders.landsDazed)
    yield ["riders.landsUnharmed", "belowOther", { other: "riders.landsDazed" }];

  for (const [type, troop] of Object.entries(troops)) {
    if (troop.mount !== undefined && troops[troop.mount]?.kind !== "mount")
      yield [`troops.${type}.mount`, "cannotRide", { id: troop.mount }];
    for (const list of KIT) {
      for (const item of troop[list]) {
        if (!Object.hasOwn(tables[list], item)) yield [`troops.${type}.${list}`, "noSuchEntry", { id: item }];
      }
    }
  }
}

export const tablesSchema: z.ZodType<Tables> = looseTablesSchema.superRefine((tables, check) => {
  addFaults(check, contradictions(tables));
});

export const SOURCED = readSourcedTables(json);
export const TABLES = tablesSchema.parse(valuesOf(SOURCED));
