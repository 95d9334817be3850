/** Figures that cannot be where they are on a table that is ruled in squares, where each stands for a whole square. */
import { areasAt } from "../geometry/ground.ts";
import { marginToEdge } from "../geometry/passage.ts";
import { distance, type Point } from "../geometry/point.ts";
import { squareAt, squaresOf } from "../geometry/squares.ts";
import type { Table } from "../geometry/terrain.ts";
import type { Battle } from "./battle.ts";
import { type Figure, type FigureId, isOnTable } from "./figure.ts";
import { areEnemies } from "./forces.ts";

/** The code of each misplaced figure's fault. Of two in one square, the later is misplaced. */
export function squareFaults(battle: Battle): Map<FigureId, string> {
  const { table } = battle;
  const faults = new Map<FigureId, string>();
  const holders = new Map<string, Figure>();
  for (const figure of table.squares ? battle.figures.filter(isOnTable) : []) {
    const square = squareAt(table, figure.at);
    const holder = holders.get(keyOf(square));
    if (marginToEdge(table, figure.at) < 0) faults.set(figure.id, "offTheTable");
    else if (isDeepWater(table, square)) faults.set(figure.id, "inDeepWater");
    else if (holder) faults.set(figure.id, areEnemies(battle, figure, holder) ? "onAnEnemy" : "onAnAlly");
    else holders.set(keyOf(square), figure);
  }
  return faults;
}

/** Moves each misplaced figure to the nearest free square, if there is one. */
export function movedToFreeSquares(battle: Battle): readonly Figure[] {
  const { table, figures } = battle;
  const faults = squareFaults(battle);
  if (faults.size === 0) return figures;
  const taken = new Set(
    figures
      .filter((each) => isOnTable(each) && !faults.has(each.id))
      .map(({ at }) => keyOf(squareAt(table, at))),
  );
  const free = new Set(
    squaresOf(table).filter((square) => !taken.has(keyOf(square)) && !isDeepWater(table, square)),
  );
  return figures.map((figure) => {
    if (!faults.has(figure.id) || free.size === 0) return figure;
    const at = [...free].reduce((best, each) =>
      distance(each, figure.at) < distance(best, figure.at) ? each : best,
    );
    free.delete(at);
    return { ...figure, at };
  });
}

/** Anything else that is painted in a square is only scenery. */
function isDeepWater(table: Table, square: Point): boolean {
  const looks = areasAt(table, square).map(({ look }) => look);
  return looks.includes("water") && !looks.includes("ford");
}

function keyOf({ x, y }: Point): string {
  return `${x} ${y}`;
}
