import { type Cm, type Point, step } from "../../rules/geometry/point.ts";
import type { Area } from "../../rules/geometry/terrain.ts";
import { roof, thatch } from "./buildings.ts";
import { chanceOf } from "./chance.ts";
import { type Palette, SHADOW, TIMBER } from "./palette.ts";
import { type Patch, patchOf, strew } from "./patch.ts";
import { type Prop, prop } from "./props.ts";
import { dashed, group, line, placed, shape, svg, tile, times } from "./svg.ts";

type Look = Area["look"];

interface Finish {
  readonly floor: string;
  readonly edge: string;
  /** How far its shadow falls. */
  readonly rise?: Cm;
  /** Painted on the floor, and cut off at the outline. */
  readonly surface?: readonly string[];
  /** Painted last, over the edge. */
  readonly scenery?: readonly string[];
}

/** In the order of painting, from the ground up. */
const FINISHES: Record<Look, (patch: Patch, palette: Palette) => Finish> = {
  hill: (patch, { hill: [dark, middle, light] }) => ({
    floor: middle,
    edge: dark,
    rise: 0.7,
    surface: [
      line(patch.rim, light, 3.3, 0.55),
      line(patch.rim, middle, 3),
      fade(patch, dark, 1.5, 0.13),
      placed(0.5, 0.6, 0, 1, line(patch.rim, light, 1.1, 0.25)),
      strewn(patch, "tuft", 5.5, 0.4),
    ],
  }),
  field: (patch) => ({ floor: "url(#furrows)", edge: "#5d4829", surface: [line(patch.rim, "#8d7446", 0.9)] }),
  yard: (patch, { road }) => ({
    floor: "#b89468",
    edge: road[0],
    surface: [fade(patch, road[0], 1.2, 0.12), strewn(patch, "boulder", 4, 0.14)],
  }),
  road: (patch, { road: [dark, middle, light] }) => ({
    floor: light,
    edge: dark,
    surface: [
      line(patch.rim, middle, 3),
      line(patch.rim, dark, 2.5, 0.25),
      line(patch.rim, middle, 1.9),
      fade(patch, dark, 0.5, 0.14),
      strewn(patch, "boulder", 3, 0.13),
    ],
  }),
  marsh: (patch) => ({
    floor: "#6f8055",
    edge: "#3f4f31",
    surface: [
      fade(patch, "#3f4f31", 0.8, 0.1),
      strewn(patch, "puddle", 3.4, 1.4),
      strewn(patch, "reeds", 2.1, 0.6),
    ],
  }),
  water: (patch) => ({
    floor: "#457c8c",
    edge: "#5a5236",
    surface: [
      fade(patch, "#93bfb4", 2.2, 0.17),
      strewn(patch, "ripple", 3.6, 1),
      line(patch.rim, "#e4efe0", 0.95, 0.5),
      line(patch.rim, "#a8966a", 0.7),
    ],
  }),
  ford: (patch) => ({
    floor: "#9bb9a6",
    edge: "#e3ebd3",
    surface: [
      fade(patch, "#5f949a", 0.9, 0.14),
      strewn(patch, "ripple", 2.4, 0.8),
      strewn(patch, "boulder", 1.7, 0.3),
    ],
  }),
  scrub: (patch, { scrub: [dark, middle] }) => ({
    floor: middle,
    edge: dark,
    rise: 0.12,
    surface: [
      fade(patch, dark, 0.7, 0.08),
      strewn(patch, "tuft", 1.6, 0.55),
      strewn(patch, "shrub", 3.4, 0.6),
    ],
  }),
  rocks: (patch, { stone: [dark, middle, light] }) => ({
    floor: middle,
    edge: dark,
    rise: 0.15,
    surface: [
      shape(patch.inside, light, 0.35),
      strewn(patch, "boulder", 1.2, 0.25),
      strewn(patch, "boulder", 2.6, 1),
    ],
  }),
  bush: (patch, { thicket: [dark, middle] }) => ({
    floor: middle,
    edge: dark,
    rise: 0.2,
    surface: [strewn(patch, "tuft", 2, 0.5), strewn(patch, "shrub", 1.9, 1.1)],
  }),
  crag: (patch, { stone: [dark, middle] }) => ({
    floor: dark,
    edge: SHADOW,
    rise: 0.9,
    surface: [
      shape(patch.inside, middle, 0.4),
      strewn(patch, "boulder", 1.3, 1.1),
      strewn(patch, "boulder", 2.8, 2.8),
    ],
  }),
  trees: (patch, { thicket: [dark, middle] }) => ({
    floor: middle,
    edge: dark,
    rise: 0.3,
    surface: [fade(patch, dark, 1, 0.08), strewn(patch, "tuft", 2.2, 0.5), strewn(patch, "shrub", 3, 0.7)],
    scenery: [strewn(patch, "tree", 3.9, 2.7)],
  }),
  ruin: (patch, { stone: [dark, middle, light] }) => ({
    floor: middle,
    edge: dark,
    rise: 0.3,
    surface: [
      shape(patch.inside, "url(#flagstones)"),
      strewn(patch, "tuft", 3, 0.5),
      strewn(patch, "boulder", 2.2, 0.42),
      dashed(2.7, 1.6, line(patch.rim, dark, 1.3), line(patch.rim, light, 1.05)),
    ],
  }),
  house: (patch) => ({
    floor: "url(#planks)",
    edge: TIMBER[0],
    rise: 0.8,
    surface: [fade(patch, SHADOW, 1.3, 0.06), line(patch.rim, TIMBER[0], 1), line(patch.rim, "#dccdae", 0.8)],
    scenery: patch.areas.map(roof),
  }),
  hut: (patch) => ({ floor: "#a98157", edge: TIMBER[0], rise: 0.7, scenery: patch.areas.map(thatch) }),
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

export function paintAreas(areas: readonly Area[], palette: Palette): string {
  const layers = Object.entries(FINISHES).flatMap(([look, finish]) =>
    patchesOf(look, areas).map((patch, index) =>
      paintPatch(look + "Patch" + index, patch, finish(patch, palette)),
    ),
  );
  return layers.join("");
}

/** Areas that look alike merge only if they also play alike, since otherwise their border matters. */
function patchesOf(look: string, areas: readonly Area[]): Patch[] {
  const playsAs = ({ ground, cover, tall }: Area): string => [ground, cover, tall].join();
  const alike = areas.filter((area) => area.look === look);
  // A river runs on under its fords, so it has no bank against them.
  const fords = look === "water" ? areas.filter((area) => area.look === "ford") : [];
  return [...new Set(alike.map(playsAs))].map((play) =>
    patchOf([...alike.filter((area) => playsAs(area) === play), ...fords]),
  );
}

function paintPatch(id: string, { inside, rim }: Patch, finish: Finish): string {
  const { floor, edge, rise = 0, surface = [], scenery = [] } = finish;
  return [
    `<clipPath id="${id}"><path d="${inside}"/></clipPath>`,
    ...times(rise > 0 ? 4 : 0, (index) => {
      const reach = (rise * (index + 1)) / 4;
      return placed(reach * 0.8, reach, 0, 1, shape(inside, SHADOW, 0.09));
    }),
    shape(inside, floor),
    group(`clip-path="url(#${id})"`, surface, shape(inside, "url(#flock)")),
    line(rim, edge, 0.14, 0.9),
    ...scenery,
  ].join("");
}

/** A colour that is strongest at the rim and gone `depth` inside it. */
function fade({ rim }: Patch, colour: string, depth: Cm, opacity: number): string {
  return times(5, (index) => line(rim, colour, (2 * depth * (index + 1)) / 5, opacity)).join("");
}

/** Props shrink near the rim, so that none hides where the area ends. */
function strewn({ areas, covers }: Patch, name: Prop, gap: Cm, radius: Cm): string {
  const fits = (centre: Point, size: Cm): boolean =>
    times(8, (index) => step(centre, (index * Math.PI) / 4, size * 0.9)).every(covers);
  const most = Math.ceil(4000 / areas.length);
  const props = areas.flatMap((area) => {
    const chance = chanceOf(area.id + name + gap);
    return strew(area, gap, most, chance).map((centre) => {
      const wanted = radius * chance(0.7, 1.15);
      const size = [wanted, wanted * 0.7, wanted * 0.45].find((tried) => fits(centre, tried));
      return size === undefined ? "" : prop(name, centre, size, chance);
    });
  });
  return props.join("");
}
