/** H1, H3: a turn is initiative, move, shoot, fight and end. */
import { isOnTable } from "../../../rules/battle/figure.ts";
import type { Procedure } from "../../../rules/dice/procedure.ts";
import type { TurnAction } from "../../../rules/ruleset/ruleset.ts";
import { checkForEnd, nextRound, openPhase } from "../../../rules/scenario/round.ts";
import { mayMove } from "./action.ts";
import { FRESH_TURN } from "./condition.ts";
import { callHeroics } from "./heroes/calls.ts";
import { endHeroicAction, takeNextCall } from "./heroes/heroic-actions.ts";
import { spotHidden } from "./hiding/spotting.ts";
import { rollInitiative } from "./initiative.ts";
import { mayCast } from "./magic/cast.ts";
import { spellsKeptUp } from "./magic/spells.ts";
import { partFoes } from "./melee/backing-away.ts";
import { splitAgain, splitCombats } from "./melee/combats.ts";
import { judgeBreaking, testCourage } from "./morale/breaking.ts";
import { endEarlierMoves } from "./movement/one-at-a-time.ts";
import { activity, activeFigures, isActive } from "./sides.ts";
import type { Heroic, HeroicBattle, HeroicFigure, HeroicPlay } from "./state.ts";
import { isEngaged } from "./status.ts";
import { mayShoot } from "./things.ts";
import type { Phase } from "./turn-state.ts";
import { reviveRestored } from "./wounds/casualties.ts";

/** The turn's events come before all else, since they may change who is seen, and who is on the table. */
export function* beginTurn(play: HeroicPlay): Procedure {
  if (!(yield* enterPhase(play, "move"))) return;
  spotHidden(play);
  judgeBreaking(play);
  yield* rollInitiative(play);
  yield* callHeroics(play);
}

/** Returns true unless one of the phase's events ends the battle. */
function* enterPhase(play: HeroicPlay, phase: Phase): Procedure<boolean> {
  const pairs = phase === "fight" ? splitCombats(play.battle, []) : [];
  play.setTurn({ phase, step: "heroic", heroic: null, calls: [], picker: null, pairs });
  return yield* openPhase(play);
}

/** Goes on until somebody has something to decide. */
export function* settle(play: HeroicPlay): Procedure {
  reviveRestored(play);
  endEarlierMoves(play);
  while (yield* checkForEnd(play)) {
    spotHidden(play);
    const { phase, pairs } = play.battle.turn;
    if (phase === "fight") play.setTurn({ pairs: splitAgain(play.battle, pairs, play.changedFigures()) });
    if (awaitsPlayer(play.battle)) return;
    yield* moveOn(play);
  }
}

/** Searches from the end, since players and the computer tend to move the first figures first. */
function anyActive(battle: HeroicBattle, can: (figure: HeroicFigure) => boolean): boolean {
  return (
    battle.figures.findLast((figure) => isOnTable(figure) && isActive(battle, figure) && can(figure)) !==
    undefined
  );
}

function awaitsPlayer(battle: HeroicBattle): boolean {
  const { step, heroic, pairs } = battle.turn;
  if (step === "heroic" && !heroic) return false;
  switch (activity(battle)) {
    case "move":
      // With everyone in reserve, turns could otherwise follow each other without end.
      return (
        anyActive(battle, (figure) => mayMove(battle, figure) || mayCast(battle, figure)) ||
        !battle.figures.some(isOnTable)
      );
    case "shoot":
      return anyActive(battle, (figure) => mayShoot(battle, figure));
    case "fight":
      return pairs.length > 0;
  }
}

/** H3: heroic actions, then the side with the initiative, then the other. The fight phase has only one step for both sides. */
function* moveOn(play: HeroicPlay): Procedure {
  const { phase, step, heroic, calls } = play.battle.turn;
  if (heroic) endHeroicAction(play);
  else if (calls.length > 0) yield* takeNextCall(play);
  else if (step === "heroic") beginStep(play, "first");
  else if (phase === "fight") yield* endTurn(play);
  else yield* endStep(play);
}

function beginStep(play: HeroicPlay, step: "first" | "second"): void {
  play.setTurn({ step });
  for (const { id, condition } of play.battle.figures)
    if (condition.pushedFrom) play.setCondition(id, { pushedFrom: null });
}

/** H35: those of a broken side that never moved test now, so that none escapes by standing still. */
function* endStep(play: HeroicPlay): Procedure {
  const { phase, step } = play.battle.turn;
  yield* testCourage(play, activeFigures(play.battle));
  if (!(yield* checkForEnd(play))) return;
  if (step === "first") beginStep(play, "second");
  else if (yield* enterPhase(play, phase === "move" ? "shoot" : "fight")) yield* callHeroics(play);
}

function* endTurn(play: HeroicPlay): Procedure {
  partFoes(play);
  const { battle } = play;
  for (const figure of battle.figures) {
    const assaulting = figure.condition.assaulting && isEngaged(battle, figure);
    play.setCondition(figure.id, { ...FRESH_TURN, assaulting, spells: spellsKeptUp(battle, figure) });
  }
  if (yield* nextRound(play)) yield* beginTurn(play);
}

export const finishMoving: TurnAction<Heroic> = {
  id: "finishMoving",
  rule: "H3",
  suits: (battle) => activity(battle) === "move",
  perform: moveOn,
};

export const finishShooting: TurnAction<Heroic> = {
  id: "finishShooting",
  rule: "H3",
  suits: (battle) => activity(battle) === "shoot",
  perform: moveOn,
};
