/** Battles from a seed: a table that is the same from both ends, a mission, and armies if none are given. */
import type { Pick } from "../../../rules/dice/seeded.ts";
import { oneOf } from "../../../opponent/strategy.ts";
import { type Battle, type Side, USUAL_SETTINGS } from "../../../rules/battle/battle.ts";
import { withArmy } from "../../../rules/battle/deploy.ts";
import type { FigureKind, Troop } from "../../../rules/battle/figure.ts";
import { emptyBattle } from "../../../rules/battle/muster.ts";
import { withFaultsFixed } from "../../../rules/battle/set-up-faults.ts";
import type { ArmySquad } from "../../../rules/commands/muster.ts";
import { wallsRound } from "../../../rules/geometry/buildings.ts";
import { cutAt } from "../../../rules/geometry/openings.ts";
import { tableWith } from "../../../rules/geometry/parts.ts";
import { endOf, startOf } from "../../../rules/geometry/path.ts";
import { between, type Cm, distance, type Point, roundedPoint, step } from "../../../rules/geometry/point.ts";
import type { Area, Table } from "../../../rules/geometry/terrain.ts";
import type { Name } from "../../../rules/phrase.ts";
import { costOfTroop } from "../../../rules/ruleset/costs.ts";
import type { Ruleset } from "../../../rules/ruleset/ruleset.ts";
import { THING_SIZES, thingSchema } from "../../../rules/things/thing.ts";
import type { Aim } from "../../../rules/victory/aims.ts";
import { times } from "../../art/svg.ts";
import { AREAS, OPENING_WIDTHS, WALLS } from "../../editors/terrain-palette.ts";
import { rectangleBetween } from "../../gestures/shapes.ts";

export const MISSIONS = ["clash", "middle", "threePlaces", "loot", "breakthrough"] as const;
export type Mission = (typeof MISSIONS)[number];

const [WIDTH, HEIGHT, ZONE] = [100, 70, 16];
const ROUNDS = 10;
const MIDDLE = { x: WIDTH / 2, y: HEIGHT / 2 };
const TERRAIN = [
  "wood",
  "forest",
  "lightCover",
  "rocks",
  "difficult",
  "building",
  "heavyCover",
  "hill",
  "marsh",
  "crag",
];
const [PIECES, TRIES] = [4, 60];
const LARGEST_SQUAD = 10;

const opposite = ({ x, y }: Point): Point => ({ x: WIDTH - x, y: HEIGHT - y });

/** Pieces keep clear of each other, of the deployment zones and of the line where the objectives lie. */
export function seededTable(pick: Pick, land: Table["land"]): Table {
  const areas: Area[] = [];
  const taken = [12, HEIGHT / 2, HEIGHT - 12].map((y) => ({ at: { x: MIDDLE.x, y }, radius: 4 }));
  const spotFor = (radius: Cm): Point | undefined => {
    const spots = times(TRIES, () => ({
      x: ZONE + radius + pick(Math.ceil(MIDDLE.x - ZONE - radius)),
      y: 4 + pick(HEIGHT - 8),
    }));
    const at = spots.find(
      (spot) =>
        distance(spot, opposite(spot)) > 2 * radius + 4 &&
        taken.every((other) => distance(spot, other.at) > radius + other.radius + 3),
    );
    if (at) taken.push({ at, radius }, { at: opposite(at), radius });
    return at;
  };
  for (let piece = 0; piece < PIECES; piece++) {
    const kind = AREAS[oneOf(pick, TERRAIN) ?? ""];
    const radius = Math.min(9, (kind?.size[0] ?? 0) / 2);
    const at = kind && spotFor(radius);
    if (!at) continue;
    const corners = kind.round ? 10 : 4;
    const outline = times(corners, (corner) =>
      roundedPoint(
        step(at, ((corner + 0.5) * 2 * Math.PI) / corners, radius * (corners > 4 ? 0.8 + pick(21) / 100 : 1)),
      ),
    );
    const traits = { ...kind.traits, ...(kind.traits.slope && { height: 4, slope: 4 }) };
    areas.push(
      { ...traits, id: `area${piece}`, outline },
      { ...traits, id: `area${piece}b`, outline: outline.map(opposite) },
    );
  }
  const at = spotFor(5);
  const traits = WALLS.barrier;
  const ends = at && [step(at, Math.PI / 2, -5), step(at, Math.PI / 2, 5)].map(roundedPoint);
  const barriers =
    ends && traits
      ? [ends, ends.map(opposite)].map((line, index) => ({
          ...traits,
          id: `wall${index}`,
          from: startOf(line),
          to: endOf(line),
        }))
      : [];
  const table = { width: WIDTH, height: HEIGHT, land, areas, walls: barriers };
  return areas.filter(({ roof }) => roof).reduce(withWallsRound, table);
}

/** A doorway in two opposite sides and a window in each of the others, so that nobody is shut in. */
function withWallsRound(table: Table, building: Area): Table {
  let count = 0;
  const newId = (): string => `${building.id}-wall${count++}`;
  const walls = wallsRound(building, "stone", newId);
  return walls.reduce(
    (latest, wall, side) => {
      const kind = side % 2 === 0 ? "window" : "doorway";
      const place = { at: between(wall.from, wall.to, 1 / 2), reach: 1, width: OPENING_WIDTHS[kind] ?? 0 };
      return cutAt(latest, { ...wall, id: newId(), kind }, place, newId) ?? latest;
    },
    tableWith(table, walls),
  );
}

/** Squads of a leader and one or two kinds of follower, as near to so many points as they come. */
export function seededArmy(ruleset: Ruleset, tables: object, points: number, pick: Pick): ArmySquad[] {
  const troops = Object.values(ruleset.troops(tables));
  const cost = (troop: Troop): number => costOfTroop(ruleset, troop, tables);
  const squads: { name: Name; members: { count: number; troop: Troop }[] }[] = [];
  let left = points;
  const affordable = (kind: FigureKind, most: number): Troop[] =>
    troops.filter((troop) => troop.kind === kind && cost(troop) <= most);
  const cheapest = Math.min(...affordable("figure", Infinity).map(cost));
  while (left >= cheapest) {
    const leader = oneOf(pick, affordable("leader", left / 2));
    const squad =
      leader || !squads[0]
        ? { name: leader?.name ?? "@import.squad", members: leader ? [{ count: 1, troop: leader }] : [] }
        : squads[0];
    if (!squads.includes(squad)) squads.push(squad);
    left -= leader ? cost(leader) : 0;
    for (const room of [LARGEST_SQUAD / 2, LARGEST_SQUAD / 2]) {
      const troop = oneOf(pick, affordable("figure", left));
      const count = troop ? Math.min(room, Math.floor(left / cost(troop))) : 0;
      if (troop) squad.members.push({ count, troop });
      left -= troop ? count * cost(troop) : 0;
    }
  }
  return squads;
}

export interface QuickBattle {
  readonly ruleset: Ruleset;
  readonly tables: object;
  readonly table: Table;
  readonly mission: Mission;
  readonly armies: readonly { readonly name: Name; readonly squads: readonly ArmySquad[] }[];
}

export function quickBattle({ ruleset, tables, table, mission, armies }: QuickBattle): Battle {
  const spots = {
    clash: [],
    breakthrough: [],
    middle: [HEIGHT / 2],
    threePlaces: [12, HEIGHT / 2, HEIGHT - 12],
    loot: [],
  }[mission];
  const places = spots.map((y, index) => ({
    id: `place${index}`,
    name: `@quick.place.${["north", "middle", "south"][spots.length > 1 ? index : 1] ?? ""}`,
    at: { x: MIDDLE.x, y },
    radius: 7,
  }));
  const things = (mission === "loot" ? [12, HEIGHT / 2, HEIGHT - 12] : []).map((y, index) =>
    thingSchema.parse({
      id: `loot${index}`,
      name: "@tables.shared.loot",
      kind: "loot",
      at: { x: MIDDLE.x, y },
      base: THING_SIZES.loot,
      tags: ["loot"],
    }),
  );
  const sides = (["west", "east"] as const).map((edge, index): Side => {
    const zone = rectangleBetween([
      { x: 0, y: 0 },
      { x: ZONE, y: HEIGHT },
    ]);
    const aims: Aim[] = [
      { kind: "defeat", sides: [], points: 1 },
      ...places.map(({ id }) => ({ kind: "hold" as const, place: id, points: 3 })),
    ];
    if (mission === "loot") aims.push({ kind: "hunt", tag: "loot", points: 3 });
    if (mission === "breakthrough")
      aims.push({ kind: "exit", edge: index === 0 ? "east" : "west", tag: null, points: 2 });
    const name = armies[index]?.name ?? "";
    return {
      id: edge,
      name,
      colour: index === 0 ? "#c03028" : "#1f6f9c",
      team: edge,
      edge,
      deployment: index === 0 ? zone : zone.map(opposite),
      briefing: `@quick.briefing.${mission}`,
      aims,
    };
  });
  const bare = {
    ...emptyBattle(ruleset, table, tables),
    name: `@quick.mission.${mission}`,
    places,
    things,
    sides,
    settings: { ...USUAL_SETTINGS, rounds: ROUNDS },
  };
  return withFaultsFixed(
    sides.reduce<Battle>(
      (battle, side, index) => withArmy(battle, { ruleset, squads: armies[index]?.squads ?? [] }, side),
      bare,
    ),
  );
}
