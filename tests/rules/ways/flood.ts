/** A slow flood of short steps, which knows nothing but what the referee says of a path. */
import FlatQueue from "flatqueue";
import { measure } from "../../../src/games/heroic/rules/movement/plan.ts";
import { knownTo } from "../../../src/rules/battle/knowledge.ts";
import { distance } from "../../../src/rules/geometry/point.ts";
import { MoveRange } from "../../../src/rules/ways/move-range.ts";
import { isInRegion } from "../../../src/rules/ways/region.ts";

const STEP = 0.5;
/** Tables are laid out in round numbers. Steps in line with them would fall on the very edge of the legal ground. */
const OFFSET = { x: 0.137, y: 0.291 };
const DIRECTIONS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y);
/** No base may stop astride a barrier, so a step that is refused is tried again at up to this many times its length. */
const LONGEST_STRIDE = 16;

const pointAt = (column, row) => ({ x: column * STEP + OFFSET.x, y: row * STEP + OFFSET.y });

/** The plan of a path that is legal and no charge. The heroic `plan` would first move its end onto what is near. */
function refereeOf(ruleset, battle, figure, gait) {
  const plan = ruleset.id === "heroic" ? measure : ruleset.movement.plan;
  return (path) => {
    const judged = plan(battle, figure, path, gait);
    return judged.objections.length === 0 && judged.contacts.length === 0 ? judged : undefined;
  };
}

/** Each step goes on from where it is, or straight from the last turn. Ways through rough ground are kept apart. */
function flood(judge, start, left) {
  const best = new Map();
  const legal = new Map();
  const queue = new FlatQueue();
  const [column, row] = [Math.round(start.x / STEP), Math.round(start.y / STEP)];
  queue.push({ column, row, path: [start], used: 0, difficult: false }, 0);

  const stepTo = (from, column, row) => {
    const at = pointAt(column, row);
    if (distance(start, at) > left) return true;
    const known = best.get(`${column} ${row} ${from.difficult}`);
    if (known && known.used <= from.used + STEP / 2) return true;
    const straight = from.path.length > 1 ? judge([...from.path.slice(0, -1), at]) : undefined;
    const plans = [straight, straight && !straight.difficult ? undefined : judge([...from.path, at])];
    for (const { path, used, difficult } of plans.filter(Boolean)) {
      const key = `${column} ${row} ${difficult}`;
      if (used > (best.get(key)?.used ?? Infinity) - 0.01) continue;
      best.set(key, { column, row, path, used, difficult, key });
      legal.set(`${column} ${row}`, at);
      queue.push(best.get(key), used);
    }
    return plans.some(Boolean);
  };
  for (let from = queue.pop(); from; from = queue.pop()) {
    if (from.key && best.get(from.key) !== from) continue;
    for (const [across, down] of DIRECTIONS)
      for (let stride = 1; stride <= LONGEST_STRIDE; stride++)
        if (stepTo(from, from.column + across * stride, from.row + down * stride)) break;
  }
  return [...legal.values()];
}

/** How many points the flood finds legal, those of them that the region lacks, and those in it that are refused. */
export function compareWithFlood(ruleset, whole, figure, reach) {
  const battle = knownTo(whole, [figure.side]);
  const judge = refereeOf(ruleset, battle, figure, reach.gait);
  const range = new MoveRange(ruleset.movement, battle, figure, reach);
  const isDrawn = (at) => isInRegion(range.level, at) || isInRegion(range.over, at);
  const legal = flood(judge, figure.at, reach.left);

  const refused = [];
  const span = (middle) =>
    Array.from(
      { length: Math.ceil((2 * reach.left) / STEP) + 4 },
      (_, index) => Math.floor((middle - reach.left) / STEP) - 1 + index,
    );
  const flooded = new Set(legal.map(({ x, y }) => `${x} ${y}`));
  for (const column of span(figure.at.x))
    for (const row of span(figure.at.y)) {
      const at = pointAt(column, row);
      if (flooded.has(`${at.x} ${at.y}`) || !isDrawn(at)) continue;
      const way = range.levelWayTo(at) ?? range.wayOverTo(at);
      if (!way || !judge(way)) refused.push(at);
    }
  return { legal: legal.length, missed: legal.filter((at) => !isDrawn(at)), refused };
}
