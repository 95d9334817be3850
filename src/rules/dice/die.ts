export interface Die {
  readonly id: "d6" | "d10" | "average";
  /** Each is equally likely. */
  readonly faces: readonly number[];
}

export const D6: Die = { id: "d6", faces: [1, 2, 3, 4, 5, 6] };
export const D10: Die = { id: "d10", faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] };
export const AVERAGE_DIE: Die = { id: "average", faces: [2, 3, 3, 4, 4, 5] };

export const DICE: Readonly<Record<Die["id"], Die>> = { d6: D6, d10: D10, average: AVERAGE_DIE };
