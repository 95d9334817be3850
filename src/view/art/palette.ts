import type { Table } from "../../rules/geometry/terrain.ts";

/** Three tones of one material, from its shadow to its highlight. */
export type Tones = readonly [dark: string, middle: string, light: string];

export interface Palette {
  readonly ground: Tones;
  /** The colour of the blotches on the ground. */
  readonly patch: string;
  readonly hill: Tones;
  readonly scrub: Tones;
  readonly thicket: Tones;
  readonly leaves: Tones;
  readonly stone: Tones;
  readonly road: Tones;
  readonly flower: string;
}

export const SHADOW = "#1c1608";
export const TIMBER: Tones = ["#44301c", "#87623a", "#b48c58"];
export const MAP_HILL: Tones = ["#4f3a1c", "#a07c48", "#dcc08a"];
export const THATCH: Tones = ["#6b5226", "#b8964e", "#e0c67f"];

export const PALETTES: Readonly<Record<Table["land"], Palette>> = {
  veldt: {
    ground: ["#98814a", "#c0a96c", "#dcc88f"],
    patch: "#a3a05a",
    hill: ["#7a6134", "#cdb677", "#f0dfa8"],
    scrub: ["#5c5a2c", "#9b9656", "#bdb872"],
    thicket: ["#3a4222", "#717a42", "#909855"],
    leaves: ["#36471f", "#5f7535", "#8fa150"],
    stone: ["#54463a", "#998670", "#cbbba1"],
    road: ["#8f6d44", "#d3b485", "#e6cfa4"],
    flower: "#c9783c",
  },
  meadow: {
    ground: ["#607943", "#849a5b", "#a5b474"],
    patch: "#a5a85c",
    hill: ["#435c2c", "#9bac68", "#c8d88e"],
    scrub: ["#414c24", "#6f7840", "#a4a75c"],
    thicket: ["#233a1d", "#4f6c39", "#6c8749"],
    leaves: ["#24421f", "#427035", "#77a04e"],
    stone: ["#42464a", "#878b8a", "#bec1ba"],
    road: ["#74603d", "#bba57b", "#d3c19a"],
    flower: "#f1ecc8",
  },
};
