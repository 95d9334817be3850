/** The selection, and what a drag or a click would do. */
import type { Graphics } from "pixi.js";
import type { Battle } from "../../rules/battle/battle.ts";
import { type Figure, isInPlay } from "../../rules/battle/figure.ts";
import { bearerOf, figureOf, findFigure } from "../../rules/battle/forces.ts";
import type { Base } from "../../rules/geometry/base.ts";
import { endOf, type Path } from "../../rules/geometry/path.ts";
import { step, toward } from "../../rules/geometry/point.ts";
import { currentStep } from "../card/narration.ts";
import type { Session } from "../session/session.ts";
import { forecastOf, intentOf } from "../gestures/intent.ts";
import { allocationOfIntent } from "../gestures/allocation.ts";
import { thingInView } from "../gestures/things.ts";
import type { Ghost } from "./ghosts.ts";
import { circle, drawDashes, drawOutlined, drawPath, INK } from "./ink.ts";
import { holdersBase } from "./things.ts";

/** In pixels of the screen. */
const CURSOR_ARM = 11;

export function drawSelection(graphics: Graphics, session: Session, battle: Battle, pixel: number): void {
  const asked = battle.pending?.question.figure;
  for (const figure of session.selection.figures)
    drawRing(graphics, bearerOf(battle, figure), INK.chalk, pixel);
  const { thing } = session.selection;
  if (thing) drawRing(graphics, thing, INK.chalk, pixel);
  const pointedAt = thingInView(session.view, session.hover.thing.value);
  for (const base of pointedAt ? [pointedAt, holdersBase(battle, pointedAt)] : [])
    if (base) drawRing(graphics, base, INK.gold, pixel);
  const chosen = session.pointer.allocation?.chosen.map(({ figure }) => figure) ?? [];
  const told = currentStep(session)?.figures.map(({ id }) => id) ?? [];
  for (const id of [...(asked === undefined ? chosen : [asked]), ...session.hover.highlighted, ...told]) {
    const figure = findFigure(battle, id);
    if (figure && (isInPlay(figure) || figure.presence === "casualty") && session.sees(figure))
      drawRing(graphics, bearerOf(battle, figure), INK.gold, pixel);
  }
}

/** Returns the ghosts that belong at the ends of the paths that it draws. */
export function drawIntent(graphics: Graphics, session: Session, battle: Battle, pixel: number): Ghost[] {
  const { drag: dragging, readied } = session.pointer;
  if (dragging) {
    return dragging.moves.map((move) => {
      const { figure, path, refusal, waived, contacts } = move;
      for (const contact of refusal ? [] : contacts)
        drawRing(graphics, figureOf(battle, contact), INK.gold, pixel);
      const dangers =
        dragging.command.type === "move" ? session.view?.ruleset.movement.dangers?.(battle, move) : [];
      const colour = refusal ? INK.illegal : waived.length > 0 || dangers?.length ? INK.gold : INK.legal;
      return drawMove(graphics, figureOf(battle, figure), path, colour, pixel);
    });
  }
  const [aimed] = session.pointer.intentsOn(session.hover.figure.value);
  const intent = aimed ?? (readied && intentOf(battle, session.selection.figures, readied));
  if (!intent) return [];
  const ghosts = (forecastOf(battle, intent)?.moves ?? []).map(({ figure, path }) =>
    drawMove(graphics, figureOf(battle, figure), path, INK.legal, pixel),
  );

  const { target, able, refusal } = intent;
  if (!target) return ghosts;
  const colour = refusal ? INK.illegal : INK.gold;
  const { claims = [], chosen = [] } = allocationOfIntent(battle, intent) ?? {};
  const passedOver = claims.filter((claim) => !chosen.includes(claim)).map(({ figure }) => figure);
  for (const figure of refusal
    ? session.selection.figures.slice(0, 1)
    : able.map(({ use }) => use.figure).filter(({ id }) => !passedOver.includes(id))) {
    const line = [
      toward(figure.at, target.at, figure.base / 2),
      toward(target.at, figure.at, target.base / 2),
    ];
    drawOutlined(graphics, colour, 1.5 * pixel, () => drawDashes(graphics, line, 8 * pixel));
  }
  drawRing(graphics, target, colour, pixel);
  for (const id of intent.command.spread ?? []) drawRing(graphics, figureOf(battle, id), colour, pixel);
  return ghosts;
}

/** Draws the active tool, and the keyboard cursor if it is shown. */
export function drawTool(graphics: Graphics, { pointer: { mode } }: Session, pixel: number): void {
  if (mode.name !== "usingTool") return;
  mode.latest.draw(graphics, pixel);
  const { cursor } = mode;
  if (!cursor) return;
  drawOutlined(graphics, INK.chalk, 2 * pixel, () => {
    for (const angle of [0, Math.PI / 2])
      drawPath(graphics, [step(cursor, angle, -CURSOR_ARM * pixel), step(cursor, angle, CURSOR_ARM * pixel)]);
  });
}

function drawRing(graphics: Graphics, { at, base }: Base, colour: number, pixel: number): void {
  drawOutlined(graphics, colour, 2 * pixel, () => graphics.drawPolygon(circle(at, base / 2 + 2 * pixel)));
}

function drawMove(graphics: Graphics, { base }: Figure, path: Path, colour: number, pixel: number): Ghost {
  drawOutlined(graphics, colour, 2 * pixel, () => drawPath(graphics, path));
  return { at: endOf(path), base, colour };
}
