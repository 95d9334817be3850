import type { Battle } from "../battle/battle.ts";
import { isOnTable } from "../battle/figure.ts";
import { figureOf } from "../battle/forces.ts";
import type { Procedure } from "../dice/procedure.ts";
import { distance } from "../geometry/point.ts";
import type { MovePlan, Ruleset } from "../ruleset/ruleset.ts";
import { moveAlong } from "../things/carrying.ts";
import type { CommandOf } from "./command.ts";
import { tellLeftOut, tellWaived } from "./notes.ts";
import { Play } from "./play.ts";
import { foul, impossible, type Refusal, type Verdict, verdictOn } from "./refusal.ts";

type Move = CommandOf<"move">["moves"][number];

export type JudgedMove = MovePlan & Verdict;

export function judgeMove(
  ruleset: Ruleset,
  battle: Battle,
  { figure: id, through }: Move,
  gait?: string,
): JudgedMove {
  const figure = figureOf(battle, id);
  const plan = ruleset.movement.plan(battle, figure, [figure.at, ...through], gait);
  const { path, used, allowance, difficult, contacts, objections } = plan;
  const { refusal, waived } = verdictOn(
    isOnTable(figure) ? objections : [impossible("notOnTheTable", { figure: { figure: id } })],
    battle.settings,
  );
  // Spreading `plan` here would cost a fifth of the whole check.
  return {
    figure: id,
    path,
    gait: plan.gait,
    used,
    allowance,
    difficult,
    contacts,
    objections,
    refusal,
    waived,
  };
}

/**
 * Returns a group's moves in an order in which they can be made, since one figure may have to wait for
 * another to make room. Each is judged on the battle as it then is. Those that never can go come last.
 */
function* inTurn(ruleset: Ruleset, play: Play, { moves, gait }: CommandOf<"move">): Iterable<JudgedMove> {
  const single =
    moves.length > 1 &&
    ruleset.movement.isOneByOne?.(play.battle) &&
    verdictOn([foul("oneByOne")], play.battle.settings);
  if (single && single.refusal) {
    for (const move of moves) yield { ...judgeMove(ruleset, play.battle, move, gait), ...single };
    return;
  }
  let waiting = moves;
  for (let before = Infinity; waiting.length < before;) {
    before = waiting.length;
    const blocked: Move[] = [];
    for (const move of waiting) {
      const judged = judgeMove(ruleset, play.battle, move, gait);
      if (judged.objections.length > 0 || judged.refusal) blocked.push(move);
      else yield judged;
    }
    waiting = blocked;
  }
  for (const move of waiting) yield judgeMove(ruleset, play.battle, move, gait);
}

/** The result of each figure's move, assuming that every roll succeeds. */
export function previewMoves(ruleset: Ruleset, battle: Battle, command: CommandOf<"move">): JudgedMove[] {
  const play = new Play(battle);
  const preview: JudgedMove[] = [];
  for (const judged of inTurn(ruleset, play, withoutTurns(battle, command))) {
    preview.push(judged);
    if (!judged.refusal && preview.length < command.moves.length) moveAlong(play, judged.figure, judged.path);
  }
  return preview;
}

/** Moves every figure that can go. The command is refused only if none can. */
export function* makeMoves(
  ruleset: Ruleset,
  play: Play,
  command: CommandOf<"move">,
): Procedure<Refusal | undefined> {
  const leftOut = new Map<string, Refusal>();
  const going = withoutTurns(play.battle, command);
  for (const judged of inTurn(ruleset, play, going)) {
    if (judged.refusal) {
      leftOut.set(judged.figure, judged.refusal);
    } else {
      tellWaived(play, judged.waived);
      yield* ruleset.movement.perform(play, judged);
    }
  }
  for (const { figure, facing } of command.moves)
    if (facing !== undefined && !leftOut.has(figure)) play.setFigure(figure, { facing });
  return tellLeftOut(play, leftOut, going.moves.length);
}

/** A figure that is given a facing and its own place only turns, which is no move. */
function withoutTurns(battle: Battle, command: CommandOf<"move">): CommandOf<"move"> {
  const onlyTurns = ({ figure, through, facing }: Move): boolean =>
    facing !== undefined && through.every((point) => distance(point, figureOf(battle, figure).at) === 0);
  return { ...command, moves: command.moves.filter((move) => !onlyTurns(move)) };
}
