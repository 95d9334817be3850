import { type Cm, distance, type Point, toward } from "./point.ts";

/** The way that a base's centre goes, starting where it stands. */
export type Path = readonly Point[];

export type Leg = readonly [from: Point, to: Point];

export function legsOf(path: Path): Leg[] {
  const legs: Leg[] = [];
  let previous: Point | undefined;
  for (const point of path) {
    if (previous) legs.push([previous, point]);
    previous = point;
  }
  return legs;
}

export function startOf(path: Path): Point {
  const [start] = path;
  if (!start) throw new RangeError("A path needs at least one point.");
  return start;
}

export function endOf(path: Path): Point {
  return path.at(-1) ?? startOf(path);
}

export function lengthOf(path: Path): Cm {
  let length = 0;
  for (let end = 1; end < path.length; end++) length += distance(path[end - 1] as Point, path[end] as Point);
  return length;
}

/** The path's first `length` centimetres, and the rest of it. */
export function splitPath(path: Path, length: Cm): [before: Path, after: Path] {
  let left = length;
  for (const [index, [from, to]] of legsOf(path).entries()) {
    const leg = distance(from, to);
    if (left < leg) {
      const cut = toward(from, to, left);
      return [
        [...path.slice(0, index + 1), cut],
        [cut, ...path.slice(index + 1)],
      ];
    }
    left -= leg;
  }
  return [path, [endOf(path)]];
}

export function cutPath(path: Path, length: Cm): Path {
  return splitPath(path, length)[0];
}

export function withEnd(path: Path, end: Point): Path {
  return [...path.slice(0, Math.max(1, path.length - 1)), end];
}

const FINEST_STEP: Cm = 1e-7;

/** The longest prefix of a path that is `allowed`, found by bisection. It may have no length. */
export function longestPrefix(
  path: Path,
  allowed: (start: Path) => boolean,
  precision: Cm = FINEST_STEP,
): Path {
  if (allowed(path)) return path;
  let good = 0;
  let bad = lengthOf(path);
  while (bad - good > precision) {
    const middle = (good + bad) / 2;
    if (allowed(cutPath(path, middle))) good = middle;
    else bad = middle;
  }
  return cutPath(path, good);
}
