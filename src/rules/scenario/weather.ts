import { deepEqual } from "fast-equals";
import { z } from "zod";
import type { Battle } from "../battle/battle.ts";
import type { Play } from "../commands/play.ts";
import { type Base, gap } from "../geometry/base.ts";
import { type Cm, cmSchema, within } from "../geometry/point.ts";
import { type Phrase, phrase } from "../phrase.ts";
import { specialRuleSchema, specialRulesSchema } from "../special/special-rule.ts";

/** What holds for the whole table, such as night, fog or rain. */
export const weatherSchema = z.object({
  name: z.string().max(200),
  /** Nobody sees further than this, from base to base. */
  sight: cmSchema.positive().max(10_000).nullable(),
  /** They apply to every figure. */
  rules: specialRulesSchema,
});

export type Weather = z.infer<typeof weatherSchema>;

export const CLEAR_DAY: Weather = { name: "", sight: null, rules: [] };

function weather(id: string, sight: Cm | null, shooting: number): Weather {
  const name = `@conditions.${id}`;
  return {
    name,
    sight,
    rules:
      shooting === 0
        ? []
        : [specialRuleSchema.parse({ name, effect: { kind: "modify", roll: "shoot", by: shooting } })],
  };
}

/** Our own defaults, to start from. */
export const WEATHERS: Readonly<Record<string, Weather>> = {
  clear: CLEAR_DAY,
  night: weather("night", 25, -1),
  fog: weather("fog", 20, 0),
  rain: weather("rain", 60, -1),
};

export function changeWeather(play: Play, conditions: Weather): void {
  if (deepEqual(conditions, play.battle.conditions)) return;
  play.setBattle({ conditions });
  const usualName = deepEqual(conditions, CLEAR_DAY) ? "@conditions.clear" : "@conditions.unnamed";
  play.tell("conditionsChange", { values: { name: conditions.name || usualName } });
}

/** Why the weather keeps one from seeing another, if it does. */
export function beyondSight(
  { conditions: { name, sight } }: Battle,
  viewer: Base,
  target: Base,
): Phrase | undefined {
  return sight === null || within(gap(viewer, target), sight)
    ? undefined
    : phrase("sight.limited", { name: name || "@conditions.unnamed", sight });
}
