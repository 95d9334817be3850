import type { Battle, Side } from "../../rules/battle/battle.ts";
import type { Troop } from "../../rules/battle/figure.ts";
import { baseOf, withSquad } from "../../rules/battle/muster.ts";
import { FACING_FROM } from "../../rules/geometry/formation.ts";
import { type Box, boxAround } from "../../rules/geometry/nearby.ts";
import type { Cm, Point } from "../../rules/geometry/point.ts";
import type { Edge } from "../../rules/geometry/terrain.ts";
import { checkCount } from "../limits.ts";
import type { Army } from "./army.ts";

const ELBOW_ROOM: Cm = 1;

/** The battle with an army drawn up along its side's edge, each squad with frontage in line with its numbers. */
export function withArmy(battle: Battle, { ruleset, squads }: Army, side: Side): Battle {
  const musters = squads.map(({ name, members }) => ({
    name,
    troops: members.flatMap(({ count, troop }) => (troop ? Array<Troop>(count).fill(troop) : [])),
  }));
  const all = musters.flatMap(({ troops }) => troops);
  checkCount(battle.figures.length + all.reduce((sum, troop) => sum + piecesOf(troop), 0), "figures");

  const { width, height } = battle.table;
  const zone = side.deployment
    ? boxAround(side.deployment, 0)
    : { left: 0, top: 0, right: width, bottom: height };
  const length =
    side.edge === "north" || side.edge === "south" ? zone.right - zone.left : zone.bottom - zone.top;
  const ids = freeIds(battle);
  let placed = 0;
  return musters.reduce((sofar, { name, troops }) => {
    const room = Math.max(...troops.map(baseOf)) + ELBOW_ROOM;
    const frontage = (length * troops.length) / all.length;
    const abreast = Math.max(
      1,
      Math.min(Math.floor(frontage / room), Math.ceil(Math.sqrt(troops.length * 2.5))),
    );
    const along = (length * placed) / all.length + frontage / 2;
    placed += troops.length;
    return withSquad(ruleset, sofar, {
      id: ids.next().value,
      name,
      side: side.id,
      at: inFrom(side.edge, zone, along, Math.ceil(troops.length / abreast) * room),
      facing: FACING_FROM[side.edge],
      abreast,
      recruits: troops.map((troop) => ({ troop })),
    });
  }, battle);
}

function piecesOf({ mount, crew = [] }: Troop): number {
  return 1 + (mount ? 1 : 0) + crew.length;
}

function inFrom(edge: Edge, { left, top, right, bottom }: Box, along: Cm, depth: Cm): Point {
  if (edge === "north" || edge === "south")
    return { x: left + along, y: edge === "north" ? top + depth : bottom - depth };
  return { x: edge === "west" ? left + depth : right - depth, y: top + along };
}

/** A figure's id begins with its squad's, so a squad's id must begin no id that is in use. */
function* freeIds({ squads, figures }: Battle): Generator<string, never> {
  const taken = new Set([...squads, ...figures].map(({ id }) => id.split("-")[0]));
  for (let number = 1; ; number++) if (!taken.has(`squad${number}`)) yield `squad${number}`;
}
