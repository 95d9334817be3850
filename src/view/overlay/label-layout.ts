/** Finds room for the labels on the table, clear of figures, things, openings and each other. */
import { cross, range, sort } from "d3-array";
import type { Battle } from "../../rules/battle/battle.ts";
import { isOnTable } from "../../rules/battle/figure.ts";
import { type Box, boxAround, boxAt, finder } from "../../rules/geometry/nearby.ts";
import { isOpening } from "../../rules/geometry/openings.ts";
import type { Leg } from "../../rules/geometry/path.ts";
import { type Cm, type Point, sideOfLine } from "../../rules/geometry/point.ts";
import { wallsNear } from "../../rules/geometry/terrain-near.ts";
import { standingWalls, type Table } from "../../rules/geometry/terrain.ts";
import type { BattleView } from "../battle-view.ts";
import { counterSize } from "./counter-size.ts";

export interface Label {
  readonly text: string;
  readonly at: Point;
  /** Other points at which it means the same, the best first. */
  readonly elsewhere?: readonly Point[];
  /** A label that names an outline stays at one of its points, and keeps off walls if it can. */
  readonly tie?: "on" | "beside";
  /** Sets of lines that it keeps off if it can, the most important first. */
  readonly clearOf?: readonly (readonly Leg[])[];
}

export interface SizedLabel extends Label {
  readonly width: Cm;
  readonly height: Cm;
}

/** What labels must fit into. `line` is the height of a line of text. */
export interface Room {
  readonly table: Table;
  readonly line: Cm;
  readonly obstacles: readonly Box[];
  readonly otherLabels?: readonly Box[];
}

/** One of a label's points, and a shift from it in lines, so that the label moves smoothly in a zoom. */
interface Spot {
  readonly anchor: Point;
  readonly shift: Point;
}

/** How far markers stand out from a base, and a door's frame from its wall. */
const MARGIN: Cm = 0.6;

function shiftsBetween(least: number, most: number): Point[] {
  const steps = range(-most, most + 0.25, 0.5);
  const lengthOf = ({ x, y }: Point): number => Math.hypot(x, y);
  const shifts = cross(steps, steps, (y, x) => ({ x, y }));
  return sort(
    shifts.filter((shift) => lengthOf(shift) >= least && lengthOf(shift) < most),
    lengthOf,
  );
}

const [NEAR, FAR] = [shiftsBetween(0, 2), shiftsBetween(2, 7)];
const findBoxes = finder<Box>((box) => box);
const findLines = finder<Leg>((line) => boxAround(line));
const SIDES = cross([-1, 1, 0], [0, -1, 1], (y, x) => ({ x, y })).filter(({ x, y }) => x !== 0 || y !== 0);
/** From a label to the point that it is beside, in lines. The wider gap takes it past the wall of a small room. */
const GAPS = [0.15, 1.15];

/** Give it the battle as the user knows it, so that no label makes way for a hidden figure. */
export function labelObstacles({ figures, things, table }: Battle, legible: Cm): Box[] {
  return [
    ...figures
      .filter(isOnTable)
      .map(({ at, base }) => boxAt(at, (counterSize(base, legible) ?? base) / 2 + MARGIN)),
    ...things.flatMap(({ at, base, state }) => (state === "exited" ? [] : boxAt(at, base / 2))),
    ...standingWalls(table)
      .filter(isOpening)
      .map(({ from, to }) => boxAround([from, to], MARGIN)),
  ];
}

/** Remembers where each label is, and moves it only when something comes under it. */
export class LabelLayout {
  #spots = new Map<string, Spot>();
  #secretsOf: string | undefined;

  /** At a shared screen, a label that made way for one side's hidden figure would show the next side where it is. */
  showTo({ sides, battle }: Pick<BattleView, "sides" | "battle">): void {
    const viewers = sides.join();
    if (this.#secretsOf !== undefined && this.#secretsOf !== viewers) {
      this.#spots.clear();
      this.#secretsOf = undefined;
    }
    if (battle.figures.some((figure) => figure.hidden && isOnTable(figure))) this.#secretsOf = viewers;
  }

  /** The box of each label, or `undefined` for one that has no room. Earlier labels have first choice. */
  place(labels: readonly SizedLabel[], room: Room): (Box | undefined)[] {
    const [before, taken] = [this.#spots, [...(room.otherLabels ?? [])]];
    this.#spots = new Map();
    return labels.map((label) => {
      const key = [label.at.x, label.at.y, label.text.split("\n")[0]].join();
      const spots = label.tie ? tiedSpots(label, room.line) : spotsFor(label, before.get(key));
      let best: { spot: Spot; box: Box; fault: number } | undefined;
      for (const spot of spots) {
        const box = boxOf(label, spot, room);
        const isOver = (other: Box): boolean => overlap(box, other);
        if (taken.some(isOver) || findBoxes(room.obstacles, box).some(isOver)) continue;
        const fault = faultOf(label, box, room.table);
        if (!best || fault < best.fault) best = { spot, box, fault };
        if (fault === 0) break;
      }
      if (!best) return undefined;
      this.#spots.set(key, best.spot);
      taken.push(best.box);
      return best.box;
    });
  }
}

/** Crossing one set of lines is worse than crossing all that come after it. Walls come last. */
function faultOf({ tie, clearOf = [] }: Label, box: Box, table: Table): number {
  if (!tie) return 0;
  const { left, top, right, bottom } = box;
  const wide = boxAround(
    [
      { x: left, y: top },
      { x: right, y: bottom },
    ],
    MARGIN,
  );
  return [
    ...clearOf.map((lines) => findLines(lines, box).some((line) => crosses(line, box))),
    wallsNear(table, wide).some(({ from, to }) => crosses([from, to], wide)),
  ].reduce((fault, isCrossed) => 2 * fault + Number(isCrossed), 0);
}

function crosses([from, to]: Leg, box: Box): boolean {
  const sides = cross([box.left, box.right], [box.top, box.bottom], (x, y) => sideOfLine(from, to, { x, y }));
  return overlap(boxAround([from, to]), box) && Math.min(...sides) < 0 && Math.max(...sides) > 0;
}

function* tiedSpots({ at, elsewhere = [], tie, width, height }: SizedLabel, line: Cm): Generator<Spot> {
  const anchors = [at, ...elsewhere];
  if (tie === "on") for (const anchor of anchors) yield { anchor, shift: { x: 0, y: 0 } };
  for (const gap of GAPS) {
    const [across, down] = [width / 2 / line + gap, height / 2 / line + gap];
    for (const anchor of anchors)
      for (const { x, y } of SIDES) yield { anchor, shift: { x: x * across, y: y * down } };
  }
}

function* spotsFor({ at, elsewhere = [] }: Label, last: Spot | undefined): Generator<Spot> {
  if (last) yield last;
  for (const anchor of [at, ...elsewhere]) for (const shift of NEAR) yield { anchor, shift };
  for (const shift of FAR) yield { anchor: at, shift };
}

function boxOf({ width, height }: SizedLabel, { anchor, shift }: Spot, { table, line }: Room): Box {
  const left = Math.max(0, Math.min(table.width - width, anchor.x + shift.x * line - width / 2));
  const top = Math.max(0, Math.min(table.height - height, anchor.y + shift.y * line - height / 2));
  return { left, top, right: left + width, bottom: top + height };
}

function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
