/** Foundry drags and drops each token separately. This combines them into one move. */
import { z } from "zod";
import type { FigureId } from "../../rules/battle/figure.ts";
import type { Cm, Point } from "../../rules/geometry/point.ts";
import type { Moves } from "../../view/gestures/fit.ts";
import type { Pixel, Px } from "../../view/overlay/pixel.ts";
import { figureOfToken } from "../documents/figure-of-token.ts";
import { frameOn } from "../documents/scene.ts";
import { session } from "../host/session.ts";

type Paths = Map<FigureId, readonly Point[]>;

/** The data that Foundry prepares for a drop: the updates, then the operation with each token's waypoints. */
const preparedDropSchema = z.tuple([
  z.unknown(),
  z.object({
    movement: z.record(
      z.string(),
      z.object({
        waypoints: z.array(z.object({ x: z.number(), y: z.number(), intermediate: z.boolean().optional() })),
      }),
    ),
  }),
]);

/** How far a path is extended beyond the edge of the canvas when Foundry has clamped it there. */
const OVERSHOOT: Cm = 5;

const dragged: Paths = new Map();
const dropped: Paths = new Map();
let grabbed: FigureId | undefined;
let isMeasureDue = false;
let isDropSent = false;
/** The tokens moved by the last key press whose `preMoveToken` hook has yet to fire. */
const stepping = new Set<TokenDocument.Implementation>();

export function grab(figure: FigureId | undefined): void {
  grabbed = figure;
}

export function isDragging(): boolean {
  return dragged.size > 0;
}

export function dragAlong(token: TokenDocument.Implementation, waypoints: readonly Pixel[]): void {
  if (!addPath(dragged, token, waypoints) || isMeasureDue) return;
  isMeasureDue = true;
  queueMicrotask(() => {
    isMeasureDue = false;
    if (dragged.size > 0) session.pointer.dragTo(movesIn(dragged));
  });
}

/** Sends a drop as one command, before `preMoveToken` fires for each of its tokens. */
export function sendDrop(scene: Scene.Implementation, prepared: unknown): void {
  const paths: Paths = new Map();
  for (const [id, { waypoints }] of Object.entries(
    preparedDropSchema.safeParse(prepared).data?.[1].movement ?? {},
  )) {
    const token = scene.tokens.get(id);
    const corners = waypoints.filter(({ intermediate }) => !intermediate);
    if (token && corners.some(({ x, y }) => x !== token._source.x || y !== token._source.y))
      addPath(paths, token, corners);
  }
  isDropSent = paths.size > 0;
  if (isDropSent) drop(paths);
}

/** Sends a vetoed move as a command, unless one was already sent for the same drop or key press. */
export function sendVetoedMove(
  token: TokenDocument.Implementation,
  waypoints: readonly Pixel[],
  method: string,
): void {
  if (method === "dragging" && isDropSent) return;
  if (method === "keyboard") stepTogether(token, byOneCentimetre(token, waypoints));
  else batchMove(token, waypoints);
}

/** An arrow key moves a token by one grid space, which on a GM's own scene may exceed the figure's whole move. */
function byOneCentimetre(token: TokenDocument.Implementation, waypoints: readonly Pixel[]): readonly Pixel[] {
  const [scene, start, end] = [token.parent, token._source, waypoints.at(-1)];
  if (!scene?.grid.isGridless || !end) return waypoints;
  const share = frameOn(scene).pixelsPerCm / Math.hypot(end.x - start.x, end.y - start.y);
  return [{ x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share }];
}

/** A key moves all controlled tokens by the same step, so the first veto sends one command for all of them. */
function stepTogether(first: TokenDocument.Implementation, waypoints: readonly Pixel[]): void {
  if (stepping.delete(first)) return;
  stepping.clear();
  for (const { document } of canvas.tokens?.controlled ?? [])
    if (document !== first && !document.locked) stepping.add(document);
  const paths: Paths = new Map();
  for (const token of [first, ...stepping]) {
    const [across, down] = [token._source.x - first._source.x, token._source.y - first._source.y];
    addPath(
      paths,
      token,
      waypoints.map(({ x, y }) => ({ x: x + across, y: y + down })),
    );
  }
  drop(paths);
}

/** For updates made by a macro: all tokens vetoed within one event-loop task become one command. */
function batchMove(token: TokenDocument.Implementation, waypoints: readonly Pixel[]): void {
  const isFirst = dropped.size === 0;
  if (!addPath(dropped, token, waypoints) || !isFirst) return;
  setTimeout(() => {
    drop(dropped);
    dropped.clear();
  });
}

function drop(paths: Paths): void {
  void session.pointer.drop(movesIn(paths));
}

/** A dropped path stays visible until the referee answers. A cancelled one is removed at once. */
export function endDrag(): void {
  if (dragged.size === 0) return;
  dragged.clear();
  setTimeout(() => {
    if (dragged.size === 0 && session.pointer.mode.name === "dragging") session.pointer.cancel();
  });
}

/** Waypoints give the token's corner in whole pixels, so their offsets are applied to the figure's exact centre. */
function addPath(paths: Paths, token: TokenDocument.Implementation, waypoints: readonly Pixel[]): boolean {
  const figure = figureOfToken(token)?.figure;
  if (!figure || !token.parent || waypoints.length === 0) return false;
  const { pixelsPerCm } = frameOn(token.parent);
  const [size, dimensions] = [token.getSize(), token.parent.dimensions];
  const start = token._source;
  paths.set(
    figure.id,
    waypoints.map(({ x, y }) => ({
      x: figure.at.x + (x - start.x) / pixelsPerCm + overshootAt(x + size.width / 2, dimensions.width),
      y: figure.at.y + (y - start.y) / pixelsPerCm + overshootAt(y + size.height / 2, dimensions.height),
    })),
  );
  return true;
}

/**
 * Foundry clamps a token's centre to the canvas. Without padding, that would make a drag off the table a legal
 * move.
 */
function overshootAt(centre: Px, limit: Px): Cm {
  return centre <= 1 ? -OVERSHOOT : centre >= limit - 1 ? OVERSHOOT : 0;
}

function movesIn(paths: Paths): Moves {
  const moves = [...paths].map(([figure, through]) => ({ figure, through }));
  return moves.sort((a, b) => Number(b.figure === grabbed) - Number(a.figure === grabbed));
}
