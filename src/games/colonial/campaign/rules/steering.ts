/** C49: turns a drag into orthogonal steps, and finds the squares in reach. */
import type { SquareInReach } from "../../../../rules/ruleset/ruleset.ts";
import { legsOf, type Path } from "../../../../rules/geometry/path.ts";
import { distance, type Point, sideOfLine } from "../../../../rules/geometry/point.ts";
import { isSameSquare, squareAt } from "../../../../rules/geometry/squares.ts";
import { groundAt, isOnTheMap, neighboursOf } from "./ground.ts";
import { hasTimeLeft, isFinished, rateOf, stepsOf } from "./march.ts";
import { planMarch } from "./plan.ts";
import type { Banner, CampaignMap } from "./state.ts";

const MAX_STEPS = 100;
/** Costs in turns: any route beats one through forbidden ground, and straightness only breaks ties. */
const FORBIDDEN_COST = 1000;
const OFF_LINE_COST = 1e-7;

interface Way {
  readonly squares: readonly Point[];
  readonly turns: number;
}

/** The steps for a drag, cut short where the turn ends. */
export function steer(map: CampaignMap, banner: Banner, dragged: Path): Path {
  const corners = dragged.map((point) => squareAt(map.table, point));
  const squares = legsOf(corners).flatMap(([from, to]) => quickestWay(map, banner, from, to));
  const steps = stepsOf(map, banner, squares.slice(0, MAX_STEPS)).filter(
    ({ begins }, index) => index === 0 || hasTimeLeft(begins) || map.settings.enforcement !== "enforce",
  );
  return [banner.at, ...(steps.length > 0 ? steps.map(({ square }) => square) : [banner.at])];
}

/** The quickest route on which every step gets nearer, so that a squad follows a road but makes no detour. */
function quickestWay(
  { table, tables }: CampaignMap,
  banner: Banner,
  from: Point,
  to: Point,
): readonly Point[] {
  const known = new Map<string, Way>();
  const onward = (square: Point): Way => {
    const key = `${square.x},${square.y}`;
    const way = known.get(key) ??
      neighboursOf(square)
        .filter((next) => distance(next, to) < distance(square, to))
        .map((next): Way => {
          const rate = rateOf(tables, banner, groundAt(table, next));
          const cost =
            (rate ? 1 / rate : FORBIDDEN_COST) + OFF_LINE_COST * Math.abs(sideOfLine(from, to, next));
          const rest = onward(next);
          return { squares: [next, ...rest.squares], turns: cost + rest.turns };
        })
        .sort((a, b) => a.turns - b.turns)[0] ?? { squares: [], turns: 0 };
    known.set(key, way);
    return way;
  };
  return onward(from).squares;
}

/** Dijkstra's search outward from the banner's square. */
export function squaresInReach(map: CampaignMap, banner: Banner): SquareInReach[] {
  const start = squareAt(map.table, banner.at);
  const reached: SquareInReach[] = [];
  const waiting: Way[] = [{ squares: [], turns: 0 }];
  const seen = [start];
  for (let way = waiting.shift(); way; way = waiting.sort((a, b) => a.turns - b.turns).shift()) {
    for (const at of neighboursOf(way.squares.at(-1) ?? start)) {
      if (!isOnTheMap(map.table, at) || seen.some((square) => isSameSquare(square, at))) continue;
      seen.push(at);
      const squares = [...way.squares, at];
      const step = stepsOf(map, banner, squares).at(-1);
      if (!step || step.forbidden) continue;
      if (hasTimeLeft(step.ends)) waiting.push({ squares, turns: step.ends });
      if (planMarch(map, banner, [banner.at, ...squares]).objections.length === 0)
        reached.push({ at, wholly: isFinished(step) });
    }
  }
  return reached;
}
