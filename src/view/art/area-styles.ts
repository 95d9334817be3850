import { centroid, type Cm } from "../../rules/geometry/point.ts";
import type { Area } from "../../rules/geometry/terrain.ts";
import { openRoof, roof, thatch } from "./buildings.ts";
import { fade, fringe, hachures, relief, scatter } from "./area-details.ts";
import { type Palette, SHADOW, TIMBER } from "./palette.ts";
import type { Patch } from "./patch.ts";
import { dashed, line, shape, svg, polyline, tile, times } from "./svg.ts";

export interface AreaStyle {
  readonly floor: string;
  readonly edge: string;
  /** The length of its shadow. */
  readonly shadowLength?: Cm;
  /** Painted on the floor, and cut off at the outline. */
  readonly surface?: readonly string[];
  /** Painted last, over the edge. */
  readonly scenery?: readonly string[];
}

/** In the order of painting, from the ground up. */
export const AREA_STYLES: Record<Area["look"], (patch: Patch, palette: Palette) => AreaStyle> = {
  hill: (patch, { hill: [dark, middle, light] }) => ({
    floor: middle,
    edge: dark,
    shadowLength: 0.6,
    surface: [
      fade(patch, dark, 2.2, 0.06),
      relief(patch, light, dark, 1.5),
      hachures(patch, dark, 2),
      scatter(patch, "tuft", 5.5, 0.45),
      scatter(patch, "boulder", 9, 0.25),
    ],
  }),
  ditch: (patch) => ({ floor: "#3d2f1e", edge: "#2a2014", surface: [fade(patch, "#94774b", 0.9, 0.3)] }),
  rampart: (patch, { stone: [dark, middle] }) => ({
    floor: middle,
    edge: dark,
    surface: [
      scatter(patch, "scuff", 2.5, 1.4),
      line(patch.rim, dark, 1.3, 0.5),
      line(patch.rim, "#e6dfcf", 0.9, 0.6),
    ],
  }),
  stairs: (_patch, { stone: [dark, middle] }) => ({ floor: middle, edge: dark }),
  ladder: () => ({ floor: "none", edge: "none" }),
  crates: (patch) => ({
    floor: "#b0814a",
    edge: "#4a3017",
    shadowLength: 0.4,
    surface: [
      ...patch.areas.flatMap(({ outline }) =>
        outline.map((corner) => line(polyline([corner, centroid(outline)]), "#6f4a22", 0.3)),
      ),
      line(patch.rim, "#6f4a22", 0.8),
    ],
  }),
  field: (patch) => ({
    floor: "url(#furrows)",
    edge: "#5d4829",
    surface: [fade(patch, "#7b6238", 0.8, 0.3)],
    scenery: [fringe(patch, "tuft", 1.4, 0.4)],
  }),
  yard: (patch, { road }) => ({
    floor: "#bd9c6e",
    edge: road[0],
    surface: [
      fade(patch, road[0], 1.2, 0.1),
      scatter(patch, "scuff", 3.5, 2.4),
      scatter(patch, "boulder", 4, 0.14),
    ],
  }),
  road: (patch, { road: [dark, middle], ground }) => ({
    floor: middle,
    edge: dark,
    surface: [
      line(patch.rim, dark, 3.1, 0.22),
      line(patch.rim, middle, 2.3, 0.85),
      scatter(patch, "scuff", 3, 1.6),
      fade(patch, ground[0], 0.7, 0.17),
      scatter(patch, "boulder", 3.5, 0.13),
    ],
    scenery: [fringe(patch, "tuft", 2.6, 0.38)],
  }),
  marsh: (patch) => ({
    floor: "#6f8055",
    edge: "#3f4f31",
    surface: [
      fade(patch, "#3f4f31", 0.8, 0.1),
      scatter(patch, "puddle", 3.4, 1.4),
      scatter(patch, "reeds", 2.1, 0.6),
    ],
    scenery: [fringe(patch, "reeds", 1.1, 0.5)],
  }),
  water: (patch) => ({
    // Water that can be crossed is paler, and shows stones on its bed.
    floor: patch.areas[0]?.ground === "impassable" ? "#3a6a82" : "#8dbcb8",
    edge: "#4a4a30",
    surface: [
      fade(patch, "#8fb8a8", 2.4, 0.15),
      scatter(patch, "ripple", 3.6, 1),
      patch.areas[0]?.ground === "impassable" ? "" : scatter(patch, "boulder", 1.8, 0.2),
      fade(patch, "#857a4e", 0.6, 0.35),
    ],
    scenery: [fringe(patch, "boulder", 1.7, 0.26), fringe(patch, "reeds", 2.3, 0.55)],
  }),
  ford: (patch) => ({
    floor: "#9db49c",
    edge: "#dbe6cf",
    surface: [
      scatter(patch, "scuff", 2.5, 1.6),
      fade(patch, "#5f949a", 1, 0.14),
      scatter(patch, "ripple", 2.4, 0.8),
      scatter(patch, "boulder", 2, 0.2),
    ],
    scenery: [fringe(patch, "boulder", 2.2, 0.27)],
  }),
  scrub: (patch, { scrub: [dark, middle] }) => ({
    floor: middle,
    edge: dark,
    shadowLength: 0.12,
    surface: [
      fade(patch, dark, 0.9, 0.07),
      scatter(patch, "tuft", 1.6, 0.55),
      scatter(patch, "shrub", 3.4, 0.65),
    ],
    scenery: [fringe(patch, "tuft", 0.8, 0.5), fringe(patch, "shrub", 2.4, 0.45)],
  }),
  rocks: (patch, { stone: [dark, middle], ground }) => ({
    floor: middle,
    edge: dark,
    shadowLength: 0.15,
    surface: [
      shape(patch.inside, ground[1], 0.35),
      scatter(patch, "boulder", 1.5, 0.22),
      scatter(patch, "tuft", 3, 0.45),
    ],
    scenery: [fringe(patch, "boulder", 1, 0.38), scatter(patch, "boulder", 2.8, 1.05)],
  }),
  bush: (patch, { thicket: [dark, middle] }) => ({
    floor: middle,
    edge: dark,
    shadowLength: 0.2,
    surface: [scatter(patch, "tuft", 2, 0.5)],
    scenery: [fringe(patch, "shrub", 1.1, 0.6), scatter(patch, "shrub", 2.1, 1.1)],
  }),
  crag: (patch, { stone: [dark, middle] }) => ({
    floor: dark,
    edge: dark,
    shadowLength: 0.9,
    surface: [shape(patch.inside, middle, 0.4), scatter(patch, "boulder", 1.8, 1.1)],
    scenery: [fringe(patch, "boulder", 0.9, 0.7), scatter(patch, "boulder", 2.8, 2.8)],
  }),
  trees: (patch, { thicket: [dark, middle] }) => ({
    floor: middle,
    edge: dark,
    shadowLength: 0.3,
    surface: [fade(patch, dark, 1, 0.08), scatter(patch, "tuft", 2.2, 0.5)],
    scenery: [fringe(patch, "shrub", 1.5, 0.55), scatter(patch, "tree", 3.9, 2.7)],
  }),
  ruin: (patch, { stone: [dark, middle] }) => ({
    floor: middle,
    edge: dark,
    shadowLength: 0.3,
    surface: [
      shape(patch.inside, "url(#flagstones)"),
      scatter(patch, "tuft", 3, 0.5),
      scatter(patch, "boulder", 2.2, 0.42),
    ],
    // Rubble, since a ruin has no walls that stop anybody.
    scenery: [fringe(patch, "boulder", 1.3, 0.55)],
  }),
  house: (patch) => ({
    floor: "url(#planks)",
    edge: TIMBER[0],
    // Walls are pieces of their own, with their own shadows. A house that has none is a bare floor.
    shadowLength: patch.areas[0]?.ground === "impassable" ? 0.8 : 0,
    surface: [fade(patch, SHADOW, 1.3, 0.06), ...patch.areas.map(openRoof)],
    scenery: patch.areas.map(roof),
  }),
  hut: (patch) => ({
    floor: "#a98157",
    edge: TIMBER[0],
    shadowLength: 0.7,
    scenery: patch.areas.map(thatch),
  }),
};

export function defineFloors({ stone, leaves }: Palette): string {
  const square = "M0 0H4V4H0Z";
  const rows = (offset: number): string => times(4, (row) => svg`M0 ${row + offset}h4`).join("");
  return [
    tile("furrows", 4, 12, [
      shape(square, "#a58a52"),
      line(rows(0.2), "#7b6238", 0.3),
      dashed(0.3, 0.2, line(rows(0.68), leaves[2], 0.3)),
    ]),
    tile("planks", 4, 0, [
      shape(square, "#b08f62"),
      line("M0 .5h4M0 2.5h4", TIMBER[1], 1, 0.2),
      line(`${rows(0.03)}M1 0v1M3 1v1M2 2v1M.3 3v1`, TIMBER[0], 0.05, 0.5),
    ]),
    tile("flagstones", 4, 0, [
      shape(square, stone[2], 0.35),
      line(
        "M0 .1h4M0 1.4h4M0 2.7h4M.5 .1v1.3M2.6 .1v1.3M1.5 1.4v1.3M3.4 1.4v1.3M.8 2.7V4M2.3 2.7V4",
        stone[0],
        0.07,
        0.5,
      ),
    ]),
  ].join("");
}
