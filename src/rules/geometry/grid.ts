import type { Box } from "./nearby.ts";
import type { Cm } from "./point.ts";

/** Somewhat less than a move, so that most searches look in four cells or fewer. */
const CELL: Cm = 10;

/** The cells repeat after this many columns or rows, so that a short list holds a table of any size. */
const PERIOD = 64;

/** A box that covers more cells than this is kept in a separate list, which every search checks. */
const MAX_CELLS = 256;

/** With more results than this, a full scan is cheaper than keeping them sorted. */
const MAX_SORTED_RESULTS = 100;

/** Up to this many boxes are scanned, which is quicker than to make the cells. */
const SCAN_LIMIT = 32;

const cellOf = (along: Cm): number => Math.floor(along / CELL);
const keyOf = (column: number, row: number): number =>
  (column & (PERIOD - 1)) * PERIOD + (row & (PERIOD - 1));

function cellsUnder({ left, top, right, bottom }: Box): number {
  return (cellOf(right) - cellOf(left) + 1) * (cellOf(bottom) - cellOf(top) + 1);
}

/** A spatial hash of boxes. The cost of a search does not depend on how many boxes lie elsewhere. */
export class Grid {
  /** The left, top, right and bottom of each box in turn. A flat list is read much faster than objects. */
  readonly #edges: number[] = [];
  /** Made when there come to be too many boxes to scan. */
  #cells: (number[] | undefined)[] | undefined;
  readonly #oversized: number[] = [];

  constructor(boxes: readonly Box[]) {
    for (const box of boxes) this.add(box);
  }

  add(box: Box): void {
    const count = this.#edges.push(box.left, box.top, box.right, box.bottom) / 4;
    if (count <= SCAN_LIMIT) return;
    const first = this.#cells ? count - 1 : 0;
    const cells = (this.#cells ??= new Array<number[] | undefined>(PERIOD * PERIOD));
    for (let place = first; place < count; place++) this.enter(cells, place);
  }

  private enter(cells: (number[] | undefined)[], place: number): void {
    const [left = 0, top = 0, right = 0, bottom = 0] = this.#edges.slice(4 * place, 4 * place + 4);
    const box = { left, top, right, bottom };
    if (cellsUnder(box) > MAX_CELLS) {
      this.#oversized.push(place);
      return;
    }
    for (let column = cellOf(box.left); column <= cellOf(box.right); column++) {
      for (let row = cellOf(box.top); row <= cellOf(box.bottom); row++) {
        (cells[keyOf(column, row)] ??= []).push(place);
      }
    }
  }

  /** Which of the boxes overlap this one, by the order in which they were added. */
  search(box: Box): number[] {
    // To look in a cell costs about as much as to look at four boxes.
    const cells = this.#cells;
    if (!cells || !(4 * cellsUnder(box) < this.#edges.length / 4)) return this.scan(box);
    const found: number[] = [];
    for (const place of this.#oversized) if (this.overlaps(place, box)) found.push(place);
    const lastColumn = cellOf(box.right);
    const lastRow = cellOf(box.bottom);
    for (let column = cellOf(box.left); column <= lastColumn; column++) {
      for (let row = cellOf(box.top); row <= lastRow; row++) {
        const cell = cells[keyOf(column, row)];
        if (cell) for (const place of cell) if (this.overlaps(place, box)) insertSorted(found, place);
        if (found.length > MAX_SORTED_RESULTS) return this.scan(box);
      }
    }
    return found;
  }

  private scan(box: Box): number[] {
    const found: number[] = [];
    for (let place = 0; place < this.#edges.length / 4; place++)
      if (this.overlaps(place, box)) found.push(place);
    return found;
  }

  private overlaps(place: number, { left, top, right, bottom }: Box): boolean {
    const edges = this.#edges;
    return (
      (edges[4 * place] as Cm) <= right &&
      (edges[4 * place + 1] as Cm) <= bottom &&
      (edges[4 * place + 2] as Cm) >= left &&
      (edges[4 * place + 3] as Cm) >= top
    );
  }
}

/** Inserts a number into a sorted list, unless it is there. For short lists this is much quicker than sorting. */
export function insertSorted(places: number[], place: number): void {
  let at = places.length;
  while (at > 0 && (places[at - 1] as number) > place) at--;
  if (at > 0 && places[at - 1] === place) return;
  for (let later = places.length; later > at; later--) places[later] = places[later - 1] as number;
  places[at] = place;
}
