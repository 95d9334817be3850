import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Faces, Roll } from "./procedure.ts";

/** Returns a whole number from 0 up to, but not including, `count`. */
export type Pick = (count: number) => number;

export type Dice = (roll: Roll) => Faces;

export function seededPick(seed: number): Pick {
  const source = xoroshiro128plus(seed);
  // Neighbouring seeds begin with similar numbers, so jump ahead first.
  source.jump();
  return (count) => uniformInt(source, 0, count - 1);
}

export function diceFrom(pick: Pick): Dice {
  return ({ die, count = 1 }) =>
    Array.from({ length: count }, () => die.faces[pick(die.faces.length)] as number);
}

export function seededDice(seed: number): Dice {
  return diceFrom(seededPick(seed));
}
