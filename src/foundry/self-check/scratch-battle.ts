import { GAMES } from "../../games/index.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import { emptyBattle, withSquad } from "../../rules/battle/muster.ts";
import type { Table } from "../../rules/geometry/terrain.ts";
import { newSide } from "../../view/editors/new-battle.ts";
import { words } from "../client/language.ts";
import { required } from "./step.ts";

const TABLE: Table = {
  width: 60,
  height: 40,
  land: "veldt",
  walls: [
    {
      id: "wall",
      from: { x: 5, y: 30 },
      to: { x: 25, y: 30 },
      kind: "tall",
      height: 6,
      width: 0.5,
      climbable: false,
      look: "stone",
    },
  ],
  areas: [
    {
      id: "scrub",
      outline: [
        { x: 40, y: 30 },
        { x: 50, y: 30 },
        { x: 45, y: 36 },
      ],
      ground: "difficult",
      cover: "light",
      tall: false,
      look: "scrub",
    },
  ],
};

/** The steps need a figure that can fire and lie prone in its first move. */
const RIFLEMAN = { ruleset: "colonial", troop: "private" };

/** v13 cannot give a token this width, so it tests whether a base is drawn at its true size. */
export const BASE = 3.2;

/**
 * Three figures a side, so that one shot cannot end the battle. `west-1` is at (10, 8) and `east-1` at (40, 8),
 * with the others below them at 8 cm intervals.
 */
export function scratchBattle(): Battle {
  const ruleset = required("ruleset", GAMES.findRuleset(RIFLEMAN.ruleset));
  const troop = { ...required("troop", ruleset.troops(ruleset.tables)[RIFLEMAN.troop]), base: BASE };
  const west = newSide(words(), []);
  const east = newSide(words(), [west]);
  let battle: Battle = {
    ...emptyBattle(ruleset, TABLE),
    name: words().text("selfCheck.title"),
    sides: [west, east],
  };
  for (const [id, side, x] of [
    ["west", west, 10],
    ["east", east, 40],
  ] as const) {
    const recruits = [8, 16, 24].map((y) => ({ troop, at: { x, y } }));
    battle = withSquad(ruleset, battle, {
      id,
      name: side.name,
      side: side.id,
      at: { x, y: 16 },
      facing: 0,
      recruits,
    });
  }
  return battle;
}
