import type { Battle } from "../../rules/battle/battle.ts";
import { type Figure, isOnTable } from "../../rules/battle/figure.ts";
import { rescaled, type Scaled } from "../../rules/battle/rescale.ts";
import { freeGroundNear } from "../../rules/geometry/formation.ts";
import type { Table } from "../../rules/geometry/terrain.ts";

/** The parts of a set-up on another table. Each thing keeps its place in proportion, and figures step clear of walls. */
export function movedOnto(battle: Battle, table: Table): Scaled {
  const { figures, places, sides } = rescaled(battle, table.width, table.height);
  const standing: Figure[] = [];
  for (const figure of figures.filter(isOnTable))
    standing.push({ ...figure, at: freeGroundNear(table, figure, standing) });
  const spots = new Map(standing.map(({ id, at }) => [id, at]));
  return {
    table,
    places,
    sides,
    figures: figures.map((figure) => ({
      ...figure,
      at: spots.get(figure.joinedTo ?? figure.id) ?? figure.at,
    })),
  };
}
