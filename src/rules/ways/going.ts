/** What a ruleset says of the terrain for one figure, and the costs that a search takes from that. */
import { edgesOf } from "../geometry/edges.ts";
import type { Cm } from "../geometry/point.ts";
import type { Area, Table, Wall } from "../geometry/terrain.ts";

/** What it takes to get over a wall, or through a door. */
export interface Hurdle {
  /** What it adds to the length of the move, as the rungs of a ladder do. */
  readonly length: Cm;
  /** The moves that it can be expected to waste. */
  readonly delay: number;
  /** The chance that it puts the figure out of the battle. */
  readonly danger: number;
  /** It takes a move or an action of its own, so it cannot be part of a longer path. */
  readonly isSeparate: boolean;
}

export interface Going {
  /** Figures with the same name here find all terrain alike, and share what is cached. */
  name(this: void): string;
  /** A whole move at the usual gait. */
  readonly pace: Cm;
  /** What a centimetre of rough ground counts as. */
  readonly rough: number;
  /**
   * For rules in which any rough ground shortens the whole move, and `rough` is only its effect over many: how much
   * further the figure may go at a gait if it meets some. With no gait, how far in a new move at its best.
   */
  leftInRough?(this: void, gait?: string): Cm;
  ignores(this: void, area: Area): boolean;
  /** It is crossed as if it were not there, though no base may stop astride it. */
  stepsOver(this: void, wall: Wall): boolean;
  /** Nothing if there is no way over. `isDown` is for a wall that `hasTwoCosts`, crossed from its left. */
  hurdle(this: void, wall: Wall, isDown: boolean): Hurdle | undefined;
}

/** All in centimetres of open ground. Infinity bars the way. */
export interface Costs extends Pick<Going, "name" | "rough" | "ignores" | "stepsOver"> {
  crossing(this: void, wall: Wall, isDown: boolean): Cm;
}

/** A cliff is crossed downward from its left, and a door's bar is on one side. */
export function hasTwoCosts({ kind, door }: Wall): boolean {
  return kind === "cliff" || door === "barred";
}

/** Only length counts, and every wall is gone round. */
export const BY_LENGTH: Costs = {
  name: () => "length",
  rough: 1,
  ignores: () => false,
  stepsOver: () => false,
  crossing: () => Infinity,
};

/** For a move with no jump or climb in it. */
export function withoutHurdles(going: Going): Costs {
  return { ...going, name: () => `level ${going.name()}`, crossing: () => Infinity };
}

/** For one move that may jump and climb, if all its rolls go well. */
export function withinOneMove(going: Going): Costs {
  return priced(going, "move", ({ length, isSeparate }) => (isSeparate ? Infinity : length));
}

/** A figure would sooner walk for this many moves than be lost. */
const MOVES_FOR_A_LIFE = 40;

/** For a journey of any number of moves, in which delay and danger have their price. */
export function overManyMoves(going: Going): Costs {
  return priced(
    going,
    "journey",
    ({ length, delay, danger }) => length + going.pace * (delay + danger * MOVES_FOR_A_LIFE),
  );
}

function priced(going: Going, name: string, price: (hurdle: Hurdle) => Cm): Costs {
  const known = { up: new WeakMap<Wall, Cm>(), down: new WeakMap<Wall, Cm>() };
  const crossing = (wall: Wall, isDown: boolean): Cm => {
    const prices = isDown ? known.down : known.up;
    let cost = prices.get(wall);
    if (cost === undefined) {
      const hurdle = going.hurdle(wall, isDown);
      prices.set(wall, (cost = hurdle ? price(hurdle) : Infinity));
    }
    return cost;
  };
  return { ...going, name: () => `${name} ${going.name()}`, crossing };
}

/** Rough guesses, which only have to make an open way better than a shut door, and that better than a barred one. */
const DOOR_DELAYS = { shut: 1, barred: 4 };

/** The hurdle that a wall is if it is a closed door. */
export function closedDoor({ door }: Wall): Hurdle | undefined {
  return door === "shut" || door === "barred"
    ? { length: 0, delay: DOOR_DELAYS[door], danger: 0, isSeparate: true }
    : undefined;
}

const faceCache = new WeakMap<Table, boolean>();

/** Whether a table has anything to fall from. If not, figures that would fall differently may share a name. */
export function hasFaces(table: Table): boolean {
  const has =
    faceCache.get(table) ??
    [...table.walls, ...edgesOf(table)].some(({ kind, climbable }) => kind === "cliff" || climbable);
  faceCache.set(table, has);
  return has;
}

/** The kinds of rough ground on a table that a figure ignores, for the name of its going. */
export function groundIgnored({ areas }: Table, ignores: Going["ignores"]): string {
  return [
    ...new Set(areas.filter((area) => area.ground === "difficult" && ignores(area)).map(({ look }) => look)),
  ].join();
}
