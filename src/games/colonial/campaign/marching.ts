/** The computer on the map: each squad marches on the nearest known enemy, or else on its objective. */
import { type Path, endOf } from "../../../rules/geometry/path.ts";
import { computerFiguresOf, type Strategy } from "../../../opponent/strategy.ts";
import { enemiesByRange } from "../../../opponent/uses.ts";
import { isOnTable } from "../../../rules/battle/figure.ts";
import { figureOf, sideOf } from "../../../rules/battle/forces.ts";
import { marginToEdge } from "../../../rules/geometry/passage.ts";
import { type Cm, distance, EPSILON, type Point, step } from "../../../rules/geometry/point.ts";
import { squareAt } from "../../../rules/geometry/squares.ts";
import { placeOf } from "../../../rules/victory/aims.ts";
import { groundAt, SQUARE } from "./rules/ground.ts";
import { rateOf } from "./rules/march.ts";
import { isCampaignMap } from "./rules/ruleset.ts";
import type { Banner, CampaignMap } from "./rules/state.ts";

export const marching: Strategy = {
  *playTurn(view) {
    for (const { id } of computerFiguresOf(view)) {
      const map = view.battle;
      if (!isCampaignMap(map)) return;
      const banner = figureOf(map, id);
      let way =
        isOnTable(banner) && view.ruleset.isReady(map, banner) ? wayTo(map, banner, goalOf(map, banner)) : [];
      while (way.length > 1 && view.ruleset.movement.plan(map, banner, way).objections.length > 0)
        way = way.slice(0, -1);
      if (way.length > 1) yield { type: "move", moves: [{ figure: id, through: way.slice(1) }] };
    }
  },
  choose: (_view, { suggested }) => suggested,
  bid: (_view, { suggested }) => suggested,
};

/** No squad marches further in a turn. */
const MAX_STEPS = 12;

function goalOf(map: CampaignMap, banner: Banner): Point {
  const places = sideOf(map, banner.side).aims.flatMap((aim) =>
    "place" in aim ? (placeOf(map, aim.place) ?? []) : [],
  );
  return (
    (enemiesByRange(map, banner)[0] ?? places[0])?.at ?? { x: map.table.width / 2, y: map.table.height / 2 }
  );
}

/** The quickest route to the reachable square that is nearest to the goal. */
function wayTo({ table, tables }: CampaignMap, banner: Banner, goal: Point): Path {
  const start = { way: [banner.at], turns: 0 };
  const reached = new Map([[JSON.stringify(squareAt(table, banner.at)), start]]);
  const waiting = [start];
  for (const { way, turns } of waiting) {
    for (let quarter = 0; quarter < 4; quarter++) {
      const next = step(endOf(way), (quarter * Math.PI) / 2, SQUARE);
      const square = squareAt(table, next);
      const rate =
        marginToEdge(table, next) > 0 ? rateOf(tables, banner, groundAt(table, square)) : undefined;
      const key = JSON.stringify(square);
      if (rate === undefined || turns + 1 / rate >= (reached.get(key)?.turns ?? Infinity) - EPSILON) continue;
      const further = { way: [...way, square], turns: turns + 1 / rate };
      reached.set(key, further);
      waiting.push(further);
    }
  }
  const away = ({ way }: typeof start): Cm => distance(endOf(way), goal);
  return [...reached.values()]
    .reduce((best, each) => (away(each) < away(best) - EPSILON ? each : best))
    .way.slice(0, MAX_STEPS + 1);
}
