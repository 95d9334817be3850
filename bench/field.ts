/** The table that the rows are measured on, and seeded things to do there. */
import { submit } from "../src/rules/commands/adjudicate.ts";
import type { Battle, Side } from "../src/rules/battle/battle.ts";
import type { Command } from "../src/rules/commands/command.ts";
import { Journal } from "../src/rules/journal/journal.ts";
import { emptyBattle, withSquad } from "../src/rules/battle/muster.ts";
import { isRefusal } from "../src/rules/commands/refusal.ts";
import { colonial } from "../src/games/colonial/rules/ruleset.ts";
import type { ColonialBattle } from "../src/games/colonial/rules/state.ts";
import { seededDice, seededPick } from "../src/rules/dice/seeded.ts";
import { type Point, step } from "../src/rules/geometry/point.ts";
import type { Area, Wall } from "../src/rules/geometry/terrain.ts";

const TILE = { width: 240, height: 180, areas: 100, walls: 100 };
const SQUAD = 20;
const CORNERS = 8;

/** On each tile, four squads face four others, two walks away. */
const FRONTS: readonly Point[] = [45, 135].flatMap((y) => [60, 180].map((x) => ({ x, y })));
const TO_THE_FRONT = 12;

const GROUNDS = [
  { ground: "difficult", cover: "light", tall: false, look: "bush" },
  { ground: "difficult", cover: "heavy", tall: false, look: "rocks" },
  { ground: "normal", cover: "light", tall: false, look: "field" },
  { ground: "impassable", cover: "none", tall: true, look: "hut" },
] as const;

export const SIDES: readonly Side[] = (
  [
    ["north", "#b03030"],
    ["south", "#3050b0"],
  ] as const
).map(([edge, colour]) => ({
  id: edge,
  name: edge,
  colour,
  team: edge,
  edge,
  deployment: null,
  briefing: "",
  aims: [],
}));

export type Chance = (least: number, most: number) => number;

export function chanceFrom(seed: number): Chance {
  const pick = seededPick(seed);
  return (least, most) => least + ((most - least) * pick(2 ** 30)) / 2 ** 30;
}

export function anyOf<T>(items: readonly T[], chance: Chance): T {
  return items[Math.floor(chance(0, items.length))] as T;
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** A battle under way. Each tile has 160 figures and 200 terrain pieces, and no two tiles are alike. */
export function field(across = 1, down = 1): ColonialBattle {
  const chance = chanceFrom(1);
  const [width, height, tiles] = [TILE.width * across, TILE.height * down, across * down];
  const anywhere = (): Point => ({ x: chance(8, width - 8), y: chance(8, height - 8) });
  const areas = times(TILE.areas * tiles, (index) => areaAt(anywhere(), index, chance));
  const walls = times(TILE.walls * tiles, (index) => wallAt(anywhere(), index, chance));
  let battle = {
    ...emptyBattle(colonial, { width, height, land: "veldt", areas, walls }),
    name: "Bench",
    sides: SIDES,
  };

  const { private: man, lieutenant } = colonial.troops(colonial.tables);
  if (!man || !lieutenant) throw new RangeError("The colonial tables lack a private or a lieutenant.");
  const recruits = times(SQUAD, (index) => ({ troop: index === 0 ? lieutenant : man }));
  for (let tile = 0; tile < tiles; tile++) {
    const [left, top] = [(tile % across) * TILE.width, Math.floor(tile / across) * TILE.height];
    for (const { x, y } of FRONTS) {
      for (const [side, away, facing] of [
        ["north", -TO_THE_FRONT, 0],
        ["south", TO_THE_FRONT, 180],
      ] as const) {
        const [id, at] = [`squad${battle.squads.length}`, { x: left + x, y: top + y + away }];
        battle = {
          ...battle,
          ...withSquad(colonial, battle, { id, name: id, side, at, facing, abreast: 7, recruits }),
        };
      }
    }
  }
  const journal = new Journal(colonial, battle);
  if (!send(journal, { type: "begin" })) throw new Error("The battle did not begin.");
  return journal.battle as ColonialBattle;
}

function areaAt(centre: Point, index: number, chance: Chance): Area {
  const outline = times(CORNERS, (corner) => step(centre, (2 * Math.PI * corner) / CORNERS, chance(3, 7)));
  return { id: `area${index}`, outline, ...anyOf(GROUNDS, chance) };
}

function wallAt(from: Point, index: number, chance: Chance): Wall {
  const to = step(from, chance(0, 2 * Math.PI), chance(4, 8));
  const kind = anyOf(["low", "tall"] as const, chance);
  return { id: `wall${index}`, from, to, kind, height: 2, width: 1, climbable: false, look: "stone" };
}

const dice = seededDice(1);
const GM = { id: "gm", gm: true, squads: [] };

/** Returns true if the command was accepted. */
export function send(journal: Journal, command: Command): boolean {
  return !isRefusal(submit(journal, { id: String(journal.entries.length), command, sender: GM }, dice));
}

/** Makes `count` short legal moves, each by one figure of the side that is due, and returns their commands. */
export function makeRandomMoves(journal: Journal, count: number, chance: Chance): Command[] {
  const commands: Command[] = [];
  while (commands.length < count) {
    const battle: Battle = journal.battle;
    const { sides } = journal.ruleset.due(battle);
    const { id, at } = anyOf(
      battle.figures.filter(({ side }) => sides.includes(side)),
      chance,
    );
    const through = [step(at, chance(0, 2 * Math.PI), chance(1, 4))];
    const command: Command = { type: "move", moves: [{ figure: id, through }] };
    if (send(journal, command)) commands.push(command);
  }
  return commands;
}
