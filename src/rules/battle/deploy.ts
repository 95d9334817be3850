import { FACING_FROM } from "../geometry/formation.ts";
import { type Box, boxAround } from "../geometry/nearby.ts";
import type { Cm, Point } from "../geometry/point.ts";
import type { Edge } from "../geometry/terrain.ts";
import type { Name } from "../phrase.ts";
import { referencesIn } from "../references/references.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import type { Battle, Side } from "./battle.ts";
import type { Troop } from "./figure.ts";
import { baseOf, withSquads } from "./muster.ts";

const BASE_SPACING: Cm = 1;

/** Squads that are not on a table yet. */
interface ArmyToDeploy {
  readonly ruleset: Ruleset;
  readonly squads: readonly {
    readonly name: Name;
    readonly members: readonly { readonly count: number; readonly troop: Troop | undefined }[];
  }[];
}

/**
 * The battle with an army deployed along its side's edge. Each squad's frontage is proportional to its size.
 * Squads' ids are `prefix` and a number. A random prefix keeps them from the id of a squad that was removed.
 */
export function withArmy(
  battle: Battle,
  { ruleset, squads }: ArmyToDeploy,
  side: Side,
  prefix = "squad",
): Battle {
  const musters = squads.map(({ name, members }) => ({
    name,
    troops: members.flatMap(({ count, troop }) => (troop ? Array<Troop>(count).fill(troop) : [])),
  }));
  const all = musters.flatMap(({ troops }) => troops);

  const { width, height } = battle.table;
  const zone = side.deployment
    ? boxAround(side.deployment, 0)
    : { left: 0, top: 0, right: width, bottom: height };
  const length =
    side.edge === "north" || side.edge === "south" ? zone.right - zone.left : zone.bottom - zone.top;
  const ids = freeIds(battle, prefix);
  let placed = 0;
  const inRanks = musters.map(({ name, troops }) => {
    const room = Math.max(...troops.map(baseOf)) + BASE_SPACING;
    const frontage = (length * troops.length) / all.length;
    const abreast = Math.max(
      1,
      Math.min(Math.floor(frontage / room), Math.ceil(Math.sqrt(troops.length * 2.5))),
    );
    const along = (length * placed) / all.length + frontage / 2;
    placed += troops.length;
    return {
      id: ids.next().value,
      name,
      side: side.id,
      at: inFrom(side.edge, zone, along, Math.ceil(troops.length / abreast) * room),
      facing: FACING_FROM[side.edge],
      abreast,
      recruits: troops.map((troop) => ({ troop })),
    };
  });
  return withSquads(ruleset, battle, inRanks);
}

/** How many figures an army puts on a table, with its mounts and crews. */
export function piecesIn({ squads }: ArmyToDeploy): number {
  const piecesOf = (troop: Troop | undefined): number =>
    1 + (troop?.mount ? 1 : 0) + (troop?.crew?.length ?? 0);
  return squads
    .flatMap(({ members }) => members)
    .reduce((sum, { count, troop }) => sum + count * piecesOf(troop), 0);
}

/** The point so far `along` one edge of a zone, and so far in from it. */
export function inFrom(edge: Edge, { left, top, right, bottom }: Box, along: Cm, depth: Cm): Point {
  if (edge === "north" || edge === "south")
    return { x: left + along, y: edge === "north" ? top + depth : bottom - depth };
  return { x: edge === "west" ? left + depth : right - depth, y: top + along };
}

/** A figure's id begins with its squad's, so a squad's id must begin no id that is in use or is still referred to. */
function* freeIds(battle: Battle, prefix: string): Generator<string, never> {
  const used = [...battle.squads, ...battle.figures, ...referencesIn(battle)];
  const numbered = used.filter(({ id }) => id.startsWith(prefix));
  const taken = new Set(numbered.map(({ id }) => id.slice(prefix.length).split("-")[0]));
  for (let number = 1; ; number++) if (!taken.has(String(number))) yield `${prefix}${number}`;
}
