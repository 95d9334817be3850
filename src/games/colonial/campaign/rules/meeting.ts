/** C50: squads move unseen until hostile ones meet. A meeting is read from the map, and is never stored. */
import { isOnTable, type SideId } from "../../../../rules/battle/figure.ts";
import { areAllied, enemiesOf } from "../../../../rules/battle/forces.ts";
import { between, distance, EPSILON, type Point, within } from "../../../../rules/geometry/point.ts";
import { squareAt } from "../../../../rules/geometry/squares.ts";
import type { Table } from "../../../../rules/geometry/terrain.ts";
import { groundAt, SQUARE } from "./ground.ts";
import type { Banner, CampaignMap, CampaignPlay } from "./state.ts";

export function enemiesInSight(map: CampaignMap, banner: Banner): Banner[] {
  const { table, tables } = map;
  const from = squareAt(table, banner.at);
  return enemiesOf(map, banner).filter((enemy) => {
    const to = squareAt(table, enemy.at);
    return within(distance(from, to), tables.meeting.within * SQUARE) && !hasHillBetween(table, from, to);
  });
}

/** The squares that the squads stand in do not count, nor one that the line only touches at a corner. */
function hasHillBetween(table: Table, from: Point, to: Point): boolean {
  const borders = (length: number): number[] => {
    const count = Math.round(Math.abs(length) / SQUARE);
    return Array.from({ length: count }, (_, index) => (index + 0.5) / count);
  };
  const shares = [...borders(to.x - from.x), ...borders(to.y - from.y)].sort((a, b) => a - b);
  return shares.some((enters, index) => {
    const leaves = shares[index + 1] ?? enters;
    if (leaves - enters < EPSILON) return false;
    const ground = groundAt(table, squareAt(table, between(from, to, (enters + leaves) / 2)));
    return ground === "hill" || ground === "hillRoad";
  });
}

/** Groups the squads that are linked by sight of an enemy. Squads already in a battle are left out. */
export function meetingsOn(map: CampaignMap): Banner[][] {
  const free = new Set(map.figures.filter((banner) => isOnTable(banner) && banner.condition.table === null));
  const meetings: Banner[][] = [];
  for (const first of free) {
    const meeting = [first];
    free.delete(first);
    for (const banner of meeting)
      meeting.push(...enemiesInSight(map, banner).filter((met) => free.delete(met)));
    if (meeting.length > 1) meetings.push(map.figures.filter((banner) => meeting.includes(banner)));
  }
  return meetings;
}

/** A squad is seen by the enemies that it has in sight, and by nobody else. */
export function exposureOf(map: CampaignMap, banner: Banner): Pick<Banner, "hidden" | "seenBy"> {
  const met = [...new Set(enemiesInSight(map, banner).map(({ side }) => side))];
  return {
    hidden: met.length === 0,
    seenBy: met.length === 0 || areEveryone(map, [banner.side, ...met]) ? null : met,
  };
}

export function areEveryone(map: CampaignMap, sides: readonly SideId[]): boolean {
  return map.sides.every(({ id }) => sides.some((side) => areAllied(map, id, side)));
}

export function showThoseThatMeet(play: CampaignPlay): undefined {
  for (const banner of play.battle.figures.filter(isOnTable))
    play.setFigure(banner.id, exposureOf(play.battle, banner));
}
