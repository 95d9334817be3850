import { deepEqual } from "fast-equals";
import type { Battle, Side } from "../../rules/battle/battle.ts";
import { emptyBattle } from "../../rules/battle/muster.ts";
import type { Edge, Table } from "../../rules/geometry/terrain.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { Aim } from "../../rules/victory/aims.ts";
import type { Host } from "../host.ts";
import type { Words } from "../language/words.ts";
import { houseTables } from "../stores/house-rules.ts";
import { randomId } from "../ids.ts";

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
const USUAL_TABLE: Table = { width: 120, height: 80, land: "meadow", areas: [], walls: [] };

/** An empty table with two sides, under the house rules. */
export function blankBattle(host: Host, ruleset: Ruleset, name: string, table = USUAL_TABLE): Battle {
  // Sides that are added later get random ids, so these two are never used again.
  const first = { ...newSide(host.words, []), id: "side1", team: "team1" };
  const sides = [first, { ...newSide(host.words, [first]), id: "side2", team: "team2" }];
  return { ...emptyBattle(ruleset, table, houseTables(host, ruleset)), name, sides };
}

/** Returns a side with its own colour and team. It scores for each enemy lost, and for the places that all the others aim to hold. */
export function newSide(words: Words, others: readonly Side[]): Side {
  const isShared = (aim: Aim): boolean =>
    aim.kind === "hold" && others.every(({ aims }) => aims.some((each) => deepEqual(each, aim)));
  return {
    id: randomId("side"),
    name: words.text("setUp.sideName", { number: others.length + 1 }),
    colour: COLOURS.find((colour) => others.every((side) => side.colour !== colour)) ?? COLOURS[0],
    team: randomId("team"),
    edge: EDGES_IN_TURN[others.length % EDGES_IN_TURN.length] ?? "west",
    deployment: null,
    briefing: "",
    aims: [{ kind: "defeat", sides: [], points: 1 }, ...(others[0]?.aims.filter(isShared) ?? [])],
  };
}
