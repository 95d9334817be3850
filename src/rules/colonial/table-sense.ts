/** What the tables must agree on among themselves. Each fault is given with the path of the value. */
import type { z } from "zod";
import { DICE } from "../dice/die.ts";
import { entryOf, type Tables, tablesShape, type TroopType } from "./tables.ts";

type Fault = readonly [path: string, message: string];

export const tablesSchema: z.ZodType<Tables> = tablesShape.superRefine((tables, check) => {
  for (const faults of [outOfOrder, senselessMovement, senselessWeapons, senselessTroops]) {
    for (const [path, message] of faults(tables))
      check.addIssue({ code: "custom", path: path.split("."), message });
  }
});

function* outOfOrder({ fire, wounds, panic, animals }: Tables): Iterable<Fault> {
  if (fire.bands.some((band, index) => band <= (fire.bands[index - 1] ?? 0)))
    yield ["fire.bands", "each band must be longer than the one before"];
  yield* rising("wounds", wounds, ["killedUpTo", "seriousUpTo", "lightUpTo"]);
  yield* rising("panic", panic, ["fallsBackFrom", "hesitantFrom", "steadyFrom"]);
  yield* rising("animals", animals, ["reach", "tether"]);
}

function* rising<K extends string>(
  group: string,
  values: Record<NoInfer<K>, number>,
  keys: readonly K[],
): Iterable<Fault> {
  for (const [index, key] of keys.entries()) {
    const lower = keys[index - 1];
    if (lower && values[key] < values[lower]) yield [`${group}.${key}`, `must be at least ${group}.${lower}`];
  }
}

function* senselessMovement({ movement }: Tables): Iterable<Fault> {
  for (const [who, gaits] of Object.entries(movement.rates)) {
    let slower = 0;
    for (const [gait, { normal, difficult }] of Object.entries(gaits)) {
      const path = `movement.rates.${who}.${gait}`;
      if (normal < slower) yield [`${path}.normal`, "must be at least the rate of the slower gait"];
      if ((difficult ?? 0) > normal) yield [`${path}.difficult`, "must be at most the rate in normal ground"];
      slower = normal;
    }
  }
  for (const [who, fall] of Object.entries(movement.falls)) {
    yield* rising(`movement.falls.${who}`, fall, ["least", "most"]);
    if (fall.least > Math.max(...DICE[fall.die].faces))
      yield [`movement.falls.${who}.least`, "is more than the die can show"];
  }
}

function* senselessWeapons({ weapons, fire }: Tables): Iterable<Fault> {
  for (const [id, { scores, shots, reload }] of Object.entries(weapons)) {
    if (scores.length > fire.bands.length)
      yield [`weapons.${id}.scores`, "has more scores than there are bands"];
    if (scores.some((score, index) => score < (scores[index - 1] ?? score)))
      yield [`weapons.${id}.scores`, "must not get easier with range"];
    if (shots === null && reload !== null)
      yield [`weapons.${id}.reload`, "needs a number of shots to reload"];
  }
}

function* senselessTroops({ troops, weapons, blades }: Tables): Iterable<Fault> {
  const isPerson = (type?: TroopType): boolean => type?.kind === "figure" || type?.kind === "leader";
  for (const [id, type] of Object.entries(troops)) {
    for (const weapon of type.weapons)
      if (!entryOf(weapons, weapon)) yield [`troops.${id}.weapons`, `there is no weapon "${weapon}"`];
    if (type.blade !== null && !entryOf(blades, type.blade))
      yield [`troops.${id}.blade`, `there is no blade "${type.blade}"`];

    const mount = entryOf(troops, type.mount);
    if (type.mount !== null && (!isPerson(type) || mount?.kind !== "mount" || mount.seats === 0))
      yield [`troops.${id}.mount`, `"${type.mount}" is not an animal that this troop type can ride`];
    if (type.crew.length > (type.kind === "elephant" ? type.seats : 0))
      yield [`troops.${id}.crew`, "only an elephant has a crew, and no more than it has seats"];
    for (const member of type.crew) {
      const found = entryOf(troops, member);
      if (!isPerson(found) || found?.mount !== null)
        yield [`troops.${id}.crew`, `"${member}" is not a troop type on foot`];
    }
  }
}
