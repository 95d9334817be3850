import type { Side } from "../../../rules/battle/battle.ts";
import type { Edge } from "../../../rules/geometry/terrain.ts";
import type { Words } from "../../words.ts";
import { freshId } from "./page.ts";

const COLOURS = [
  "#c03028",
  "#1f6f9c",
  "#e0a000",
  "#7b3fa0",
  "#15805a",
  "#e0672a",
  "#30343c",
  "#d868a8",
] as const;
const EDGES_IN_TURN: readonly Edge[] = ["west", "east", "north", "south"];

/** A side unlike those there are, which scores a point for each enemy that it puts out of the battle. */
export function newSide(words: Words, others: readonly Side[]): Side {
  const id = freshId("side", others);
  return {
    id,
    name: words.text("setUp.sideName", { number: others.length + 1 }),
    colour: COLOURS.find((colour) => others.every((side) => side.colour !== colour)) ?? COLOURS[0],
    team: freshId(
      "team",
      others.map(({ team }) => ({ id: team })),
    ),
    edge: EDGES_IN_TURN[others.length % EDGES_IN_TURN.length] ?? "west",
    deployment: null,
    briefing: "",
    aims: [{ kind: "defeat", sides: [], points: 1 }],
  };
}
