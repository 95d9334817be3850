/** C50: the table for a meeting, with each squad formed up round the spot that the map gives it. */
import type { Side } from "../../../../rules/battle/battle.ts";
import { areEnemies, figureOf, squadOf } from "../../../../rules/battle/forces.ts";
import { emptyBattle, withSquad } from "../../../../rules/battle/muster.ts";
import { type Box, boxAround } from "../../../../rules/geometry/nearby.ts";
import { bearing, centroid, type Cm, type Point, step } from "../../../../rules/geometry/point.ts";
import { squareAt, squareOutline } from "../../../../rules/geometry/squares.ts";
import type { Edge } from "../../../../rules/geometry/terrain.ts";
import { colonial } from "../../rules/ruleset.ts";
import type { ColonialBattle } from "../../rules/state.ts";
import { SQUARE } from "./ground.ts";
import { scenery } from "./scenery.ts";
import type { Banner, CampaignMap } from "./state.ts";

/** The front rank stands this far ahead of the spot, so that the ranks lie round it. */
const FRONT: Cm = 3;
/** By quarter turns clockwise from facing east. */
const EDGE_BEHIND: readonly Edge[] = ["west", "north", "east", "south"];

/** A squad at the table has the id of its banner. */
export function battlefield(
  map: CampaignMap,
  meeting: readonly Banner[],
  tables = map.tables.battles ?? colonial.tables,
): ColonialBattle {
  const box = groundAround(map, meeting);
  const banners = meeting.map((banner) => {
    const { x, y } = squareAt(map.table, banner.at);
    return { ...banner, at: { x: x - box.left, y: y - box.top } };
  });
  const towardEnemy = (banner: Banner): number =>
    bearing(
      banner.at,
      centroid(banners.filter((other) => areEnemies(map, banner, other)).map(({ at }) => at)),
    );

  const bare: ColonialBattle = {
    ...emptyBattle(colonial, scenery(map.table, box), tables),
    name: "@campaign.battle.name",
    description: "@campaign.battle.description",
    settings: { ...map.settings, rounds: map.tables.meeting.rounds, pointsToWin: null },
    sides: map.sides.flatMap((side) => {
      const own = banners.filter((banner) => banner.side === side.id);
      return own[0] ? sideAtTable(side, own, towardEnemy(own[0])) : [];
    }),
  };
  const formed = banners.reduce((battle, banner) => {
    const forward = towardEnemy(banner);
    return withSquad(colonial, battle, {
      id: banner.id,
      name: banner.name,
      side: banner.side,
      anchor: banner.at,
      at: step(banner.at, forward, FRONT),
      facing: Math.round((forward * 180) / Math.PI + 270) % 360,
      recruits: banner.profile.members,
    });
  }, bare);
  const squads = formed.squads.map((squad) => {
    const { player, computer } = squadOf(map, figureOf(map, squad.id).squad);
    return { ...squad, player, computer };
  });
  return { ...formed, squads };
}

function groundAround({ table, tables }: CampaignMap, meeting: readonly Banner[]): Box {
  const spots = meeting.map(({ at }) => squareAt(table, at));
  const { left, top, right, bottom } = boxAround(spots, (tables.meeting.margin + 0.5) * SQUARE);
  return {
    left: Math.max(0, left),
    top: Math.max(0, top),
    right: Math.min(table.width, right),
    bottom: Math.min(table.height, bottom),
  };
}

/** The map's aims are scored on the map. At the table a side scores for the enemies that it puts out. */
function sideAtTable(
  { formerAims: _aims, transfers: _transfers, ...side }: Side,
  own: readonly Banner[],
  forward: number,
): Side {
  const { left, top, right, bottom } = boxAround(own.flatMap(({ at }) => squareOutline(at, 3 * SQUARE)));
  const deployment: Point[] = [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
  const edge = EDGE_BEHIND.at(Math.round(forward / (Math.PI / 2))) ?? side.edge;
  return { ...side, edge, deployment, aims: [{ kind: "defeat", sides: [], points: 1 }] };
}
