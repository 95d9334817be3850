/** How many figures a formation would bring to their places, and how many of them could then fire. */
import type { Battle } from "../../../rules/battle/battle.ts";
import type { Figure, FigureId } from "../../../rules/battle/figure.ts";
import { type JudgedMove, previewMoves } from "../../../rules/commands/move.ts";
import { Play } from "../../../rules/commands/play.ts";
import { gap } from "../../../rules/geometry/base.ts";
import type { Posting } from "../../../rules/geometry/formations/assignment.ts";
import { endOf } from "../../../rules/geometry/path.ts";
import { type Cm, within } from "../../../rules/geometry/point.ts";
import type { Ruleset } from "../../../rules/ruleset/ruleset.ts";
import { nearestFirst } from "../../../opponent/uses.ts";
import type { BattleView } from "../../battle-view.ts";
import { allocatedCommand, allocationOfDrag } from "../allocation.ts";
import type { Drag } from "../drop.ts";
import { knownEnemiesOf, pointAhead } from "./layout.ts";
import { isAt } from "./march.ts";

export interface Outcome {
  readonly arriving: ReadonlySet<FigureId>;
  /** How many would move without arriving. */
  readonly setOff: number;
  /** Left out if none of the figures has a weapon that shoots. */
  readonly fire?: Fire;
}

export interface Fire {
  /** Whether a known enemy is in range. If none is, the shots are judged straight ahead. */
  readonly atEnemies: boolean;
  /** Those with a shot from where they would stand. */
  readonly clear: number;
  /** Those of them whom this move, and their own state, leave free to take it in this turn. */
  readonly now: number;
}

/** How far ahead the target stands when no enemy is in range. */
const AHEAD: Cm = 20;

export function outcomeOf(
  view: BattleView,
  figures: readonly Figure[],
  postings: readonly Posting[],
  drag: Drag,
): Outcome {
  const moves = new Map(movesMade(view, drag).map((move) => [move.figure, move]));
  const play = new Play(view.battle);
  const arriving = new Set<FigureId>();
  for (const { figure, place } of postings) {
    const move = moves.get(figure.id);
    if (move) play.put(figure.id, endOf(move.path));
    if (move ?? isAt(figure.at, place)) play.setFigure(figure.id, { facing: place.facing });
    if (isAt(play.figure(figure.id).at, place)) arriving.add(figure.id);
  }
  const placed = figures.map(({ id }) => play.figure(id));
  const fire = fireOf(view.ruleset, play.battle, placed, drag.command.type === "move" ? moves : new Map());
  const setOff = [...moves.keys()].filter((id) => !arriving.has(id)).length;
  return { arriving, setOff, ...(fire && { fire }) };
}

/** If there are too few orders, only the figures that get them by default go. */
function movesMade(view: BattleView, drag: Drag): readonly JudgedMove[] {
  const allocation = allocationOfDrag(view, drag);
  const command = allocation && allocatedCommand(allocation);
  return command?.type === "move"
    ? previewMoves(view.ruleset, view.battle, command).filter(({ refusal }) => !refusal)
    : drag.moves;
}

function fireOf(
  { firing }: Ruleset,
  battle: Battle,
  figures: readonly Figure[],
  moves: ReadonlyMap<FigureId, JudgedMove>,
): Fire | undefined {
  if (!firing) return undefined;
  const enemies = new Map<string, Figure[]>();
  const shooters = figures.flatMap((figure) => {
    const range = firing.range(battle, figure);
    if (range === 0) return [];
    const known = enemies.get(figure.side) ?? knownEnemiesOf(battle, figure);
    enemies.set(figure.side, known);
    return { figure, range, inRange: known.filter((enemy) => within(gap(figure, enemy), range)) };
  });
  if (shooters.length === 0) return undefined;

  const atEnemies = shooters.some(({ inRange }) => inRange.length > 0);
  const clear = shooters.filter(({ figure, range, inRange }) =>
    (atEnemies ? nearestFirst(figure, inRange) : [targetAhead(battle, figure, range)]).some((target) =>
      firing.hasShotAt(battle, figure, target),
    ),
  );
  const now = clear.filter(({ figure }) => firing.mayShootAfter(battle, figure, moves.get(figure.id)));
  return { atEnemies, clear: clear.length, now: now.length };
}

function targetAhead({ conditions }: Battle, figure: Figure, range: Cm): Figure {
  const at = pointAhead(figure.at, figure.facing, Math.min(AHEAD, range, conditions.sight ?? Infinity));
  return { ...figure, id: "", at, base: figure.ownBase, hidden: false, seenBy: null };
}
