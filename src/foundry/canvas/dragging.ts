/** Foundry drags and drops each token by itself. Here they are gathered into one gesture. */
import { z } from "zod";
import type { FigureId } from "../../rules/battle/figure.ts";
import type { Cm, Point } from "../../rules/geometry/point.ts";
import type { Moves } from "../../view/gestures/fit.ts";
import type { Pixel, Px } from "../../view/overlay/pixel.ts";
import { figureOfToken } from "../documents/figure-of-token.ts";
import { frameOn } from "../documents/scene.ts";
import { session } from "../host/session.ts";

type Paths = Map<FigureId, readonly Point[]>;

/** What Foundry prepares for a drop: the updates, and then the operation with each token's waypoints. */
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

/** How far past the edge of the canvas a path is taken to go when Foundry has cut it off there. */
const OVERSHOOT: Cm = 5;

const dragged: Paths = new Map();
const dropped: Paths = new Map();
let grabbed: FigureId | undefined;
let isMeasureDue = false;
let isDropTaken = false;
/** The tokens of the last key press that Foundry has yet to ask about. */
const stepping = new Set<TokenDocument.Implementation>();

export function grab(figure: FigureId | undefined): void {
  grabbed = figure;
}

export function isDragging(): boolean {
  return dragged.size > 0;
}

export function dragAlong(token: TokenDocument.Implementation, waypoints: readonly Pixel[]): void {
  if (!note(dragged, token, waypoints) || isMeasureDue) return;
  isMeasureDue = true;
  queueMicrotask(() => {
    isMeasureDue = false;
    if (dragged.size > 0) session.pointer.dragTo(movesIn(dragged));
  });
}

/** Makes one command of a drop, before Foundry asks about its tokens one by one. */
export function takeDrop(scene: Scene.Implementation, prepared: unknown): void {
  const paths: Paths = new Map();
  for (const [id, { waypoints }] of Object.entries(
    preparedDropSchema.safeParse(prepared).data?.[1].movement ?? {},
  )) {
    const token = scene.tokens.get(id);
    const corners = waypoints.filter(({ intermediate }) => !intermediate);
    if (token && corners.some(({ x, y }) => x !== token._source.x || y !== token._source.y))
      note(paths, token, corners);
  }
  isDropTaken = paths.size > 0;
  if (isDropTaken) drop(paths);
}

/** Makes a command of a move that was vetoed, unless its gesture has one already. */
export function takeVetoed(
  token: TokenDocument.Implementation,
  waypoints: readonly Pixel[],
  method: string,
): void {
  if (method === "dragging" && isDropTaken) return;
  if (method === "keyboard") stepTogether(token, byOneCentimetre(token, waypoints));
  else gather(token, waypoints);
}

/** Foundry's key moves a token by a grid space, which on a GM's own scene may be longer than a whole move. */
function byOneCentimetre(token: TokenDocument.Implementation, waypoints: readonly Pixel[]): readonly Pixel[] {
  const [scene, start, end] = [token.parent, token._source, waypoints.at(-1)];
  if (!scene?.grid.isGridless || !end) return waypoints;
  const share = frameOn(scene).pixelsPerCm / Math.hypot(end.x - start.x, end.y - start.y);
  return [{ x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share }];
}

/** A key moves every controlled token by the same step, so the first veto speaks for them all. */
function stepTogether(first: TokenDocument.Implementation, waypoints: readonly Pixel[]): void {
  if (stepping.delete(first)) return;
  stepping.clear();
  for (const { document } of canvas.tokens?.controlled ?? [])
    if (document !== first && !document.locked) stepping.add(document);
  const paths: Paths = new Map();
  for (const token of [first, ...stepping]) {
    const [across, down] = [token._source.x - first._source.x, token._source.y - first._source.y];
    note(
      paths,
      token,
      waypoints.map(({ x, y }) => ({ x: x + across, y: y + down })),
    );
  }
  drop(paths);
}

/** A macro's write has no gesture. Those of its tokens that are vetoed within one task become one command. */
function gather(token: TokenDocument.Implementation, waypoints: readonly Pixel[]): void {
  const isFirst = dropped.size === 0;
  if (!note(dropped, token, waypoints) || !isFirst) return;
  setTimeout(() => {
    drop(dropped);
    dropped.clear();
  });
}

function drop(paths: Paths): void {
  void session.pointer.drop(movesIn(paths));
}

/** A dropped path stays on show until the referee answers; a cancelled one goes at once. */
export function endDrag(): void {
  if (dragged.size === 0) return;
  dragged.clear();
  setTimeout(() => {
    if (dragged.size === 0 && session.pointer.mode.name === "dragging") session.pointer.cancel();
  });
}

/** Waypoints are the token's corner on whole pixels, so the same steps are taken from the figure's exact centre. */
function note(paths: Paths, token: TokenDocument.Implementation, waypoints: readonly Pixel[]): boolean {
  const figure = figureOfToken(token)?.figure;
  if (!figure || !token.parent || waypoints.length === 0) return false;
  const { pixelsPerCm } = frameOn(token.parent);
  const [size, room] = [token.getSize(), token.parent.dimensions];
  const start = token._source;
  paths.set(
    figure.id,
    waypoints.map(({ x, y }) => ({
      x: figure.at.x + (x - start.x) / pixelsPerCm + cutOff(x + size.width / 2, room.width),
      y: figure.at.y + (y - start.y) / pixelsPerCm + cutOff(y + size.height / 2, room.height),
    })),
  );
  return true;
}

/** Foundry keeps a token's centre on the canvas. With no padding, that would turn a drag off the table into a legal move. */
function cutOff(centre: Px, limit: Px): Cm {
  return centre <= 1 ? -OVERSHOOT : centre >= limit - 1 ? OVERSHOOT : 0;
}

function movesIn(paths: Paths): Moves {
  const moves = [...paths].map(([figure, through]) => ({ figure, through }));
  return moves.sort((a, b) => Number(b.figure === grabbed) - Number(a.figure === grabbed));
}
