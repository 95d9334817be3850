import FlatQueue from "flatqueue";
import { at, type Crop, type Plane } from "./crop.ts";

/** A change of colour by one standard deviation counts as this many pixels. */
const EDGE_COST = 20;

/** Returns each pixel's shortest distance from those whose `starts` are 0. Crossing a change of colour adds distance. */
export function distancesAcross({ width, height }: Crop, channels: readonly Plane[], starts: Plane): Plane {
  const distances = Float32Array.from(starts);
  const queue = new FlatQueue<number>();
  starts.forEach((distance, pixel) => distance === 0 && queue.push(pixel, 0));
  for (let from = queue.pop(); from !== undefined; from = queue.pop()) {
    const [x, y] = [from % width, Math.floor(from / width)];
    const beside = [
      x > 0 && from - 1,
      x < width - 1 && from + 1,
      y > 0 && from - width,
      y < height - 1 && from + width,
    ];
    for (const to of beside) {
      if (to === false) continue;
      const change = Math.hypot(...channels.map((channel) => at(channel, to) - at(channel, from)));
      const distance = Math.fround(at(distances, from) + 1 + EDGE_COST * change);
      if (distance >= at(distances, to)) continue;
      distances[to] = distance;
      queue.push(to, distance);
    }
  }
  return distances;
}
