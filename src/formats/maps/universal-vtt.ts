/** Reads Universal VTT maps, as Dungeondraft and similar programs write them: `.dd2vtt`, `.uvtt` and `.df2vtt`. */
import { z } from "zod";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import { looseNumber } from "../json.ts";
import { checkCount } from "../limits.ts";
import { readPicture } from "../picture.ts";
import { checked } from "../unreadable.ts";
import { clipped, type DrawnMap, type MapLine, type Pixels } from "./drawn-map.ts";

const positive = looseNumber.pipe(z.number().positive().max(100_000));
const point = z.object({ x: looseNumber, y: looseNumber });
/** Converters write a flag as a number, a word or a list of one. */
const flag = z.preprocess((given) => {
  const [value] = [given].flat();
  return typeof value === "number" || typeof value === "string"
    ? !/^(0|false|no|)$/i.test(String(value))
    : value;
}, z.boolean().nullish());
const polylines = z.array(z.array(point)).nullish();

const mapSchema = z.object({
  resolution: z.object({
    map_origin: point.nullish(),
    map_size: z.object({ x: positive, y: positive }),
    pixels_per_grid: positive,
  }),
  line_of_sight: polylines,
  objects_line_of_sight: polylines,
  portals: z.array(z.object({ bounds: z.tuple([point, point]), closed: flag.optional() })).nullish(),
  image: z.string().nullish(),
});

type Squares = z.infer<typeof point>;

export function readUniversalVtt(json: unknown): DrawnMap {
  const map = checked(mapSchema, json, phrase("stored.map"));
  const { map_size: squares, pixels_per_grid: grid } = map.resolution;
  const origin = map.resolution.map_origin ?? { x: 0, y: 0 };
  const picture = map.image ? readPicture(map.image) : undefined;
  const stated = { width: Math.round(squares.x * grid), height: Math.round(squares.y * grid) };
  const { width, height } = picture ?? stated;
  const resized = Math.abs(width - stated.width) > 1 || Math.abs(height - stated.height) > 1;
  const scale = resized ? { x: width / squares.x, y: height / squares.y } : { x: grid, y: grid };

  const pixels = ({ x, y }: Squares): [number, number] => [
    (x - origin.x) * scale.x,
    (y - origin.y) * scale.y,
  ];
  const line = (kind: MapLine["kind"], from: Squares, to: Squares): MapLine => ({
    kind,
    ends: [...pixels(from), ...pixels(to)],
  });
  const along = (kind: MapLine["kind"], lines: typeof map.line_of_sight): MapLine[] =>
    (lines ?? []).flatMap((points) =>
      points.slice(1).map((to, index) => line(kind, points[index] ?? to, to)),
    );

  const drawn = [
    ...along("wall", map.line_of_sight),
    ...along("object", map.objects_line_of_sight),
    ...(map.portals ?? []).map(({ bounds, closed }) =>
      line(closed === false ? "opening" : "door", ...bounds),
    ),
  ].filter(({ ends }) => hasLength(ends));
  const lines = drawn.flatMap(({ kind, ends }) => {
    const inside = clipped(ends, width, height);
    return inside && hasLength(inside) ? [{ kind, ends: inside }] : [];
  });
  checkCount(lines.length, "walls");

  const warnings: Phrase[] = [];
  if (!picture) warnings.push(phrase("import.warning.noPicture"));
  if (resized) warnings.push(phrase("import.warning.resized", stated));
  if (lines.length < drawn.length)
    warnings.push(phrase("import.warning.cropped", { count: drawn.length - lines.length }));
  return { width, height, squares, picture, lines, warnings };
}

function hasLength([x1, y1, x2, y2]: Pixels): boolean {
  return Math.hypot(x2 - x1, y2 - y1) > 1e-6;
}
