import type { Graphics } from "pixi.js";
import { MoveFinder } from "../../opponent/move-finder.ts";
import { enemiesByRange } from "../../opponent/uses.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import { type Figure, isOnTable } from "../../rules/battle/figure.ts";
import { distance, toward } from "../../rules/geometry/point.ts";
import { squareOutline } from "../../rules/geometry/squares.ts";
import { sidesDue } from "../../rules/journal/journal.ts";
import { NOWHERE, type Region } from "../../rules/ways/region.ts";
import { threatOf } from "../../rules/ways/threat.ts";
import type { BattleView } from "../battle-view.ts";
import { fieldOfView, outlookOf } from "../explain/outlook.ts";
import { rangeOf } from "../gestures/reach.ts";
import type { Session } from "../session/session.ts";
import type { Words } from "../language/words.ts";
import { circle, closed, drawDashes, drawOutlined, drawPath, INK } from "./ink.ts";
import type { Label } from "./label.ts";
import { labelBeside, labelOn } from "./region-labels.ts";
import { fillRegion, hatchingOf, ringsOf } from "./region-marks.ts";
import { outlineOf } from "./zone-outline.ts";

const MAX_CHARGES = 12;
const HATCH_PIXELS = 9;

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
  const spacing = HATCH_PIXELS * pixel;
  const { level: plain, over } = rangeOf(ruleset, battle, figure, chosen);
  drawBeyond(graphics, over, pixel);
  const gaits = reach
    .filter(({ left }) => left >= chosen.left)
    .flatMap((each) => {
      const { level } = rangeOf(ruleset, battle, figure, each);
      if (each === chosen) fillRegion(graphics, level, INK.chalk, 0.2);
      for (const ring of ringsOf(level)) {
        if (each === chosen)
          drawOutlined(graphics, INK.chalk, 1.2 * pixel, () => drawPath(graphics, closed(ring)));
        else drawDashes(graphics.lineStyle(1.5 * pixel, INK.chalk, 0.85), closed(ring), 0.6);
      }
      const text = host.words.text("tip.reach", {
        gait: host.words.text(`gait.${each.gait}`),
        length: each.left,
      });
      return labelOn(level, text, [over], spacing);
    });
  // A patch has fewer places for its label than an outline has, so it chooses first.
  return [...labelBeside(over, host.words.text("tip.reachOver"), figure.at, [plain], spacing), ...gaits];
}

/** Hatches the ground that takes a jump or a climb. */
function drawBeyond(graphics: Graphics, region: Region, pixel: number): void {
  fillRegion(graphics, region, INK.shadow, 0.12);
  graphics.lineStyle(1.2 * pixel, INK.gold, 0.8);
  for (const line of hatchingOf(region, HATCH_PIXELS * pixel)) drawPath(graphics, line);
  for (const ring of ringsOf(region))
    drawOutlined(graphics, INK.gold, pixel, () => drawPath(graphics, closed(ring)));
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
  const charge = ruleset.movement.nextCharge?.(battle, figure) ?? 0;
  const range = game.tactics?.threat(battle, figure).range ?? 0;
  const field = range > 0 ? fieldOfView({ battle, ruleset }, figure) : [];
  const shots = field.map((end) => toward(figure.at, end, Math.min(range, distance(figure.at, end))));
  const regions = {
    charge: charge > 0 ? threatOf(ruleset.movement, battle, figure, charge) : NOWHERE,
    range: range > 0 ? { outlines: [shots], holes: [] } : NOWHERE,
  };
  return Object.entries(regions).flatMap(([kind, region]) => {
    fillRegion(graphics, region, INK.zone, kind === "charge" ? 0.16 : 0.08);
    for (const ring of ringsOf(region))
      drawDashes(graphics.lineStyle(1.5 * pixel, INK.zone), closed(ring), kind === "charge" ? 1000 : 0.8);
    const text = words.text(`threat.${kind}`, { length: kind === "charge" ? charge : range });
    return labelOn(region, text, [], HATCH_PIXELS * pixel);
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
