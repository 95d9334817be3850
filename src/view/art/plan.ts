import { standingWalls } from "../../rules/geometry/terrain.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import { isOnTable } from "../../rules/battle/figure.ts";
import { sideOf } from "../../rules/battle/forces.ts";
import { isHiddenFrom, thingsSeenBy } from "../../rules/battle/knowledge.ts";
import type { Area, Table } from "../../rules/geometry/terrain.ts";
import { picture } from "./svg.ts";
import { drawThings } from "./things.ts";

const LAND: Readonly<Record<Table["land"], string>> = { veldt: "#c8b075", meadow: "#87a35c" };

const FILLS: Readonly<Record<Area["look"], string>> = {
  scrub: "#98964f",
  bush: "#66803f",
  trees: "#4a6b38",
  rocks: "#99917f",
  crag: "#6f695f",
  water: "#5a93ad",
  ford: "#93bcc0",
  marsh: "#6f8f6f",
  field: "#b9a14e",
  road: "#dbc99c",
  yard: "#b8976a",
  hill: "#b39a5e",
  hut: "#8d6a3c",
  house: "#8a5a44",
  ruin: "#8b857a",
  rampart: "#a9a293",
  stairs: "#bdb6a6",
  ladder: "#d9ae6a",
  ditch: "#4d3c26",
  crates: "#b0814a",
};

/** Paints a thumbnail of a battle, in flat colours and dots for speed. Hidden figures, and what they hold, are left out. */
export function paintThumbnail(battle: Battle): string {
  const { width, height, land, areas } = battle.table;
  const shapes = [
    `<rect width="${width}" height="${height}" fill="${LAND[land]}"/>`,
    ...areas.map(
      ({ outline, look }) =>
        `<polygon points="${outline.map(({ x, y }) => `${x},${y}`).join(" ")}" fill="${FILLS[look]}"/>`,
    ),
    ...standingWalls(battle.table)
      .filter(({ kind }) => kind !== "doorway")
      .map(
        ({ from, to }) =>
          `<path d="M${from.x} ${from.y}L${to.x} ${to.y}" stroke="#4a4036" stroke-width="0.9"/>`,
      ),
    ...drawThings(thingsSeenBy(battle, [])),
    ...battle.figures
      .filter((figure) => isOnTable(figure) && !isHiddenFrom(battle, [], figure))
      .map(
        ({ at, base, side }) =>
          `<circle cx="${at.x}" cy="${at.y}" r="${base / 2}" fill="${sideOf(battle, side).colour}" stroke="#fffaf0" stroke-width="0.3"/>`,
      ),
  ];
  return picture(width, height, `0 0 ${width} ${height}`, shapes);
}
