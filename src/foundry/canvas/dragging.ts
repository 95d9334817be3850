/** Foundry drags and drops each token by itself. Here they are gathered into one gesture of the hand. */
import type { FigureId } from "../../rules/battle/figure.ts";
import type { Point } from "../../rules/geometry/point.ts";
import type { Moves } from "../../view/hand/fit.ts";
import type { Pixel } from "../../view/pixel.ts";
import { figureOfToken } from "../documents/figure-of-token.ts";
import { frameOn } from "../documents/scene.ts";
import { hand } from "../session.ts";

type Paths = Map<FigureId, readonly Point[]>;

const dragged: Paths = new Map();
const dropped: Paths = new Map();
let grabbed: FigureId | undefined;
let isMeasureDue = false;
let unanswered = 0;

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
    if (dragged.size > 0) hand.drag(movesIn(dragged));
  });
}

/** Foundry asks about the tokens of one drop with no pause between them, so they are all here by the next task. */
export function dropAlong(token: TokenDocument.Implementation, waypoints: readonly Pixel[]): void {
  const isFirst = dropped.size === 0;
  if (!note(dropped, token, waypoints) || !isFirst) return;
  unanswered++;
  setTimeout(() => {
    const moves = movesIn(dropped);
    dropped.clear();
    void hand.drop(moves).finally(() => unanswered--);
  });
}

/** A dropped path stays on show until the referee answers; a cancelled one goes at once. */
export function endDrag(): void {
  if (dragged.size === 0) return;
  dragged.clear();
  setTimeout(() => {
    if (unanswered === 0 && dragged.size === 0 && hand.dragging) hand.cancel();
  });
}

/** Waypoints are the token's corner on whole pixels, so the same steps are taken from the figure's exact centre. */
function note(paths: Paths, token: TokenDocument.Implementation, waypoints: readonly Pixel[]): boolean {
  const figure = figureOfToken(token)?.figure;
  if (!figure || !token.parent || waypoints.length === 0) return false;
  const { pixelsPerCm } = frameOn(token.parent);
  const start = token._source;
  paths.set(
    figure.id,
    waypoints.map(({ x, y }) => ({
      x: figure.at.x + (x - start.x) / pixelsPerCm,
      y: figure.at.y + (y - start.y) / pixelsPerCm,
    })),
  );
  return true;
}

function movesIn(paths: Paths): Moves {
  const moves = [...paths].map(([figure, through]) => ({ figure, through }));
  return moves.sort((a, b) => Number(b.figure === grabbed) - Number(a.figure === grabbed));
}
