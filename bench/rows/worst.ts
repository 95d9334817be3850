/** The slowest command of three rounds on the largest tables that we take, and the cost of ten times the figures. */
import { GAMES } from "../../src/games/index.ts";
import { nearestEnemy } from "../../src/opponent/baselines/nearest.ts";
import { Opponent } from "../../src/opponent/opponent.ts";
import type { Battle, Side } from "../../src/rules/battle/battle.ts";
import type { Troop } from "../../src/rules/battle/figure.ts";
import { emptyBattle, withSquad } from "../../src/rules/battle/muster.ts";
import type { Command } from "../../src/rules/commands/command.ts";
import { seededPick } from "../../src/rules/dice/seeded.ts";
import { step } from "../../src/rules/geometry/point.ts";
import type { Area, Table, Wall } from "../../src/rules/geometry/terrain.ts";
import { Journal } from "../../src/rules/journal/journal.ts";
import type { Ruleset } from "../../src/rules/ruleset/ruleset.ts";
import { chanceFrom, send, SIDES, times } from "../field.ts";
import { reportGrowth, reportTime } from "../race.ts";

const ROUNDS = 3;
const SQUAD = 20;
const MILLISECONDS_FOR_A_SQUAD = 100;
/** The side of the square that each pair of squads starts in. */
const PLOT = 60;
const TROOPS: Readonly<Record<string, readonly [leader: string, ...others: string[]]>> = {
  colonial: ["lieutenant", "private", "warrior"],
  heroic: ["captain", "swordsman", "archer"],
};

interface Clocks {
  readonly processor: number;
  readonly wall: number;
}

const chance = chanceFrom(3);

/** Short walls all over a table of the largest size, but not where the squads start. */
function walled(count: number): Table {
  const walls = times(count, (index): Wall => {
    const from = { x: chance(PLOT, 1990), y: chance(10, 1990) };
    const to = step(from, chance(0, 2 * Math.PI), chance(2, 6));
    return {
      id: `wall${index}`,
      from,
      to,
      kind: "tall",
      height: 6,
      width: 1,
      climbable: false,
      look: "stone",
    };
  });
  return { width: 2000, height: 2000, land: "veldt", areas: [], walls };
}

function ponds(count: number, corners: number): Table {
  const areas = times(count, (index): Area => {
    const centre = { x: PLOT + 15 + 30 * (index % 5), y: 15 + 30 * Math.floor(index / 5) };
    const outline = times(corners, (corner) => step(centre, (2 * Math.PI * corner) / corners, chance(9, 10)));
    return { id: `area${index}`, outline, ground: "impassable", cover: "none", tall: false, look: "water" };
  });
  return { width: 240, height: 180, land: "veldt", areas, walls: [] };
}

function battleOn(ruleset: Ruleset, figures: number, terrain?: Table): Battle {
  const plots = figures / SQUAD / 2;
  const across = Math.ceil(Math.sqrt(plots));
  const table = terrain ?? {
    width: across * PLOT,
    height: across * PLOT,
    land: "veldt",
    areas: [],
    walls: [],
  };
  const [leader, ...others] = (TROOPS[ruleset.id] ?? []).flatMap(
    (id) => ruleset.troops(ruleset.tables)[id] ?? [],
  );
  const recruits = times(SQUAD, (index) => ({
    troop: (index === SQUAD - 1 ? leader : others[index % others.length]) as Troop,
  }));
  let battle: Battle = { ...emptyBattle(ruleset, table), sides: SIDES };
  for (let plot = 0; plot < plots; plot++) {
    for (const [side, y, facing] of [
      ["north", 22, 0],
      ["south", 38, 180],
    ] as const) {
      const id = `squad${battle.squads.length}`;
      const at = { x: ((plot % across) + 0.5) * PLOT, y: Math.floor(plot / across) * PLOT + y };
      battle = withSquad(ruleset, battle, { id, name: id, side, at, facing, abreast: 10, recruits });
    }
  }
  // The north runs east if it flees, which is through all of the terrain.
  const sides = SIDES.map((side): Side => ({ ...side, edge: side.id === "north" ? "east" : "south" }));
  const squads = battle.squads.map((squad) => ({ ...squad, computer: true }));
  return { ...battle, sides, squads, settings: { ...battle.settings, rounds: ROUNDS } };
}

/** Processor time leaves out other programs. It counts the collector's threads too, so the lesser of the two is taken. */
function now(): Clocks {
  const { user, system } = process.cpuUsage();
  return { processor: (user + system) / 1000, wall: performance.now() };
}

function since(start: Clocks): number {
  const end = now();
  return Math.min(end.processor - start.processor, end.wall - start.wall);
}

/** In milliseconds of the referee's time. The slowest is for each 20 figures that the command's events name. */
function play(ruleset: Ruleset, battle: Battle): { slowest: number; round: number } {
  const journal = new Journal(ruleset, battle);
  const strategies = new Map(SIDES.map(({ id }) => [id, nearestEnemy]));
  const opponent = new Opponent(GAMES.get(journal.ruleset.id), journal, { pick: seededPick(1), strategies });
  let [slowest, total] = [0, 0];
  for (let command: Command | undefined = { type: "begin" }; command; command = opponent.next()) {
    const start = now();
    const accepted = send(journal, command);
    const spent = since(start);
    const events = accepted ? (journal.entries.at(-1)?.events ?? []) : [];
    const involved = new Set(
      events.map((event) => ("id" in event ? event.id : "figure" in event && event.figure)),
    );
    slowest = Math.max(slowest, spent / Math.max(1, involved.size / SQUAD));
    total += spent;
  }
  return { slowest, round: total / journal.battle.round };
}

for (const ruleset of GAMES.tableRulesets) {
  // The first battle only warms the code up.
  play(ruleset, battleOn(ruleset, 200));
  const [usual, tenfold] = [play(ruleset, battleOn(ruleset, 200)), play(ruleset, battleOn(ruleset, 2000))];
  const tables = [walled(5000), walled(20_000), ponds(20, 1000)];
  const slowest = Math.max(
    tenfold.slowest,
    ...tables.map((table) => play(ruleset, battleOn(ruleset, 40, table)).slowest),
  );
  reportTime(`The slowest ${ruleset.id} command, for each 20 figures`, slowest, MILLISECONDS_FOR_A_SQUAD);
  reportGrowth(
    {
      work: `A ${ruleset.id} round of 2,000 figures`,
      unit: "ms",
      measured: tenfold.round,
      against: ["200 figures", usual.round],
    },
    15,
  );
}
