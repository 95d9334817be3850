import type { Battle } from "../../rules/battle/battle.ts";
import { type FigureId, isOnTable } from "../../rules/battle/figure.ts";
import { rescaled, type Scaled } from "../../rules/battle/rescale.ts";
import { Crowd, FreeGround } from "../../rules/geometry/formation.ts";
import type { Point } from "../../rules/geometry/point.ts";
import type { Table } from "../../rules/geometry/terrain.ts";

/** The parts of a set-up on another table. Each thing keeps its place in proportion, and figures step clear of walls. */
export function movedOnto(battle: Battle, table: Table): Scaled {
  const { figures, places, sides, things } = rescaled(battle, table.width, table.height);
  const standing = new Crowd();
  const ground = new FreeGround(table, standing);
  const spots = new Map<FigureId, Point>();
  for (const figure of figures.filter(isOnTable)) {
    const at = ground.nearest(figure) ?? figure.at;
    standing.add({ ...figure, at });
    spots.set(figure.id, at);
  }
  return {
    table,
    places,
    sides,
    things,
    figures: figures.map((figure) => ({
      ...figure,
      at: spots.get(figure.joinedTo ?? figure.id) ?? figure.at,
    })),
  };
}
