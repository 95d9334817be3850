import type { Entry } from "../../rules/journal/journal.ts";
import { endOf } from "../../rules/geometry/path.ts";
import { distance, EPSILON, type Point } from "../../rules/geometry/point.ts";
import type { Pixel } from "../../view/overlay/pixel.ts";
import type { Frame } from "./frame.ts";
import type { TokenSource } from "./token.ts";

/** Returns the corners and the end of a figure's path in an entry, as positions of its token. */
export function waypointsOf(entry: Entry | undefined, { pixelsPerCm }: Frame, token: TokenSource): Pixel[] {
  const { figure, at } = token.flags.scaramuccia;
  const paths = (entry?.events ?? []).flatMap((event) =>
    event.type === "told" && event.figure === figure && event.path ? [event.path] : [],
  );
  const through = paths.flatMap((path) => path.slice(1));
  const corner = ({ x, y }: Point): Pixel => ({
    x: Math.round(token.x + (x - at.x) * pixelsPerCm),
    y: Math.round(token.y + (y - at.y) * pixelsPerCm),
  });
  const endsThere = through.length > 0 && distance(endOf(through), at) < EPSILON;
  return (endsThere ? through : [...through, at]).map(corner);
}
