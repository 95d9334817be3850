/** Everyday chances under a set of tables, from the procedures that the game itself runs. */
import type { Sample } from "../../../rules/ruleset/handbook.ts";
import { applying, modifier } from "../../../rules/dice/modifier.ts";
import { phrase } from "../../../rules/phrase.ts";
import { chanceOfCourage } from "./morale/courage.ts";
import { chanceToCast } from "./magic/casting.ts";
import type { Tables } from "./tables.ts";
import { type Blow, chanceToSlay } from "./wounds/wound.ts";

const STRENGTH = 3;
const WARRIOR = { defence: 4, wounds: 1, fate: 0 };

export function sampleOdds(tables: Tables): Sample[] {
  return [chart, blows, arms, courageAndCasting].flatMap((samples) => [...samples(tables)]);
}

function* chart(tables: Tables): Iterable<Sample> {
  for (let defence = 1; defence <= 10; defence++) {
    const chance = chanceToSlay([{ strength: STRENGTH }], { ...WARRIOR, defence }, tables);
    yield { beside: ["wounding"], of: phrase("sample.wounds", { strength: STRENGTH, defence }), chance };
  }
}

function* blows(tables: Tables): Iterable<Sample> {
  const blow = { strength: STRENGTH };
  const sample = (table: string, id: string, struck: Blow[], fate = 0): Sample => ({
    beside: [table],
    of: phrase(`sample.${id}`, { ...blow, defence: WARRIOR.defence }),
    chance: chanceToSlay(struck, { ...WARRIOR, fate }, tables),
  });
  yield sample("wounding", "despiteFate", [blow], 1);
  yield sample(
    "fighting",
    "trapped",
    Array.from({ length: tables.fighting.trappedRolls }, () => blow),
  );
  yield sample("fighting", "overBarrier", [{ ...blow, overBarrier: true }]);
  yield sample(
    "riders",
    "charging",
    Array.from({ length: 1 + tables.riders.chargeAttacks }, () => blow),
  );
  yield sample("riders", "thrown", [{ strength: tables.riders.thrownStrength }]);
  yield sample("falls", "fallen", [{ strength: tables.falls.strength }]);
}

function* arms(tables: Tables): Iterable<Sample> {
  const slays = (table: string, name: string, struck: Blow[]): Sample => ({
    beside: [table],
    of: phrase(table === "gear" ? "sample.slaysWith" : "sample.slays", {
      name,
      strength: STRENGTH,
      defence: WARRIOR.defence,
    }),
    chance: chanceToSlay(struck, WARRIOR, tables),
  });
  for (const { name, strength } of Object.values(tables.weapons))
    yield slays("weapons", name, [{ strength }]);
  for (const { name, wound = 0, chargeWound = 0, defence = 0 } of Object.values(tables.gear)) {
    const modifiers = applying(modifier("gear", wound + chargeWound));
    if (modifiers.length > 0) yield slays("gear", name, [{ strength: STRENGTH, modifiers }]);
    if (defence === 0) continue;
    yield {
      beside: ["gear"],
      of: phrase("sample.despite", { name, strength: STRENGTH, defence: WARRIOR.defence }),
      chance: chanceToSlay(
        [{ strength: STRENGTH }],
        { ...WARRIOR, defence: WARRIOR.defence + defence },
        tables,
      ),
    };
  }
  for (const { name, kind, attacks, strength } of Object.values(tables.troops)) {
    if (kind !== "mount")
      yield slays(
        "troops",
        name,
        Array.from({ length: attacks }, () => ({ strength })),
      );
  }
}

function* courageAndCasting(tables: Tables): Iterable<Sample> {
  for (const courage of [2, 3, 4, 5, 6])
    yield {
      beside: ["courage"],
      of: phrase("sample.brave", { courage }),
      chance: chanceOfCourage(courage, tables),
    };
  for (const { name, value } of Object.values(tables.powers)) {
    for (const dice of [1, 2])
      yield {
        beside: ["powers"],
        of: phrase("sample.cast", { name, dice }),
        chance: chanceToCast(value, dice, 0),
      };
  }
}
