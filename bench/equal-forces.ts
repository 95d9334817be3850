/** Battles in which neither side has anything that the other lacks. */
import { setUpScenario } from "../src/formats/scenario.ts";
import { GAMES } from "../src/games/index.ts";
import type { Battle } from "../src/rules/battle/battle.ts";
import type { Point } from "../src/rules/geometry/point.ts";
import type { Area, Wall } from "../src/rules/geometry/terrain.ts";

const [WIDTH, HEIGHT] = [90, 60];

/** Two forces for each ruleset, one that shoots and one that closes, as troop types and their numbers. */
export const FORCES: Readonly<Record<string, readonly Readonly<Record<string, number>>[]>> = {
  colonial: [
    { private: 8, lieutenant: 1 },
    { warrior: 7, musketeer: 2, induna: 1 },
  ],
  heroic: [
    { swordsman: 3, captain: 1, spearman: 2, archer: 3 },
    { raider: 4, warlord: 1, raiderSpear: 3, raiderArcher: 1 },
  ],
};

const opposite = ({ x, y }: Point): Point => ({ x: WIDTH - x, y: HEIGHT - y });

function square({ x, y }: Point, half: number): Point[] {
  return [-half, half].flatMap((down) => [-down, down].map((across) => ({ x: x + across, y: y + down })));
}

const AREAS: readonly Area[] = [
  {
    id: "bush",
    outline: square({ x: 30, y: 44 }, 4),
    ground: "difficult",
    cover: "light",
    tall: false,
    look: "bush",
  },
  {
    id: "hut",
    outline: square({ x: 38, y: 9 }, 4),
    ground: "impassable",
    cover: "none",
    tall: true,
    look: "hut",
  },
];

const WALL: Wall = {
  id: "wall",
  from: { x: 30, y: 17 },
  to: { x: 30, y: 26 },
  kind: "low",
  height: 1.5,
  width: 0.8,
  climbable: false,
  look: "stone",
};

/** The table is the same from either end. Each enemy is worth a point, and the middle is worth `middle`. */
export function equalForces(id: string, force: Readonly<Record<string, number>>, middle: number): Battle {
  const ruleset = GAMES.findRuleset(id);
  if (!ruleset) throw new RangeError(`There is no ruleset "${id}".`);
  const ends = [
    { edge: "west", colour: "#b03030", at: { x: 10, y: 30 }, facing: 270 },
    { edge: "east", colour: "#3050b0", at: opposite({ x: 10, y: 30 }), facing: 90 },
  ];
  const aims = [
    { kind: "defeat", sides: [], points: 1 },
    ...(middle > 0 ? [{ kind: "hold", place: "middle", points: middle }] : []),
  ];
  const members = Object.entries(force).map(([troop, count]) => ({ troop, count }));
  return setUpScenario(ruleset, {
    version: 1,
    ruleset: id,
    name: "Equal forces",
    description: "",
    settings: { rounds: 10 },
    table: {
      width: WIDTH,
      height: HEIGHT,
      land: "meadow",
      areas: AREAS.flatMap((area) => [
        area,
        { ...area, id: `${area.id}-2`, outline: area.outline.map(opposite) },
      ]),
      walls: [WALL, { ...WALL, id: "wall-2", from: opposite(WALL.from), to: opposite(WALL.to) }],
    },
    places: [{ id: "middle", name: "The middle", at: { x: WIDTH / 2, y: HEIGHT / 2 }, radius: 9 }],
    sides: ends.map(({ edge, colour }) => ({
      id: edge,
      name: edge,
      colour,
      team: edge,
      edge,
      deployment: null,
      briefing: "",
      aims,
    })),
    squads: ends.map(({ edge, at, facing }) => ({
      id: edge,
      name: edge,
      side: edge,
      at,
      facing,
      abreast: 6,
      members,
    })),
  });
}
