import { sideOfBar } from "../../rules/doors/door.ts";
import { isOpening } from "../../rules/geometry/openings.ts";
import { bearing, between, type Cm, distance } from "../../rules/geometry/point.ts";
import { standingWalls, type Table, type Wall, type WallKind } from "../../rules/geometry/terrain.ts";
import { paintOpening } from "./openings.ts";
import { type Random, seededRandom } from "./random.ts";
import { type Palette, SHADOW, TIMBER, type Tones } from "./palette.ts";
import { type Prop, prop } from "./props.ts";
import { dashed, group, line, placed, shape, svg, polyline, times } from "./svg.ts";

const THICKNESS: Record<WallKind, Cm> = {
  tall: 1.1,
  screen: 0.9,
  window: 0.9,
  loophole: 1.1,
  doorway: 1.1,
  low: 0.68,
  cliff: 0.5,
};
const SHADOW_LENGTH: Record<WallKind, Cm> = {
  tall: 1.1,
  screen: 0.7,
  window: 0.5,
  loophole: 1.1,
  doorway: 0,
  low: 0.25,
  cliff: 0,
};
const MUD: Tones = ["#5e4027", "#b98a5a", "#dbb585"];
const SACKING: Tones = ["#5c4e33", "#c4b283", "#e6d9b0"];

/** On a very long wall, stones and other details are spaced out to stay within this number. */
const MAX_DETAILS = 300;

interface Material {
  readonly tones: Tones;
  /** The length of one block, as a share of the wall's thickness. */
  readonly block?: number;
  /** Logs and bags are round; stones are cut square. */
  readonly round?: boolean;
  /** The prop that is repeated along a wall with no masonry, such as a hedge. */
  readonly heap?: Prop;
}

function materialOf({ look }: Wall, { stone, leaves }: Palette): Material {
  const materials: Record<Wall["look"], Material> = {
    stone: { tones: stone, block: 1.1 },
    mud: { tones: MUD },
    timber: { tones: TIMBER, block: 0.8, round: true },
    sandbags: { tones: SACKING, block: 1.6, round: true },
    thorn: { tones: TIMBER, heap: "thorn" },
    hedge: { tones: leaves, heap: "shrub" },
    rock: { tones: stone, heap: "boulder" },
  };
  return materials[look];
}

export function paintWalls(table: Table, palette: Palette): string {
  const walls = standingWalls(table).filter(({ door }) => !door);
  const opening = (wall: Wall): string => {
    const { from, to } = wall;
    const inward = wall.door && sideOfBar(table, wall) === "left" ? -1 : 1;
    return along(wall, paintOpening(wall, distance(from, to), materialOf(wall, palette).tones, inward));
  };
  const ofKind = (...kinds: WallKind[]): Wall[] => walls.filter(({ kind }) => kinds.includes(kind));
  const painted = (...kinds: WallKind[]): string[] =>
    ofKind(...kinds).map((wall) => paintWall(wall, materialOf(wall, palette)));
  // All footings are painted before the walls, so that no seam shows at a corner.
  const built = (kind: WallKind): string[] => [
    ...ofKind(kind).map((wall) => footing(wall, materialOf(wall, palette))),
    ...painted(kind),
  ];
  return [
    ...painted("cliff"),
    ...shadows(walls),
    ...built("low"),
    // A screen can be walked through, so it is translucent.
    ...(ofKind("screen").length > 0 ? [group('opacity=".6"', built("screen"))] : []),
    ...built("tall"),
    ...standingWalls(table).filter(isOpening).map(opening),
    ...walls
      .filter(({ climbable, kind }) => climbable && (kind === "tall" || kind === "cliff"))
      .map(footholds),
  ].join("");
}

/** Walls of one kind share a path, so that shadows are not doubled where walls meet. */
function shadows(walls: readonly Wall[]): string[] {
  return Object.entries(SHADOW_LENGTH).flatMap(([kind, reach]) => {
    const casting = walls.filter((wall) => wall.kind === kind && reach > 0);
    const path = casting.map(({ from, to }) => polyline([from, to])).join("");
    return casting
      .slice(0, 1)
      .flatMap((wall) =>
        [0.25, 0.5, 0.75, 1].map((share) =>
          placed(reach * share * 0.8, reach * share, 0, 1, line(path, SHADOW, THICKNESS[wall.kind], 0.11)),
        ),
      );
  });
}

function paintWall(wall: Wall, material: Material): string {
  const length = distance(wall.from, wall.to);
  const thickness = THICKNESS[wall.kind];
  const random = seededRandom(wall.id);
  if (wall.kind === "cliff") return along(wall, cliff(length, material.tones, random));

  const { heap } = material;
  if (!heap) return along(wall, masonry(length, thickness, material, random));
  return evenFractions(length, thickness * 0.75)
    .map((share) => prop(heap, between(wall.from, wall.to, share), thickness * random(0.6, 0.8), random))
    .join("");
}

function footing({ from, to, kind }: Wall, { tones, heap }: Material): string {
  return line(polyline([from, to]), tones[0], THICKNESS[kind] * (heap ? 0.6 : 1));
}

/** Places markup in a wall's coordinates: x runs along it from its start, and y to its right. */
function along({ from, to }: Wall, content: string): string {
  return placed(from.x, from.y, (bearing(from, to) * 180) / Math.PI, 1, content);
}

/** Divides a length into equal parts of about `gap`, and returns their centres as fractions of it. */
function evenFractions(length: Cm, gap: Cm): number[] {
  const count = Math.min(MAX_DETAILS, Math.max(1, Math.round(length / gap)));
  return times(count, (index) => (index + 0.5) / count);
}

function masonry(length: Cm, thickness: Cm, { tones, block, round }: Material, random: Random): string {
  const [, middle, light] = tones;
  if (block === undefined) {
    const daubs = evenFractions(length, 0.5).map(
      (share) => svg`M${share * length - 0.15} ${random(-0.22, 0.22) * thickness}h.3`,
    );
    return (
      line(svg`M0 0H${length}`, middle, thickness - 0.18) + line(daubs.join(""), light, thickness * 0.2, 0.7)
    );
  }

  const middles = evenFractions(length, thickness * block);
  const [long, wide] = [length / middles.length - 0.07, thickness - 0.16];
  const rounding = round ? wide * 0.45 : 0.1;
  const blocks = middles.map((share) => {
    const slab = (inset: Cm, fill: string, opacity: number): string =>
      svg`<rect x="${share * length - long / 2 + inset}" y="${inset - wide / 2}" width="${Math.max(0, long - 2 * inset)}" height="${wide - 2 * inset}" rx="${rounding}" fill="${fill}" opacity="${opacity}"/>`;
    return slab(0, middle, 1) + slab(0.08, light, random(0.25, 0.95));
  });
  return blocks.join("");
}

function cliff(length: Cm, [dark, middle, light]: Tones, random: Random): string {
  const foot = evenFractions(length, 0.8).map((share) => ({ x: share * length, y: random(1.1, 1.8) }));
  const face = polyline([
    { x: 0, y: 0 },
    { x: 0, y: 1.2 },
    ...foot,
    { x: length, y: 1.2 },
    { x: length, y: 0 },
  ]);
  const hachures = foot.map(({ x, y }) => svg`M${x - 0.24} 0L${x} ${y}L${x + 0.24} 0Z`);
  const brink = svg`M0 0H${length}`;
  return [
    line(face, SHADOW, 0.7, 0.14),
    shape(face, middle),
    shape(hachures.join(""), dark),
    line(brink, dark, 0.3),
    placed(0, -0.2, 0, 1, line(brink, light, 0.22)),
  ].join("");
}

/** Pale ladders mark a face that can be climbed. */
function footholds(wall: Wall): string {
  const length = distance(wall.from, wall.to);
  const ladder = (colour: string, width: Cm): string =>
    line("M-.3 -1V1M.3 -1V1", colour, width) +
    dashed(width, 0.45 - width, line(svg`M0 ${-0.68 - width / 2}V.9`, colour, 0.6));
  const y = wall.kind === "cliff" ? 0.7 : 0;
  const ladders = evenFractions(length, 5).map((share) =>
    placed(share * length, y, 0, 1, ladder(TIMBER[0], 0.24), ladder("#f3e2ac", 0.12)),
  );
  return along(wall, ladders.join(""));
}
