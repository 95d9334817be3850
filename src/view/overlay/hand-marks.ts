/** The selection, and what a drag or a click would do. */
import type { Graphics } from "pixi.js";
import type { Battle } from "../../rules/battle/battle.ts";
import { type Figure, isInPlay } from "../../rules/battle/figure.ts";
import { bearerOf, figureOf, findFigure } from "../../rules/battle/forces.ts";
import { endOf, type Path } from "../../rules/geometry/path.ts";
import { toward } from "../../rules/geometry/point.ts";
import type { Hand } from "../hand/hand.ts";
import { forecastOf, intend } from "../hand/intent.ts";
import { rationingOfIntent } from "../hand/rationing.ts";
import type { Ghost } from "./ghosts.ts";
import { circle, drawDashes, drawEdged, drawPath, INK } from "./ink.ts";

export function drawSelection(graphics: Graphics, hand: Hand, battle: Battle, pixel: number): void {
  const asked = battle.pending?.question.figure;
  for (const figure of hand.figures) drawRing(graphics, bearerOf(battle, figure), INK.chalk, pixel);
  const chosen = hand.rationing?.chosen.map(({ figure }) => figure) ?? [];
  for (const id of [...(asked === undefined ? chosen : [asked]), ...hand.pointedOut]) {
    const figure = findFigure(battle, id);
    if (figure && (isInPlay(figure) || figure.presence === "casualty") && hand.sees(figure))
      drawRing(graphics, bearerOf(battle, figure), INK.gold, pixel);
  }
}

/** Gives the ghosts that belong at the ends of the paths that it draws. */
export function drawIntent(graphics: Graphics, hand: Hand, battle: Battle, pixel: number): Ghost[] {
  const { dragging, armed } = hand;
  if (dragging) {
    return dragging.moves.map(({ figure, path, refusal, waived, contacts }) => {
      for (const contact of refusal ? [] : contacts)
        drawRing(graphics, figureOf(battle, contact), INK.gold, pixel);
      const colour = refusal ? INK.illegal : waived.length > 0 ? INK.gold : INK.legal;
      return drawMove(graphics, figureOf(battle, figure), path, colour, pixel);
    });
  }
  const [aimed] = hand.intentsOn(hand.pointedAt);
  const intent = aimed ?? (armed && intend(battle, hand.figures, armed));
  if (!intent) return [];
  const ghosts = (forecastOf(battle, intent)?.moves ?? []).map(({ figure, path }) =>
    drawMove(graphics, figureOf(battle, figure), path, INK.legal, pixel),
  );

  const { target, able, refusal } = intent;
  if (!target) return ghosts;
  const colour = refusal ? INK.illegal : INK.gold;
  const { claims = [], chosen = [] } = rationingOfIntent(battle, intent) ?? {};
  const passedOver = claims.filter((claim) => !chosen.includes(claim)).map(({ figure }) => figure);
  for (const figure of refusal
    ? hand.figures.slice(0, 1)
    : able.map(({ use }) => use.figure).filter(({ id }) => !passedOver.includes(id))) {
    const line = [
      toward(figure.at, target.at, figure.base / 2),
      toward(target.at, figure.at, target.base / 2),
    ];
    drawEdged(graphics, colour, 1.5 * pixel, () => drawDashes(graphics, line, 8 * pixel));
  }
  drawRing(graphics, target, colour, pixel);
  for (const id of intent.command.spread ?? []) drawRing(graphics, figureOf(battle, id), colour, pixel);
  return ghosts;
}

function drawRing(graphics: Graphics, { at, base }: Figure, colour: number, pixel: number): void {
  drawEdged(graphics, colour, 2 * pixel, () => graphics.drawPolygon(circle(at, base / 2 + 2 * pixel)));
}

function drawMove(graphics: Graphics, { base }: Figure, path: Path, colour: number, pixel: number): Ghost {
  drawEdged(graphics, colour, 2 * pixel, () => drawPath(graphics, path));
  return { at: endOf(path), base, colour };
}
