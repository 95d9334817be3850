/** C22, C23: what lies on the line between two figures. */
import { figuresAlong } from "../../../../rules/battle/forces.ts";
import { isHiddenFrom } from "../../../../rules/battle/knowledge.ts";
import { touchesWall } from "../../../../rules/geometry/base.ts";
import { areasAt } from "../../../../rules/geometry/ground.ts";
import { boxAround } from "../../../../rules/geometry/nearby.ts";
import { distance, within } from "../../../../rules/geometry/point.ts";
import {
  type InTheWay,
  terrainBlocks,
  thingsInTheWay,
  touchesThing,
} from "../../../../rules/geometry/sight.ts";
import { SNAP } from "../../../../rules/geometry/snap.ts";
import { wallsNear } from "../../../../rules/geometry/terrain-near.ts";
import type { Cover } from "../../../../rules/geometry/terrain.ts";
import { coverOfThings, isBesideCover } from "../../../../rules/things/obstacles.ts";
import type { ColonialBattle, ColonialFigure } from "../state.ts";
import { heightOf } from "../status.ts";

/** A figure blocks the line of fire if it hides at least this share of the target's height. */
const BLOCKING_SHARE = 1 / 2;

/** Other figures, the ground and tall terrain block the line. A hidden enemy does not, or the refusal would give it away. */
export function blockerBetween(
  battle: ColonialBattle,
  viewer: ColonialFigure,
  target: ColonialFigure,
): InTheWay | undefined {
  const others = figuresAlong(battle, [viewer.at, target.at], 0).filter(
    (other) => !isHiddenFrom(battle, [viewer.side], other),
  );
  return thingsInTheWay(battle.table, viewer, target, others, (figure) => heightOf(battle, figure)).find(
    (thing) => (thing.kind === "base" ? thing.hides >= BLOCKING_SHARE : terrainBlocks(thing, viewer, target)),
  );
}

/** The best cover near the target that the firer does not touch. Lying prone is light cover. */
export function coverOf(battle: ColonialBattle, firer: ColonialFigure, target: ColonialFigure): Cover {
  const toItsEdge = distance(firer.at, target.at) - target.base / 2;
  const height = (figure: ColonialFigure): number => heightOf(battle, figure);
  const terrain = thingsInTheWay(battle.table, firer, target, [], height)
    .filter((thing) => !touchesThing(firer, thing))
    .map((thing) => ({ leaves: thing.leaves, cover: coverFrom(thing) }));
  const covers = [...terrain, ...coverOfThings(battle, firer, target, height)]
    .filter(({ leaves }) => within(toItsEdge - leaves, battle.tables.fire.coverWithin))
    .map(({ cover }) => cover);
  if (covers.includes("heavy")) return "heavy";
  return covers.includes("light") || target.condition.prone ? "light" : "none";
}

/** Whether it stands in cover, or against a wall or a wagon, whoever may be looking. */
export function isInCover(battle: ColonialBattle, figure: ColonialFigure): boolean {
  const { table } = battle;
  return (
    isBesideCover(battle, figure) ||
    areasAt(table, figure.at).some(({ cover, tall }) => cover !== "none" || tall) ||
    wallsNear(table, boxAround([figure.at], figure.base + SNAP)).some((wall) =>
      touchesWall({ ...figure, base: figure.base + 2 * SNAP }, wall),
    )
  );
}

function coverFrom(thing: InTheWay): Cover {
  if (thing.kind === "area") return thing.area.cover;
  if (thing.kind === "ground") return thing.area.slope ? "light" : "heavy";
  return thing.kind === "wall" && thing.wall.kind !== "cliff" && thing.wall.kind !== "screen"
    ? "heavy"
    : "none";
}
