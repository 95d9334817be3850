import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { Side } from "../rules/battle/battle.ts";

/** The first of `kind1`, `kind2` and so on that is not in use. */
export function freshId(kind: string, taken: readonly { readonly id: string }[]): string {
  const ids = new Set(taken.map(({ id }) => id));
  let number = 1;
  while (ids.has(`${kind}${number}`)) number++;
  return `${kind}${number}`;
}

/** For terrain, of which a GM may draw a second piece before the first has come back from the referee. */
export function randomId(kind: string): string {
  return `${kind}-${bytesToHex(randomBytes(5))}`;
}

export function freshTeam(sides: readonly Side[]): string {
  return freshId(
    "team",
    sides.map(({ team }) => ({ id: team })),
  );
}
