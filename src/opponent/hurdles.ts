/** The jumps, climbs, drops and doors on a path. */
import { barriersCrossed, type Crossing } from "../rules/geometry/ground.ts";
import { TOUCH } from "../rules/geometry/base.ts";
import { cutPath, endOf, type Path } from "../rules/geometry/path.ts";
import { sideOfLine } from "../rules/geometry/point.ts";
import { type Table, type Wall, isSolid } from "../rules/geometry/terrain.ts";
import { type Going, type Hurdle, hasTwoCosts } from "../rules/ways/going.ts";

export interface HurdleMet extends Crossing {
  readonly isFromLeft: boolean;
  readonly hurdle: Hurdle | undefined;
}

/** In the order met. */
export function hurdlesOn(table: Table, going: Going, path: Path): HurdleMet[] {
  const counts = (wall: Wall): boolean => isSolid(wall) && !going.stepsOver(wall);
  return barriersCrossed(table, path, counts).map(({ wall, along }) => {
    const isFromLeft = sideOfLine(wall.from, wall.to, endOf(cutPath(path, Math.max(0, along - TOUCH)))) < 0;
    return { wall, along, isFromLeft, hurdle: going.hurdle(wall, isFromLeft && hasTwoCosts(wall)) };
  });
}

/** The chance that a figure is lost to any of them. */
export function dangerOf(hurdles: readonly HurdleMet[]): number {
  return 1 - hurdles.reduce((safe, { hurdle }) => safe * (1 - (hurdle?.danger ?? 0)), 1);
}

/** A drop is sure to end the move at its foot. */
export function isDrop({ hurdle }: Pick<HurdleMet, "hurdle">): boolean {
  return hurdle !== undefined && !hurdle.isSeparate && hurdle.delay >= 1;
}
