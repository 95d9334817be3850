/** Finds what is in a box, of all that matters to one base. */
import { type Box, boxAround } from "../geometry/nearby.ts";
import { areasNear } from "../geometry/terrain-near.ts";
import type { Area, Table } from "../geometry/terrain.ts";
import type { Costs } from "./going.ts";
import { boxOf, type Obstacle, obstaclesIn, terrainIn } from "./obstacle.ts";

export interface Surroundings {
  obstacles(this: void, box: Box): Obstacle[];
  /** The rough ground that costs more than open ground. */
  rough(this: void, box: Box): Area[];
  impassable(this: void, box: Box): Area[];
}

export function surroundingsOn(table: Table, costs: Costs, others: readonly Obstacle[]): Surroundings {
  return {
    obstacles: (box) => terrainIn(table, box).concat(obstaclesIn(others, box)),
    rough: (box) =>
      costs.rough === 1
        ? []
        : areasNear(table, box).filter((area) => area.ground === "difficult" && !costs.ignores(area)),
    impassable: (box) => areasNear(table, box).filter(({ ground }) => ground === "impassable"),
  };
}

/** The same, for the many questions that a search asks about one small part of the table. */
export function gatheredIn({ obstacles, rough, impassable }: Surroundings, part: Box): Surroundings {
  const boxOfArea = ({ outline }: Area): Box => boxAround(outline);
  return {
    obstacles: gathered(obstacles, part, boxOf),
    rough: gathered(rough, part, boxOfArea),
    impassable: gathered(impassable, part, boxOfArea),
  };
}

/** Up to this many things are read through more quickly than the table's grid is searched. */
const FEW = 150;

function gathered<T>(find: (box: Box) => T[], part: Box, boxOfItem: (item: T) => Box): (box: Box) => T[] {
  const items = find(part);
  if (items.length > FEW) return find;
  const boxes = items.map(boxOfItem);
  return ({ left, top, right, bottom }) => {
    const found: T[] = [];
    for (let index = 0; index < boxes.length; index++) {
      const box = boxes[index] as Box;
      if (box.left <= right && box.right >= left && box.top <= bottom && box.bottom >= top)
        found.push(items[index] as T);
    }
    return found;
  };
}
