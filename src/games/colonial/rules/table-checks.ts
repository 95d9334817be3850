/** Consistency checks between the tables. Each fault has the path of its value. */
import type { z } from "zod";
import { addFaults, type TableFault } from "../../../rules/ruleset/table-fault.ts";
import { DICE } from "../../../rules/dice/die.ts";
import { entryOf, type Tables, tablesShape, type TroopType } from "./tables.ts";

export const tablesSchema: z.ZodType<Tables> = tablesShape.superRefine((tables, check) => {
  for (const faults of [outOfOrder, movementFaults, weaponFaults, troopFaults])
    addFaults(check, faults(tables));
});

function* outOfOrder({ fire, wounds, panic, animals }: Tables): Iterable<TableFault> {
  if (fire.bands.some((band, index) => band <= (fire.bands[index - 1] ?? 0)))
    yield ["fire.bands", "notRising"];
  yield* rising("wounds", wounds, ["killedUpTo", "seriousUpTo", "lightUpTo"]);
  yield* rising("panic", panic, ["fallsBackFrom", "hesitantFrom", "steadyFrom"]);
  yield* rising("animals", animals, ["reach", "tether"]);
}

function* rising<K extends string>(
  group: string,
  values: Record<NoInfer<K>, number>,
  keys: readonly K[],
): Iterable<TableFault> {
  for (const [index, key] of keys.entries()) {
    const lower = keys[index - 1];
    if (lower && values[key] < values[lower])
      yield [`${group}.${key}`, "belowOther", { other: `${group}.${lower}` }];
  }
}

function* movementFaults({ movement }: Tables): Iterable<TableFault> {
  for (const [who, gaits] of Object.entries(movement.rates)) {
    let slower = 0;
    for (const [gait, { normal, difficult }] of Object.entries(gaits)) {
      const path = `movement.rates.${who}.${gait}`;
      if (normal < slower) yield [`${path}.normal`, "belowSlowerGait"];
      if ((difficult ?? 0) > normal) yield [`${path}.difficult`, "aboveOther", { other: `${path}.normal` }];
      slower = normal;
    }
  }
  for (const [who, fall] of Object.entries(movement.falls)) {
    yield* rising(`movement.falls.${who}`, fall, ["least", "most"]);
    if (fall.least > Math.max(...DICE[fall.die].faces)) yield [`movement.falls.${who}.least`, "beyondTheDie"];
  }
}

function* weaponFaults({ weapons, fire }: Tables): Iterable<TableFault> {
  for (const [id, { scores, shots, reload }] of Object.entries(weapons)) {
    if (scores.length > fire.bands.length) yield [`weapons.${id}.scores`, "moreScoresThanBands"];
    if (scores.some((score, index) => score < (scores[index - 1] ?? score)))
      yield [`weapons.${id}.scores`, "easierWithRange"];
    if (shots === null && reload !== null) yield [`weapons.${id}.reload`, "nothingToReload"];
  }
}

function* troopFaults({ troops, weapons, blades }: Tables): Iterable<TableFault> {
  const isPerson = (type?: TroopType): boolean => type?.kind === "figure" || type?.kind === "leader";
  for (const [id, type] of Object.entries(troops)) {
    for (const weapon of type.weapons)
      if (!entryOf(weapons, weapon)) yield [`troops.${id}.weapons`, "noSuchEntry", { id: weapon }];
    if (type.blade !== null && !entryOf(blades, type.blade))
      yield [`troops.${id}.blade`, "noSuchEntry", { id: type.blade }];

    const mount = entryOf(troops, type.mount);
    if (type.mount !== null && (!isPerson(type) || mount?.kind !== "mount" || mount.seats === 0))
      yield [`troops.${id}.mount`, "cannotRide", { id: type.mount }];
    if (type.crew.length > (type.kind === "elephant" ? type.seats : 0))
      yield [`troops.${id}.crew`, "tooMuchCrew"];
    for (const member of type.crew) {
      const found = entryOf(troops, member);
      if (!isPerson(found) || found?.mount !== null) yield [`troops.${id}.crew`, "notOnFoot", { id: member }];
    }
  }
}
