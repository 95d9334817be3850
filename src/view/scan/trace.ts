import simplify from "simplify-js";
import { startOf } from "../../rules/geometry/path.ts";
import { type Point, roundedPoint } from "../../rules/geometry/point.ts";
import { areaOf, contains, type Outline } from "../../rules/geometry/polygon.ts";
import type { Table } from "../../rules/geometry/terrain.ts";
import { times } from "../art/svg.ts";
import { Colours, type Raster } from "./colours.ts";

/** Outlines of terrain, from the colours of a table's picture. */

/** How unlike the clicked colour a pixel may be, for each step of the slider. */
const TOLERANCES = times(16, (step) => 0.02 * 1.25 ** step);
export const WIDEST = TOLERANCES.length - 1;
/** In pixels: the blur that evens out a texture, and how far round a click its colour is taken. */
const [BLUR, SPOT] = [2, 5];
/** In square centimetres. */
const SMALLEST = 4;
/** Of an outline's size: how far a corner may be cut. */
const ROUGHNESS = 0.014;

export class Tracer {
  readonly #colours: Colours;

  constructor(
    pixels: Raster,
    private readonly table: Pick<Table, "width" | "height">,
  ) {
    this.#colours = new Colours(pixels, BLUR);
  }

  /** For each width, the patch round a click and then those that look like it; and the width that fits best. */
  trace(at: Point): { outlines(width: number): Outline[]; likeliest: number } {
    const colours = this.#colours;
    const [across, down] = [this.table.width / colours.width, this.table.height / colours.height];
    const spot = times(SPOT * SPOT, (index) => ({
      x: at.x / across + 2 * (index % SPOT) - SPOT + 1,
      y: at.y / down + 2 * Math.floor(index / SPOT) - SPOT + 1,
    }));
    const likeness = colours.unlikeness(colours.at(spot)).map((value) => -value);
    const found = TOLERANCES.map((tolerance) => {
      const patches = colours
        .patches(likeness, -tolerance)
        .map((patch) => patch.map(({ x, y }) => ({ x: x * across, y: y * down })));
      const [own] = patches.filter((patch) => contains(patch, at)).sort((a, b) => areaOf(a) - areaOf(b));
      const isAlike = (patch: Outline): boolean =>
        own !== undefined && patch !== own && areaOf(patch) > Math.max(SMALLEST, areaOf(own) / 20);
      return own && areaOf(own) > SMALLEST ? [own, ...patches.filter(isAlike)] : [];
    });
    // A patch grows least where its outline runs along a real border.
    const sizes = found.map(([own]) => (own ? areaOf(own) : 0));
    const growth = sizes.map((size, width) => {
      const [less = 0, more = Infinity] = [sizes[width - 1], sizes[width + 1]];
      return less > 0 && size < (this.table.width * this.table.height) / 2
        ? (more / less - 1) / (TOLERANCES[width] ?? 1)
        : Infinity;
    });
    return {
      outlines: (width) => (found[width] ?? []).map(simplified),
      likeliest: growth.indexOf(Math.min(...growth)),
    };
  }
}

function simplified(outline: Outline): Outline {
  return simplify([...outline, startOf(outline)], ROUGHNESS * Math.sqrt(areaOf(outline)), true)
    .slice(1)
    .map(roundedPoint);
}
