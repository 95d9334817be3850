import type { Graphics } from "pixi.js";
import { MoveFinder } from "../../opponent/move-finder.ts";
import { enemiesByRange } from "../../opponent/uses.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import { type Figure, isOnTable } from "../../rules/battle/figure.ts";
import { figuresAlong } from "../../rules/battle/forces.ts";
import { marginToEdge } from "../../rules/geometry/passage.ts";
import { startOf } from "../../rules/geometry/path.ts";
import { bearing, type Cm, distance, type Point, step, toward } from "../../rules/geometry/point.ts";
import { contains } from "../../rules/geometry/polygon.ts";
import { squareOutline } from "../../rules/geometry/squares.ts";
import { sidesDue } from "../../rules/journal/journal.ts";
import type { Zone } from "../../rules/ruleset/ruleset.ts";
import type { BattleView } from "../battle-view.ts";
import { fieldOfView, outlookOf } from "../explain/outlook.ts";
import { reachOf, regionOf } from "../gestures/reach.ts";
import type { Session } from "../session/session.ts";
import type { Words } from "../language/words.ts";
import { circle, closed, drawDashes, drawOutlined, drawPath, INK } from "./ink.ts";
import type { Label } from "./label.ts";

const LABEL_CLEARANCE: Cm = 6;
const MAX_CHARGES = 12;

/** Draws where the selected figure's centre can go at each gait, whom it can charge, and enemy control zones. */
export function drawReach(graphics: Graphics, session: Session, view: BattleView, pixel: number): Label[] {
  const [{ battle, ruleset }, { selection, host }] = [view, session];
  const { figures } = selection;
  const [figure] = figures;
  if (
    !figure ||
    !isOnTable(figure) ||
    battle.stage !== "playing" ||
    session.options.freeMoves.value ||
    session.pointer.readied
  )
    return [];
  if (!sidesDue(view).includes(figure.side))
    return figures.length > 1 ? [] : drawThreat(graphics, host.words, view, figure, pixel);
  const side = battle.table.squares ?? 0;
  for (const { at, wholly } of ruleset.movement.squaresInReach?.(battle, figure) ?? []) {
    const outline = squareOutline(at, side * 0.9);
    graphics
      .lineStyle(0)
      .beginFill(INK.chalk, wholly ? 0.35 : 0.12)
      .drawPolygon(outline)
      .endFill();
    drawDashes(graphics.lineStyle(1.5 * pixel, INK.chalk), closed(outline), wholly ? side * 4 : side / 12);
  }
  const reach = ruleset.movement.reach(battle, figure).filter(({ left }) => left > 0);
  for (const zone of reach.length > 0 ? ruleset.movement.zones(battle, figure) : [])
    graphics.lineStyle(pixel, INK.zone, 0.7).beginFill(INK.zone, 0.16).drawPolygon(outlineOf(zone)).endFill();
  const chosen = reach.find(({ gait }) => gait === session.selection.gait.value) ?? reach[0];
  if (figures.length > 1 || !chosen) return [];
  for (const { at, base } of chargeable(view, figure))
    drawOutlined(graphics, INK.gold, 2 * pixel, () =>
      drawDashes(graphics, closed(circle(at, base / 2 + 4 * pixel)), 5 * pixel),
    );
  return reach
    .filter(({ left }) => left >= chosen.left)
    .flatMap((each) => {
      const { outlines, holes } = regionOf(reachOf(ruleset, battle, figure, each));
      for (const outline of each === chosen ? outlines : []) {
        graphics
          .lineStyle(0)
          .beginFill(INK.chalk, 0.2)
          .drawPolygon([...outline])
          .beginHole();
        for (const hole of holes) if (contains(outline, startOf(hole))) graphics.drawPolygon([...hole]);
        graphics.endHole().endFill();
      }
      for (const ring of [...outlines, ...holes]) {
        if (each === chosen)
          drawOutlined(graphics, INK.chalk, 1.2 * pixel, () => drawPath(graphics, closed(ring)));
        else drawDashes(graphics.lineStyle(1.5 * pixel, INK.chalk, 0.85), closed(ring), 0.6);
      }
      const text = host.words.text("tip.reach", {
        gait: host.words.text(`gait.${each.gait}`),
        length: each.left,
      });
      return outlines[0] ? { text, at: labelPointOn(outlines[0], battle) } : [];
    });
}

export function chargeable(
  { battle, ruleset }: Pick<BattleView, "battle" | "ruleset">,
  figure: Figure,
): Figure[] {
  const finder = new MoveFinder(ruleset, battle, figure);
  return enemiesByRange(battle, figure)
    .slice(0, MAX_CHARGES)
    .filter((enemy) => finder.into(enemy)?.contacts.includes(enemy.id));
}

/** Draws the charge and shooting ranges, from base to base, of a figure whose side is not moving. */
function drawThreat(
  graphics: Graphics,
  words: Words,
  { battle, game, ruleset }: BattleView,
  figure: Figure,
  pixel: number,
): Label[] {
  const { charge = 0, range = 0 } = game.tactics?.threat(battle, figure) ?? {};
  const field = range > 0 ? fieldOfView({ battle, ruleset }, figure) : [];
  const shapes = {
    charge:
      charge > 0
        ? circle(figure.at, charge + figure.base / 2).map(({ x, y }) => ({
            x: Math.max(0, Math.min(battle.table.width, x)),
            y: Math.max(0, Math.min(battle.table.height, y)),
          }))
        : [],
    range: field.map((end) => toward(figure.at, end, Math.min(range, distance(figure.at, end)))),
  };
  return Object.entries(shapes).flatMap(([kind, outline]) => {
    if (outline.length === 0) return [];
    graphics
      .lineStyle(0)
      .beginFill(INK.zone, kind === "charge" ? 0.16 : 0.08)
      .drawPolygon(outline)
      .endFill();
    drawDashes(graphics.lineStyle(1.5 * pixel, INK.zone), closed(outline), kind === "charge" ? 100 : 0.8);
    return {
      text: words.text(`threat.${kind}`, { length: kind === "charge" ? charge : range }),
      at: labelPointOn(outline, battle),
    };
  });
}

/**
 * Shades what the figure would not see, draws a line from each enemy that threatens it, and returns labels
 * with its odds of hitting.
 */
export function drawOutlook(graphics: Graphics, session: Session, { table }: Battle, pixel: number): Label[] {
  const outlook = outlookOf(session);
  if (!outlook) return [];
  const { words } = session.host;
  graphics
    .lineStyle(0)
    .beginFill(INK.shadow, 0.4)
    .drawRect(-0.1, -0.1, table.width + 0.2, table.height + 0.2);
  graphics
    .beginHole()
    .drawPolygon([...outlook.field])
    .endHole()
    .endFill();
  return outlook.prospects.flatMap(({ enemy, shot, charges, shoots }) => {
    if (charges || shoots)
      drawDashes(
        graphics.lineStyle((charges ? 2.5 : 1.2) * pixel, INK.illegal, 0.9),
        [enemy.at, outlook.figure.at],
        (charges ? 1000 : 5) * pixel,
      );
    return shot
      ? {
          text: words.text("common.value", { value: { chance: Math.round(shot.chance * 100) / 100 } }),
          at: { x: enemy.at.x, y: enemy.at.y - enemy.base / 2 - 4 * pixel },
        }
      : [];
  });
}

/**
 * Returns the point of an outline that is furthest from any figure and from the table's edge, for a label. A
 * tie goes to the topmost point, which is clear of most lines of fire.
 */
function labelPointOn(ring: readonly Point[], battle: Battle): Point {
  const roomAt = (point: Point): number =>
    figuresAlong(battle, [point], LABEL_CLEARANCE).reduce(
      (least, { at }) => Math.min(least, distance(at, point)),
      Math.min(LABEL_CLEARANCE, marginToEdge(battle.table, point)),
    );
  return ring
    .map((at) => ({ at, room: roomAt(at) }))
    .reduce((best, each) => ((each.room - best.room || best.at.y - each.at.y) > 0 ? each : best)).at;
}

function outlineOf({ at, to, radius }: Zone): Point[] {
  if (!to) return circle(at, radius);
  const cap = (centre: Point, outward: number): Point[] =>
    Array.from({ length: 17 }, (_, corner) => step(centre, outward + Math.PI * (corner / 16 - 0.5), radius));
  return [...cap(to, bearing(at, to)), ...cap(at, bearing(to, at))];
}
