import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Point } from "../../../src/rules/geometry/point.ts";
import { contains, type Outline } from "../../../src/rules/geometry/polygon.ts";
import type { Raster } from "../../../src/view/scan/raster.ts";

export type Rgb = readonly [number, number, number];
/** A colour for each point of a plane. */
export type Paint = (point: Point) => Rgb;
/** Paint that covers only some points. */
export type Layer = (point: Point) => Rgb | undefined;

export const WIDTH = 600;
export const HEIGHT = 450;
const FOCAL_LENGTH = 550;
const DEGREE = Math.PI / 180;

/** Paints layers over a ground, the last on top, and adds a sensor's noise. */
export function picture(
  ground: Paint,
  layers: readonly Layer[] = [],
  width = WIDTH,
  height = HEIGHT,
): Raster {
  const random = xoroshiro128plus(1);
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let index = 0; index < width * height; index++) {
    const point = { x: (index % width) + 0.5, y: Math.floor(index / width) + 0.5 };
    const colour = layers.reduceRight<Rgb | undefined>((top, layer) => top ?? layer(point), undefined);
    const noise = uniformInt(random, -4, 4);
    (colour ?? ground(point)).forEach((value, channel) => (data[4 * index + channel] = value + noise));
  }
  return { width, height, data };
}

export function plain(colour: Rgb): Paint {
  return () => colour;
}

/** A colour with soft light and dark patches of about the given size. */
export function mottled([red, green, blue]: Rgb, size: number): Paint {
  return ({ x, y }) => {
    const [u, v] = [x / size, y / size];
    const shade = 14 * Math.sin(5 * u + 2 * Math.sin(3.1 * v)) * Math.sin(4 * v + 2 * Math.sin(2.3 * u));
    return [red + shade, green + shade, blue + shade];
  };
}

export function checked(light: Rgb, dark: Rgb, size: number): Paint {
  return ({ x, y }) => ((Math.floor(x / size) + Math.floor(y / size)) % 2 === 0 ? light : dark);
}

export function grid(colour: Rgb, size: number): Layer {
  return ({ x, y }) => (x % size < 1 || y % size < 1 ? colour : undefined);
}

export function polygon(outline: Outline, paint: Paint): Layer {
  return (point) => (contains(outline, point) ? paint(point) : undefined);
}

export function disc(centre: Point, radius: number, colour: Rgb): Layer {
  return ({ x, y }) => ((x - centre.x) ** 2 + (y - centre.y) ** 2 < radius ** 2 ? colour : undefined);
}

/** The corners of a rectangle about the origin, clockwise from the top left. */
function rectangle(width: number, depth: number): Point[] {
  const [x, y] = [width / 2, depth / 2];
  return [
    { x: -x, y: -y },
    { x, y: -y },
    { x, y },
    { x: -x, y },
  ];
}

function turned({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos(degrees * DEGREE), Math.sin(degrees * DEGREE)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** A rectangle as it would be drawn on the middle of a map. */
export function drawnRectangle(width: number, height: number, degrees = 0): Point[] {
  return rectangle(width, height)
    .map((corner) => turned(corner, degrees))
    .map(({ x, y }) => ({ x: x + WIDTH / 2, y: y + HEIGHT / 2 }));
}

/** A pinhole camera aimed at the origin of a table's plane. Lengths are in centimetres, and angles in degrees. */
export class Camera {
  constructor(
    private readonly distance: number,
    /** From straight down. */
    private readonly tilt: number,
    /** Of the table, clockwise. */
    private readonly turn = 0,
  ) {}

  /** Where the corners of a rectangle about the origin are in the photo, when it is `drop` below the plane. */
  corners(width: number, depth: number, drop = 0): Point[] {
    const [cos, sin] = [Math.cos(this.tilt * DEGREE), Math.sin(this.tilt * DEGREE)];
    return rectangle(width, depth).map((corner) => {
      const { x, y } = turned(corner, this.turn);
      const scale = FOCAL_LENGTH / (this.distance - y * sin + drop * cos);
      return { x: WIDTH / 2 + x * scale, y: HEIGHT / 2 + (y * cos + drop * sin) * scale };
    });
  }

  /** A rectangle about the origin, painted in the plane's own coordinates. */
  sees(width: number, depth: number, paint: Paint): Layer {
    return polygon(this.corners(width, depth), (pixel) => paint(this.onPlane(pixel)));
  }

  private onPlane(pixel: Point): Point {
    const [cos, sin] = [Math.cos(this.tilt * DEGREE), Math.sin(this.tilt * DEGREE)];
    const [u, v] = [(pixel.x - WIDTH / 2) / FOCAL_LENGTH, (pixel.y - HEIGHT / 2) / FOCAL_LENGTH];
    const y = (v * this.distance) / (cos + v * sin);
    return turned({ x: u * (this.distance - y * sin), y }, -this.turn);
  }
}
