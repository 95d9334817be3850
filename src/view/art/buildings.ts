import { sidesOf } from "../../rules/geometry/polygon.ts";
import { bearing, between, centroid, type Cm, distance, type Point } from "../../rules/geometry/point.ts";
import type { Area } from "../../rules/geometry/terrain.ts";
import { seededRandom } from "./random.ts";
import { SHADOW, THATCH, TIMBER } from "./palette.ts";
import { prop } from "./props.ts";
import { dashed, disc, line, shape, polyline, times } from "./svg.ts";

const EAVES: Cm = 1.1;
const TILES = "#b06f4c";
const PLASTER = "#ddd0b4";

/** A hut that can be entered gets only the outer ring of its roof, so that the figures inside are visible. */
export function thatch({ id, outline, ground }: Area): string {
  const random = seededRandom(id);
  const middle = centroid(outline);
  const radius = Math.max(...outline.map((corner) => distance(middle, corner)));
  const opening = ground === "impassable" ? 0 : Math.max(0.7, 1 - EAVES / radius);
  const shrunk = (share: number): Point[] => outline.map((corner) => between(middle, corner, share));
  const slopes = sidesOf(outline).map(([from, to]) => {
    const face = polyline([from, to, between(middle, to, opening), between(middle, from, opening)]);
    const straws = (): string =>
      times(Math.min(80, Math.ceil(distance(from, to) * 5)), () => {
        const eave = between(from, to, random(0, 1));
        return polyline([
          between(middle, eave, random(opening, 0.4 + opening * 0.6)),
          between(middle, eave, random(0.9, 1)),
        ]);
      }).join("");
    const shade = (1 + Math.cos(bearing(middle, between(from, to, 0.5)) - Math.PI / 4)) / 2;
    return (
      line(straws(), THATCH[0], 0.05, 0.6) +
      line(straws(), THATCH[2], 0.06) +
      shape(face, SHADOW, shade * 0.3)
    );
  });
  const hole = `${polyline(shrunk(opening).reverse())}Z`;
  return [
    opening > 0 ? line(hole, SHADOW, 0.7, 0.18) + hearth(middle) : "",
    shape(`${polyline(outline)}Z${hole}`, THATCH[1]),
    ...slopes,
    line(`${polyline(shrunk(0.6 + opening * 0.4))}Z`, THATCH[0], 0.07, 0.7),
    line(hole, THATCH[0], opening > 0 ? 0.12 : 0.6),
  ].join("");
}

function hearth(middle: Point): string {
  const random = seededRandom("hearth");
  const stones = times(7, (index) => {
    const angle = (index * Math.PI) / 3.5;
    return prop(
      "boulder",
      { x: middle.x + Math.cos(angle) * 0.45, y: middle.y + Math.sin(angle) * 0.45 },
      0.17,
      random,
    );
  });
  return disc(middle.x, middle.y, 0.42, "#4a3a2c") + stones.join("");
}

/** A building's roof is a band along its eaves and no more, so that the rooms and figures under it show. */
export function openRoof({ outline, roof: kind }: Area): string {
  const edge = `${polyline(outline)}Z`;
  if (kind === undefined) return "";
  if (kind === "terrace") return shape(edge, PLASTER) + shape(edge, "url(#flagstones)");
  if (kind === "flat") return shape(edge, PLASTER, 0.3) + line(edge, PLASTER, 3, 0.75);
  return (
    line(edge, TIMBER[0], 3.4, 0.5) +
    line(edge, TILES, 3.2, 0.85) +
    dashed(0.1, 0.7, line(edge, TIMBER[0], 3.2, 0.45))
  );
}

/** Only a house that nobody can enter keeps its roof. */
export function roof({ outline, ground }: Area): string {
  if (ground !== "impassable") return "";
  const middle = centroid(outline);
  const slopes = sidesOf(outline).map(([from, to]) => {
    const face = `${polyline([from, to, middle])}Z`;
    const shade = (1 + Math.cos(bearing(middle, between(from, to, 0.5)) - Math.PI / 4)) / 2;
    const courses = times(9, (row) =>
      polyline([between(middle, from, row / 9), between(middle, to, row / 9)]),
    );
    return [
      shape(face, TILES),
      line(courses.join(""), TIMBER[0], 0.07, 0.5),
      shape(face, SHADOW, shade * 0.4),
      line(face, TIMBER[0], 0.16),
    ];
  });
  return slopes.flat().join("");
}
