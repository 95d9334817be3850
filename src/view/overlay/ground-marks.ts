/** What is drawn on the ground, beneath the figures. */
import type { Graphics } from "pixi.js";
import type { Battle } from "../../rules/battle/battle.ts";
import { type Figure, isOnTable } from "../../rules/battle/figure.ts";
import { figuresAlong, findFigure, sideOf } from "../../rules/battle/forces.ts";
import { isHiddenFrom, linesKnownTo } from "../../rules/battle/knowledge.ts";
import { raisedAreas } from "../../rules/geometry/elevation.ts";
import { marginToEdge } from "../../rules/geometry/passage.ts";
import { bearing, centroid, type Cm, distance, type Point, step } from "../../rules/geometry/point.ts";
import { squareOutline } from "../../rules/geometry/squares.ts";
import type { Entry } from "../../rules/journal/journal.ts";
import type { Zone } from "../../rules/ruleset/ruleset.ts";
import { countsIn } from "../../rules/victory/conditions.ts";
import type { BattleView } from "../battle-view.ts";
import type { Hand } from "../hand/hand.ts";
import type { Words } from "../language/words.ts";
import { circle, closed, drawDashes, drawEdged, drawPath, INK } from "./ink.ts";
import type { Label } from "./label.ts";

const LABEL_ROOM: Cm = 6;
const LABEL_PIXELS = { wide: 130, high: 18 };

/** The places that aims refer to, the deployment zones, and where figures fell. */
export function drawScenario(graphics: Graphics, hand: Hand, battle: Battle, pixel: number): Label[] {
  const { sight } = battle.conditions;
  if (sight !== null)
    graphics
      .lineStyle(0)
      .beginFill(0x1a2440, 0.3)
      .drawRect(0, 0, battle.table.width, battle.table.height)
      .endFill();
  for (const { deployment, colour } of battle.stage === "setUp" ? battle.sides : []) {
    if (deployment)
      graphics
        .lineStyle(2 * pixel, colour, 0.9)
        .beginFill(colour, 0.12)
        .drawPolygon([...deployment])
        .endFill();
  }
  for (const { at, ownBase, side, presence } of battle.figures) {
    if (presence !== "casualty") continue;
    for (const [colour, width] of [
      [INK.shadow, 0.42],
      [sideOf(battle, side).colour, 0.24],
    ] as const) {
      graphics.lineStyle(width, colour, 0.55);
      for (const slant of [Math.PI / 4, -Math.PI / 4])
        drawPath(graphics, [step(at, slant, ownBase / -4), step(at, slant, ownBase / 4)]);
    }
  }
  const { words } = hand.host;
  return battle.places.map((place) => {
    const { at, radius, name } = place;
    const counts =
      battle.stage === "setUp"
        ? []
        : countsIn(battle, place).map(({ side, count }) => `${words.name(side.name)} ${count}`);
    drawEdged(graphics, INK.gold, 1.5 * pixel, () =>
      drawDashes(graphics, closed(place.outline ?? circle(at, radius)), 0.7),
    );
    return {
      text: [words.name(name), ...(counts.length > 0 ? [counts.join(" · ")] : [])].join("\n"),
      at: { x: at.x, y: Math.max(1, at.y - radius) },
    };
  });
}

/** With more raised areas than this, as on a town map, their labels would hide the table. */
const MOST_HEIGHTS = 12;

export function heightLabels(words: Words, { table }: Battle): Label[] {
  const tops = raisedAreas(table).filter(({ rises }) => typeof rises !== "number");
  return tops.length > MOST_HEIGHTS
    ? []
    : tops.map(({ outline, height = 0 }) => ({
        text: words.text("tip.height", { height }),
        at: centroid(outline),
      }));
}

/** The ways that figures went, and the lines that they fired along, in the last command. */
export function drawTrails(
  graphics: Graphics,
  { battle, sides }: BattleView,
  last: Entry | undefined,
  pixel: number,
): void {
  const seen = (id: string | undefined): Figure | undefined => {
    const figure = id === undefined ? undefined : findFigure(battle, id);
    return figure && !isHiddenFrom(battle, sides, figure) ? figure : undefined;
  };
  for (const event of linesKnownTo(battle, sides, last?.events ?? [])) {
    const [figure, target] = [seen(event.figure), seen(event.target)];
    if (figure && event.type === "told" && event.path) {
      drawDashes(graphics.lineStyle(2 * pixel, INK.shadow, 0.45), event.path, 0.3);
    } else if (figure && target && event.type === "rolled") {
      drawPath(graphics.lineStyle(1.5 * pixel, INK.chalk, 0.7), [figure.at, target.at]);
    }
  }
}

/** How far the centre of one selected figure can go at each gait, and the control zones in its way. */
export function drawReach(
  graphics: Graphics,
  hand: Hand,
  { battle, ruleset }: BattleView,
  pixel: number,
): Label[] {
  const { figures, host } = hand;
  const [figure] = figures;
  if (!figure || !isOnTable(figure) || battle.stage !== "playing" || hand.freeMoves || hand.armed) return [];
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
  for (const zone of reach.length > 0 ? ruleset.movement.zones(battle, figure) : []) {
    graphics.lineStyle(pixel, INK.zone, 0.7).beginFill(INK.zone, 0.16).drawPolygon(outlineOf(zone)).endFill();
  }
  if (figures.length > 1) return [];

  const chosen = reach.find(({ gait }) => gait === hand.gait) ?? reach[0];
  const taken: Point[] = [];
  const isFree = ({ x, y }: Point): boolean =>
    taken.every(
      (at) =>
        Math.abs(at.x - x) > LABEL_PIXELS.wide * pixel || Math.abs(at.y - y) > LABEL_PIXELS.high * pixel,
    );
  return reach
    .filter((each) => chosen && each.left >= chosen.left)
    .flatMap((each) => {
      const ring = circle(figure.at, each.left);
      if (each === chosen) {
        graphics.lineStyle(0).beginFill(INK.chalk, 0.13).drawPolygon(ring).endFill();
        drawEdged(graphics, INK.chalk, 1.5 * pixel, () => graphics.drawPolygon(ring));
      } else {
        drawDashes(graphics.lineStyle(1.5 * pixel, INK.chalk, 0.85), closed(ring), 0.6);
      }
      const text = host.words.text("tip.reach", {
        gait: host.words.text(`gait.${each.gait}`),
        length: each.left,
      });
      const free = ring.filter(isFree);
      if (free.length === 0) return [];
      const at = clearestOn(free, battle);
      taken.push(at);
      return { text, at };
    });
}

/**
 * The point of a ring that is furthest from any figure and from the table's edge, for a label. Of equals it is
 * the highest, out of the way of most lines of fire.
 */
function clearestOn(ring: readonly Point[], battle: Battle): Point {
  const room = (point: Point): number =>
    figuresAlong(battle, [point], LABEL_ROOM).reduce(
      (least, { at }) => Math.min(least, distance(at, point)),
      Math.min(LABEL_ROOM, marginToEdge(battle.table, point)),
    );
  return ring
    .toSorted((a, b) => a.y - b.y)
    .reduce((best, point) => (room(point) > room(best) ? point : best));
}

function outlineOf({ at, to, radius }: Zone): Point[] {
  if (!to) return circle(at, radius);
  const cap = (centre: Point, outward: number): Point[] =>
    Array.from({ length: 17 }, (_, corner) => step(centre, outward + Math.PI * (corner / 16 - 0.5), radius));
  return [...cap(to, bearing(at, to)), ...cap(at, bearing(to, at))];
}
