/** A counter that tells side, squad and leader apart without colour: by its shape, its letter and a gold edge. */
import type { Battle, Squad } from "../../rules/battle/battle.ts";

export interface Counter {
  readonly shape: number;
  readonly colour: string;
  readonly letter: string;
  readonly leader: boolean;
}

const SHAPES = [
  "M32 4a28 28 0 1 0 .01 0z",
  "M7 7h50v50H7z",
  "M32 1 63 32 32 63 1 32z",
  "M6 5h52v30L32 61 6 35z",
  "M17 6h30l15 26-15 26H17L2 32z",
  "M32 2 60 26v32H4V26z",
  "M19 4h26v15h15v26H45v15H19V45H4V19h15z",
  "M16 7h32l14 50H2z",
];

export function counterOf({ sides, squads }: Battle, { id, side }: Squad, leader: boolean): Counter {
  const shape = sides.findIndex((each) => each.id === side);
  const place = squads.filter((each) => each.side === side).findIndex((each) => each.id === id);
  return {
    shape,
    colour: sides[shape]?.colour ?? "#777777",
    letter: String.fromCharCode(65 + (place % 26)),
    leader,
  };
}

export function paintCounter({ shape, colour, letter, leader }: Counter): string {
  const path = SHAPES[shape % SHAPES.length] ?? "";
  const edge = leader ? `<path d="${path}" fill="none" stroke="#ffd257" stroke-width="9"/>` : "";
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="-8 -8 80 80">` +
    `<path d="${path}" fill="${colour}" stroke="#1c1712" stroke-width="${leader ? 15 : 6}" stroke-linejoin="round" paint-order="stroke"/>${edge}` +
    `<text x="32" y="47" font-family="sans-serif" font-size="42" font-weight="700" text-anchor="middle" fill="#fff" stroke="#1c1712" stroke-width="5" paint-order="stroke">${letter}</text></svg>`
  );
}
