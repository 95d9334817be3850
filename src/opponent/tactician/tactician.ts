import { type Figure, type FigureId, isInPlay } from "../../rules/battle/figure.ts";
import { areEnemies, enemiesOf, figuresWithin, squadOf } from "../../rules/battle/forces.ts";
import type { Command } from "../../rules/commands/command.ts";
import { gap, TOUCH } from "../../rules/geometry/base.ts";
import { lengthOf } from "../../rules/geometry/path.ts";
import { type Phrase, phrase, type Value } from "../../rules/phrase.ts";
import type { FigureAction, Forecast, Use } from "../../rules/ruleset/ruleset.ts";
import { MoveFinder } from "../move-finder.ts";
import { withReason } from "../reasons.ts";
import { computerFiguresOf, type SideView, type Strategy } from "../strategy.ts";
import { type Appraisal, oddsOf, type Tactics } from "../tactics.ts";
import { acting, moving, nearestFirst, usesOf } from "../uses.ts";
import { clearJams, type Waiting } from "./jams.ts";
import { type Move, Moves } from "./moves.ts";
import { Situation } from "./situation.ts";
import { appraisalsOf } from "./things.ts";
import { valuationOf } from "./valuation.ts";

interface Candidate {
  readonly command: Command;
  readonly gain: number;
  /** It is a move that uses all but a little of its gait. */
  readonly isWholeMove?: boolean;
}

/** Limits on one figure's turn, which make sure that it ends. */
const MAX_ACTIONS = 5;
const MAX_REFUSALS = 4;
const WHOLE_MOVE = 0.9;
const FORGETS_ONE_IN = 3;
/** How many of the nearest enemies are tried as targets, and how many legal targets are scored. */
const TARGETS = { tried: 9, weighed: 4 };

/** The opponent's own play: each figure in turn does what gains most, going by the exact odds. */
export const tactician: Strategy = {
  *playTurn(view) {
    const { tactics } = view;
    if (!tactics) return;
    const figures = inOrderOfActing(view, tactics);
    for (const { id } of figures) yield* play(view, tactics, id, freeActions);
    yield* tactics.opening?.(() => valuationOf(view, tactics), figures) ?? [];
    const waiting: Waiting[] = [];
    for (const { id } of figures) {
      const before = view.battle;
      const wait = (each: Waiting): unknown => view.battle === before && waiting.push(each);
      yield* play(view, tactics, id, (situation, hasMoved) => candidates(situation, hasMoved, wait));
    }
    yield* clearJams(view, waiting, (id) => play(view, tactics, id, candidates));
    for (const { id } of tactics.closing ? figures : []) {
      const { valuation, figure, posture } = new Situation(view, tactics, id);
      const command = posture.foresight && isInPlay(figure) && tactics.closing?.(valuation, figure);
      if (command) yield command;
    }
    // A second pass, for figures that reached a thing before the rest of its crew.
    if (view.battle.things.length > 0)
      for (const { id } of figures) yield* play(view, tactics, id, freeActions);
  },

  choose(view, choice) {
    const { tactics } = view;
    return tactics?.choose?.(valuationOf(view, tactics), choice) ?? choice.suggested;
  },

  /** Bids what it needs, and sometimes one more, so that it cannot be outbid for certain. */
  bid: ({ pick }, { suggested, most }) => Math.min(most, suggested + (pick(3) === 0 ? 1 : 0)),
};

/** Those nearest to the enemy have most to gain from orders, and make room for those behind. */
function inOrderOfActing(view: SideView, tactics: Tactics): Figure[] {
  const { battle } = view;
  const figures = computerFiguresOf(view);
  const enemies = figures[0] ? enemiesOf(battle, figures[0]) : [];
  return figures
    .map((figure) => ({
      figure,
      rank: tactics.rank(battle, figure),
      range: enemies.reduce((least, enemy) => Math.min(least, gap(figure, enemy)), Number.MAX_VALUE),
    }))
    .sort((a, b) => a.rank - b.rank || a.range - b.range)
    .map(({ figure }) => figure);
}

/** Plays one figure. If a command is refused, as for a hidden enemy in the way, the next best is tried. */
function* play(
  view: SideView,
  tactics: Tactics,
  id: FigureId,
  think: (situation: Situation, hasMoved: boolean) => Iterable<Candidate>,
): Iterable<Command> {
  let hasMoved = false;
  for (let actions = 0; actions < MAX_ACTIONS; actions++) {
    const situation = new Situation(view, tactics, id);
    if (!isInPlay(situation.figure) || !squadOf(view.battle, situation.figure.squad).computer) return;
    // A beginner forgets a figure now and then.
    if (situation.isBeginner && think !== freeActions && view.pick(FORGETS_ONE_IN) === 0) return;
    let refusals = 0;
    for (const { command, isWholeMove = false } of think(situation, hasMoved)) {
      yield command;
      hasMoved ||= isWholeMove && view.battle !== situation.battle;
      if (view.battle !== situation.battle || ++refusals === MAX_REFUSALS) break;
    }
    if (view.battle === situation.battle) return;
  }
}

function freeActions(situation: Situation): Candidate[] {
  return actions(situation, true);
}

/** All that is worth doing, the best first. `wait` is told if none of it was done, though the figure has a way to go. */
function* candidates(
  situation: Situation,
  hasMoved: boolean,
  wait?: (waiting: Waiting) => void,
): Iterable<Candidate> {
  const { battle, figure, ruleset } = situation;
  yield* freeActions(situation);
  const onTheSpot = actions(situation, false);
  const finder = ruleset.isReady(battle, figure) ? new MoveFinder(ruleset, battle, figure) : undefined;
  if (!finder || finder.furthest < TOUCH) return yield* onTheSpot;

  const moves = new Moves(situation, finder);
  const contacts = moves.intoContact().map((move) => candidateOf(situation, move));
  const door = moves.throughDoor();
  const opening = door ? [candidateFor(situation, door.action, door.use, door.gain)] : [];
  const others = bestFirst([...onTheSpot, ...contacts, ...opening]);
  // The ground that a faster gait would reach was weighed with the rest.
  if (hasMoved) return yield* others;
  for (const move of moves.toBetterGround(others[0]?.gain ?? 0)) yield candidateOf(situation, move);
  yield* others;
  const { waiting } = moves;
  if (waiting) wait?.(waiting);
}

function candidateOf({ ruleset, battle }: Situation, { plan, gain, aim }: Move): Candidate {
  const reason = (): Phrase =>
    phrase(`hint.${aim}`, {
      figure: { figure: plan.figure },
      target: { figure: plan.contacts[0] ?? "" },
      length: lengthOf(plan.path),
      odds: oddsIn(ruleset.movement.forecast(battle, plan)),
    });
  return {
    command: withReason(moving(plan), reason),
    gain,
    isWholeMove: plan.used >= WHOLE_MOVE * plan.allowance,
  };
}

function oddsIn(forecast: Forecast | undefined): Value {
  const [first] = forecast?.odds ?? [];
  return first
    ? phrase("hint.odds", { outcome: phrase(`chance.${first.of}`), chance: { chance: first.chance } })
    : "";
}

function actions(situation: Situation, free: boolean): Candidate[] {
  const { battle, figure, valuation, tactics } = situation;
  const found: Candidate[] = [];
  for (const appraisal of appraisalsOf(situation.ruleset, tactics)) {
    if ((appraisal.free ?? false) !== free) continue;
    const { action } = appraisal;
    // A beginner shoots at the first that it can.
    const isThorough = action.target !== "enemy" || situation.posture.foresight !== undefined;
    const few = isThorough ? Infinity : situation.isBeginner ? 1 : TARGETS.weighed;
    for (const use of usesOf(battle, figure, action, () => targetsOf(situation, appraisal), few)) {
      const gain =
        (action.target === "enemy" ? situation.posture.shots : 1) *
        appraisal.gain(
          valuation,
          use,
          oddsOf(() => action.forecast?.(battle, use)),
        );
      if (gain > 0) found.push(candidateFor(situation, action, use, gain));
    }
  }
  return bestFirst(found);
}

function candidateFor({ battle }: Situation, action: FigureAction, use: Use, gain: number): Candidate {
  const reason = (): Phrase =>
    phrase(use.target ? "hint.actOn" : "hint.act", {
      figure: { figure: use.figure.id },
      action: phrase(`action.${action.id}.name`),
      target: { figure: use.target?.id ?? "" },
      odds: oddsIn(action.forecast?.(battle, use)),
    });
  return { command: withReason(acting(action, use), reason), gain };
}

function targetsOf({ battle, figure }: Situation, appraisal: Appraisal): readonly Figure[] {
  const range = appraisal.range?.(battle, figure) ?? figure.base;
  if (appraisal.action.target !== "enemy") return [figure, ...figuresWithin(battle, figure, range)];
  const enemies = figuresWithin(battle, figure, range).filter((other) => areEnemies(battle, figure, other));
  return nearestFirst(figure, enemies).slice(0, TARGETS.tried);
}

function bestFirst(found: readonly Candidate[]): Candidate[] {
  return found.filter(({ gain }) => gain > 0).sort((a, b) => b.gain - a.gain);
}
