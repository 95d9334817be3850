import { randomID, type Data } from "../../plain.ts";
import { CONFIG } from "../game.ts";
import { isV14 } from "../session.ts";
import type { TokenDocument } from "./token.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Waypoint extends Point, Data {
  width: number;
  height: number;
  action: string;
}

export interface MoveOrder {
  waypoints?: Partial<Waypoint>[];
  method?: string;
  autoRotate?: boolean;
  showRuler?: boolean;
  constrainOptions?: Data;
}

export interface Movement extends Data {
  origin: Point;
  destination: Point & Data;
  passed: { waypoints: Waypoint[] };
  autoRotate: boolean;
  constrained: boolean;
}

export const MOVEMENT_FIELDS = [
  "x",
  "y",
  "elevation",
  "width",
  "height",
  "shape",
  ...(isV14 ? ["depth", "level"] : []),
];

export function positionIn(data: Data): Data {
  return Object.fromEntries(
    MOVEMENT_FIELDS.filter((key) => data[key] !== undefined).map((key) => [key, data[key]]),
  );
}

/** The token's position and then each waypoint, with gaps filled from the one before. */
export function completePath(token: TokenDocument, waypoints: Partial<Waypoint>[]): Waypoint[] {
  const plain = { action: token.movementAction, snapped: false, explicit: false, checkpoint: false };
  let last = { ...positionIn(token._source), ...plain } as unknown as Waypoint;
  return [
    last,
    ...waypoints.map((given) => {
      last = {
        ...last,
        ...plain,
        ...given,
        x: Math.round(given.x ?? last.x),
        y: Math.round(given.y ?? last.y),
      };
      if (!(last.action in CONFIG.Token.movement.actions))
        throw new Error(`Invalid movement action "${last.action}"`);
      return last;
    }),
  ];
}

/** The length of the leg that ends at each waypoint, in the scene's units. */
export function legs(token: TokenDocument, path: Point[]): number[] {
  return path.map((to, index) => {
    const from = path[index - 1] ?? to;
    return Math.hypot(to.x - from.x, to.y - from.y) / token.scene.dimensions.distancePixels;
  });
}

function section(waypoints: Waypoint[], distance: number): Movement["passed"] & Data {
  return { waypoints, distance, cost: distance, spaces: 0, diagonals: 0 };
}

/** Walls shorten a move only where the token is drawn, so never in a tab that has no canvas. */
export function planMovement(token: TokenDocument, order: MoveOrder, userId: string): Movement {
  const {
    waypoints = [],
    method = "api",
    autoRotate = false,
    showRuler = false,
    constrainOptions = {},
  } = order;
  const wanted = completePath(token, waypoints);
  const [path, constrained] = token.object?.constrainMovementPath(wanted, {
    ...constrainOptions,
    preview: false,
  }) ?? [wanted, false];
  const id = randomID();
  const lengths = legs(token, path);
  const measured = path.map((waypoint, index) => ({
    ...waypoint,
    terrain: null,
    intermediate: false,
    cost: lengths[index],
    userId,
    movementId: id,
  }));
  const movement = {
    id,
    chain: [],
    method,
    constrained,
    constrainOptions,
    autoRotate,
    showRuler,
    recorded: false,
    origin: positionIn(token._source) as Point & Data,
    destination: positionIn(path.at(-1) ?? token._source) as Point & Data,
    passed: section(
      measured.slice(1),
      lengths.reduce((sum, length) => sum + length, 0),
    ),
    pending: section([], 0),
    history: {
      recorded: section([], 0),
      unrecorded: section([], 0),
      distance: 0,
      cost: 0,
      spaces: 0,
      diagonals: 0,
    },
  };
  for (const key of Object.keys(movement).filter((name) => !["autoRotate", "showRuler"].includes(name))) {
    Object.defineProperty(movement, key, { writable: false });
  }
  return movement;
}

/** Zero faces south. */
export function heading({ origin, destination, passed }: Movement): number {
  const from = passed.waypoints.at(-2) ?? origin;
  return (Math.atan2(destination.y - from.y, destination.x - from.x) * 180) / Math.PI - 90;
}
