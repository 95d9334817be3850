import type { Battle } from "../../rules/battle/battle.ts";
import { type Figure, isOnTable } from "../../rules/battle/figure.ts";
import { freeGroundNear } from "../../rules/geometry/formation.ts";
import type { Point } from "../../rules/geometry/point.ts";
import type { Table } from "../../rules/geometry/terrain.ts";

/** The parts of a set-up on another table. Each thing keeps its place in proportion, and figures step clear of walls. */
export function movedOnto(
  battle: Battle,
  table: Table,
): Pick<Battle, "table" | "places" | "sides" | "figures"> {
  const scaled = ({ x, y }: Point): Point => ({
    x: (x * table.width) / battle.table.width,
    y: (y * table.height) / battle.table.height,
  });
  const standing: Figure[] = [];
  for (const figure of battle.figures.filter(isOnTable))
    standing.push({ ...figure, at: freeGroundNear(table, { ...figure, at: scaled(figure.at) }, standing) });
  const spots = new Map(standing.map(({ id, at }) => [id, at]));
  return {
    table,
    places: battle.places.map((place) => ({ ...place, at: scaled(place.at) })),
    sides: battle.sides.map((side) => ({ ...side, deployment: side.deployment?.map(scaled) ?? null })),
    figures: battle.figures.map((figure) => ({
      ...figure,
      at: spots.get(figure.joinedTo ?? figure.id) ?? scaled(figure.at),
    })),
  };
}
