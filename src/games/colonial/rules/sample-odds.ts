/** Everyday chances under a set of tables, from the procedures that the game itself runs. */
import type { Sample } from "../../../rules/ruleset/handbook.ts";
import { applying, modifier } from "../../../rules/dice/modifier.ts";
import { chanceOf, outcomesOf } from "../../../rules/dice/odds.ts";
import { phrase } from "../../../rules/phrase.ts";
import { shotOdds } from "./shooting/odds.ts";
import { longestRange, type Shot } from "./shooting/shot.ts";
import { exchange } from "./melee/exchange.ts";
import { chanceToFall } from "./movement/falling.ts";
import { causesModifier, testPanic } from "./morale/panic.ts";
import { type Blade, type Tables, TROOPS, type Weapon } from "./tables.ts";
import { strike, type Victim } from "./wounds/wound.ts";

const RANGE = 20;
const MAN: Victim = { id: "target", body: "person", wounds: 0 };
const ELEPHANT: Victim = { ...MAN, body: "elephant" };

const SITUATIONS: Readonly<Record<string, Partial<Shot>>> = {
  aimed: { aimed: true },
  firerMounted: { firerMounted: true },
  seriousWound: { firerWounded: true },
  thrownMoving: { thrownMoving: true },
  targetElephant: { target: ELEPHANT },
  targetRan: { targetPace: "run" },
  targetGalloped: { targetPace: "gallop" },
  lightCover: { cover: "light" },
  heavyCover: { cover: "heavy" },
};

export function sampleOdds(tables: Tables): Sample[] {
  return [shots, wounds, melees, panics, falls].flatMap((samples) => [...samples(tables)]);
}

function* shots(tables: Tables): Iterable<Sample> {
  const toHit = (weapon: Weapon, range: number, situation: Partial<Shot> = {}): number =>
    shotOdds(
      { firer: "firer", weapon, range, target: MAN, targetPace: "walk", cover: "none", ...situation },
      tables,
    ).hit;

  const weapons = Object.values(tables.weapons);
  for (const weapon of weapons) {
    for (const range of tables.fire.bands.filter((band) => band <= longestRange(weapon, tables))) {
      const of = phrase("sample.hits", { weapon: weapon.name, range });
      yield { beside: ["weapons"], of, chance: toHit(weapon, range) };
    }
  }
  const usual = weapons.find((weapon) => longestRange(weapon, tables) >= RANGE);
  if (!usual) return;
  const plain = phrase("sample.hits", { weapon: usual.name, range: RANGE });
  yield { beside: ["fire"], of: plain, chance: toHit(usual, RANGE) };
  for (const [reason, situation] of Object.entries(SITUATIONS)) {
    const of = phrase("sample.with", { what: plain, modifier: phrase(`modifier.${reason}`) });
    yield { beside: ["fire"], of, chance: toHit(usual, RANGE, situation) };
  }
}

function* wounds(tables: Tables): Iterable<Sample> {
  const chance = (victim: Victim, bonus: number, wanted: string): number =>
    chanceOf(
      outcomesOf(() => strike(victim, applying(modifier("kindOfWeapon", bonus)), tables)),
      ({ wound }) => wound === wanted,
    );
  const victims = { man: MAN, wounded: { ...MAN, wounds: 1 }, elephant: ELEPHANT };
  for (const [who, victim] of Object.entries(victims)) {
    for (const wound of ["killed", "serious", "light"]) {
      const of = phrase(`sample.hitOn.${who}`, { result: phrase(`chance.${wound}`) });
      yield { beside: ["wounds"], of, chance: chance(victim, 0, wound) };
    }
  }
  const rider: Victim = { ...MAN, horse: { id: "horse", body: "animal", wounds: 0 } };
  yield { beside: ["wounds"], of: phrase("sample.horseFalls"), chance: chance(rider, 0, "animalFalls") };
  for (const table of ["weapons", "blades"] as const) {
    for (const { name, wound } of Object.values<Weapon | Blade>(tables[table]))
      yield {
        beside: [table],
        of: phrase("sample.kills", { weapon: name }),
        chance: chance(MAN, wound, "killed"),
      };
  }
}

function* melees(tables: Tables): Iterable<Sample> {
  const lands = (bonus: number): number => {
    const attackers = [{ id: "attacker", modifiers: applying(modifier("charged", bonus)) }];
    const rounds = outcomesOf(() => exchange({ lone: { id: "lone", modifiers: [] }, attackers }, tables));
    return chanceOf(rounds, (hits) => hits.some(({ by }) => by === "attacker"));
  };
  const what = phrase("chance.landsHit");
  yield { beside: ["melee"], of: phrase("sample.evenMelee"), chance: lands(0) };
  for (const [key, bonus] of Object.entries(tables.melee.modifiers)) {
    const reason = phrase(`modifier.${key === "wounded" ? "seriousWound" : key}`);
    yield { beside: ["melee"], of: phrase("sample.with", { what, modifier: reason }), chance: lands(bonus) };
  }
}

function* panics(tables: Tables): Iterable<Sample> {
  for (const troops of TROOPS) {
    for (const causes of [1, 3]) {
      const test = { figure: "figure", troops, modifiers: applying(causesModifier(causes, tables)) };
      const reactions = outcomesOf(() => testPanic(test, tables));
      for (const wanted of ["steady", "flees"]) {
        const of = phrase(`sample.${wanted}`, { troops: phrase(`colonial.troops.${troops}`), causes });
        yield { beside: ["panic"], of, chance: chanceOf(reactions, (reaction) => reaction === wanted) };
      }
    }
  }
}

function* falls({ movement }: Tables): Iterable<Sample> {
  for (const [who, table] of Object.entries(movement.falls)) {
    const troops = phrase(`tables.colonial.movement.${who}`);
    for (const difficult of [false, true]) {
      const of = phrase(difficult ? "sample.fallsInDifficult" : "sample.falls", { troops });
      yield {
        beside: ["movement"],
        of,
        chance: chanceToFall(table, difficult),
      };
    }
  }
}
