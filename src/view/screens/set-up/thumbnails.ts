import { wallsRound } from "../../../rules/geometry/buildings.ts";
import type { Area, Wall } from "../../../rules/geometry/terrain.ts";
import { svgDataUrl } from "../../art/portrait.ts";
import { paintTable } from "../../art/table.ts";
import {
  AREAS,
  OPENING_WIDTHS,
  PLAIN_AREA,
  PLAIN_WALL,
  WALLS,
  type WallTraits,
} from "../../editors/terrain-palette.ts";
import { ovalBetween, rectangleBetween } from "../../gestures/shapes.ts";

const PIXELS = 150;
const CORNERS = [
  { x: 1, y: 1 },
  { x: 9.5, y: 6 },
];
/** A ladder is painted only where it meets raised ground. */
const RAISED_GROUND: Area = {
  ...PLAIN_AREA,
  id: "step",
  look: "rampart",
  height: 8,
  outline: rectangleBetween([
    { x: -1, y: -1 },
    { x: 12, y: 2.5 },
  ]),
};

const painted = new Map<string, string>();

/** Returns the address of a small picture of one of the palette's kinds. */
export function thumbnailOf(id: string): string {
  const address = painted.get(id) ?? svgDataUrl(paint(id));
  painted.set(id, address);
  return address;
}

function paint(id: string): string {
  const [area, wall] = [AREAS[id], WALLS[id]];
  const outline = (area?.round ? ovalBetween : rectangleBetween)(CORNERS);
  const areas = area ? [{ ...area.traits, id, outline, ...(area.traits.slope && { slope: 2 }) }] : [];
  const span = OPENING_WIDTHS[id] ?? 8.5;
  const stretch = (traits: WallTraits, left: number, right: number): Wall => ({
    ...traits,
    id,
    from: { x: left, y: 3.5 },
    to: { x: right, y: 3.5 },
  });
  const [left, right] = [5.25 - span / 2, 5.25 + span / 2];
  const walls = [
    ...(wall ? [stretch(wall, left, right)] : []),
    ...(id in OPENING_WIDTHS ? [stretch(PLAIN_WALL, 0, left), stretch(PLAIN_WALL, right, 10.5)] : []),
    ...areas.flatMap((each) => (each.roof ? wallsRound(each, "stone", () => id) : [])),
  ];
  const ground = area?.traits.ladder ? [RAISED_GROUND] : [];
  return paintTable({ width: 10.5, height: 7, land: "meadow", areas: [...ground, ...areas], walls }, PIXELS);
}
