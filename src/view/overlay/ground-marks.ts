/** What is drawn on the ground, beneath the figures. */
import type { Graphics } from "pixi.js";
import type { Battle } from "../../rules/battle/battle.ts";
import { sideOf } from "../../rules/battle/forces.ts";
import { linesKnownTo } from "../../rules/battle/knowledge.ts";
import { raisedAreas } from "../../rules/geometry/elevation.ts";
import { between, centroid, type Point, step } from "../../rules/geometry/point.ts";
import { contains, type Outline } from "../../rules/geometry/polygon.ts";
import type { Journal } from "../../rules/journal/journal.ts";
import { countsIn } from "../../rules/victory/aims.ts";
import type { BattleView } from "../battle-view.ts";
import { seenIn } from "../explain/happenings.ts";
import { sinceLastGo } from "../explain/recap.ts";
import { type Shot, shotsIn } from "../explain/shots.ts";
import type { Words } from "../language/words.ts";
import { meaningsOf } from "../meanings.ts";
import { circle, closed, drawDashes, drawOutlined, drawPath, INK } from "./ink.ts";
import type { Label } from "./label.ts";
import { drawShot } from "./shot-marks.ts";

/** The places that aims refer to, the deployment zones, and where figures fell. */
export function drawScenario(graphics: Graphics, battle: Battle, pixel: number): void {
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
  for (const { at, radius, outline } of battle.places)
    drawOutlined(graphics, INK.gold, 1.5 * pixel, () =>
      drawDashes(graphics, closed(outline ?? circle(at, radius)), 0.7),
    );
}

/** Points on a circle's rim, in eighths of a turn from its top. */
const RIM = [1, -1, 4, 3, -3, 2, -2];

/** Each place's name, and in play its count: on the rim of a circle, or inside an outline. */
export function placeLabels(words: Words, battle: Battle): Label[] {
  return battle.places.map((place) => {
    const { at, radius, name, outline } = place;
    const counts =
      battle.stage === "setUp"
        ? []
        : countsIn(battle, place).map(({ side, count }) => `${words.name(side.name)} ${count}`);
    const text = [words.name(name), ...(counts.length > 0 ? [counts.join(" · ")] : [])].join("\n");
    const onRim = (eighths: number): Point => step(at, ((eighths - 2) * Math.PI) / 4, radius);
    return outline ? labelIn(outline, text) : { text, at: onRim(0), elsewhere: [...RIM.map(onRim), at] };
  });
}

const MAX_CORNERS = 8;

/** A label in the middle of an outline, or failing that towards a corner, or at one. */
function labelIn(outline: Outline, text: string): Label {
  const middle = centroid(outline);
  const corners = outline.filter((_, index) => index % Math.ceil(outline.length / MAX_CORNERS) === 0);
  const inside = [middle, ...corners.map((corner) => between(middle, corner, 1 / 2))];
  const [at = middle, ...elsewhere] = [...inside.filter((point) => contains(outline, point)), ...corners];
  return { text, at, elsewhere };
}

/** With more raised areas than this, as on a town map, their labels would hide the table. */
const MAX_HEIGHTS = 12;

export function heightLabels(words: Words, { table }: Battle): Label[] {
  const tops = raisedAreas(table).filter(({ rises }) => typeof rises !== "number");
  return tops.length > MAX_HEIGHTS
    ? []
    : tops.map(({ outline, height = 0 }) => labelIn(outline, words.text("tip.height", { height })));
}

/** The ways that figures went, and the lines that they fired along, since this user's last go and in the last command. */
export function drawTrails(graphics: Graphics, view: BattleView, journal: Journal, pixel: number): void {
  const { battle, sides } = view;
  const last = linesKnownTo(battle, sides, journal.entries.at(-1)?.events ?? []);
  const lines = [...new Set([...sinceLastGo(journal, view), ...last])];
  const shots = new Map<string, Shot>();
  for (const shot of shotsIn(meaningsOf(view.game), lines)) {
    const pair = `${shot.figure} ${shot.target}`;
    // Of several shots along one line, a later miss does not hide a hit.
    if (shot.result !== "missed" || !shots.has(pair)) shots.set(pair, shot);
  }
  for (const line of lines) {
    const [figure, target] = [seenIn(view, line.figure), seenIn(view, line.target)];
    if (figure && line.type === "told" && line.path) {
      drawDashes(graphics.lineStyle(2 * pixel, INK.shadow, 0.45), line.path, 0.3);
    } else if (figure && target && line.type === "rolled" && !shots.has(`${figure.id} ${target.id}`)) {
      drawPath(graphics.lineStyle(1.5 * pixel, INK.chalk, 0.7), [figure.at, target.at]);
    }
  }
  for (const shot of shots.values()) {
    const [figure, target] = [seenIn(view, shot.figure), seenIn(view, shot.target)];
    if (figure && target) drawShot(graphics, figure, target, shot.result, pixel);
  }
}
