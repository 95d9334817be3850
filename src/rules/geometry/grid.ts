import type { Box } from "./nearby.ts";
import type { Cm } from "./point.ts";

/** About the length of a move, so that most searches look in four cells or fewer. */
const CELL: Cm = 16;

/** A box over more cells than this is not filed in any. Every search looks at it. */
const MOST_CELLS = 256;

const cellOf = (along: Cm): number => Math.floor(along / CELL);
const keyOf = (column: number, row: number): number => (column << 15) + (row | 0);

function cellsUnder({ left, top, right, bottom }: Box): number {
  return (cellOf(right) - cellOf(left) + 1) * (cellOf(bottom) - cellOf(top) + 1);
}

export function overlap(a: Box, b: Box): boolean {
  return a.left <= b.right && a.right >= b.left && a.top <= b.bottom && a.bottom >= b.top;
}

/** Boxes, filed by the cells that they cover. A search costs the same however many lie elsewhere. */
export class Grid {
  readonly #boxes: Box[] = [];
  readonly #cells = new Map<number, number[]>();
  readonly #sprawling: number[] = [];

  constructor(boxes: readonly Box[]) {
    for (const box of boxes) this.add(box);
  }

  add(box: Box): void {
    const place = this.#boxes.push(box) - 1;
    if (cellsUnder(box) > MOST_CELLS) {
      this.#sprawling.push(place);
      return;
    }
    for (let column = cellOf(box.left); column <= cellOf(box.right); column++) {
      for (let row = cellOf(box.top); row <= cellOf(box.bottom); row++) {
        const cell = this.#cells.get(keyOf(column, row));
        if (cell) cell.push(place);
        else this.#cells.set(keyOf(column, row), [place]);
      }
    }
  }

  /** Which of the boxes overlap this one, by the order in which they were added. */
  search(box: Box): number[] {
    const boxes = this.#boxes;
    const found: number[] = [];
    // To look in a cell costs about as much as to look at four boxes.
    if (!(4 * cellsUnder(box) < boxes.length)) {
      for (let place = 0; place < boxes.length; place++)
        if (overlap(boxes[place] as Box, box)) found.push(place);
      return found;
    }
    for (const place of this.#sprawling) if (overlap(boxes[place] as Box, box)) found.push(place);
    for (let column = cellOf(box.left); column <= cellOf(box.right); column++) {
      for (let row = cellOf(box.top); row <= cellOf(box.bottom); row++) {
        const cell = this.#cells.get(keyOf(column, row));
        if (!cell) continue;
        for (const place of cell) {
          const other = boxes[place] as Box;
          if (overlap(other, box) && isFirstShared(column, row, other, box)) found.push(place);
        }
      }
    }
    return inOrder(found);
  }
}

/** Two boxes may share several cells, but the top left corner of their overlap is in only one. */
function isFirstShared(column: number, row: number, a: Box, b: Box): boolean {
  return cellOf(Math.max(a.left, b.left)) === column && cellOf(Math.max(a.top, b.top)) === row;
}

/** Most finds are in order already, and to ask is far quicker than to sort. */
export function inOrder(places: number[]): number[] {
  const isSorted = places.every((place, index) => index === 0 || (places[index - 1] as number) < place);
  return isSorted ? places : places.sort((a, b) => a - b);
}
