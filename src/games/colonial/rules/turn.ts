/** C1, C2: the players' moves, and what happens as each begins and ends. */
import { isInPlay, type SideId } from "../../../rules/battle/figure.ts";
import type { Procedure } from "../../../rules/dice/procedure.ts";
import type { TurnAction } from "../../../rules/ruleset/ruleset.ts";
import { checkForEnd, nextRound, openPhase } from "../../../rules/scenario/round.ts";
import { sidesStanding } from "../../../rules/victory/victory.ts";
import { followKeepers, releaseDistantAnimals } from "./animals/leading.ts";
import { stampede } from "./animals/stampede.ts";
import { spotHidden } from "./hiding/spotting.ts";
import { fightMelees } from "./melee/fight.ts";
import { flee } from "./morale/flight.ts";
import { testFrights, testRecovery } from "./morale/reactions.ts";
import { carryOn } from "./movement/momentum.ts";
import { rollOrders } from "./squads/orders.ts";
import type { Colonial, ColonialBattle, ColonialFigure, ColonialPlay } from "./state.ts";
import { hasTheMove, isStunned } from "./status.ts";

export const endMove: TurnAction<Colonial> = {
  id: "endMove",
  rule: "C1",
  suits: ({ stage }) => stage === "playing",
  *perform(play) {
    for (const { id } of movers(play.battle)) yield* carryOn(play, id);
    yield* fightMelees(play);
    yield* testFrights(play);
    for (const figure of movers(play.battle)) yield* closeMove(play, figure);
    releaseDistantAnimals(play);
    if (!(yield* checkForEnd(play))) return;
    const next = nextToMove(play.battle, play.battle.turn.sides);
    if (next) yield* beginMove(play, next);
    else if (yield* nextRound(play)) yield* beginRound(play);
  },
};

export function* beginRound(play: ColonialPlay): Procedure {
  yield* beginMove(play, nextToMove(play.battle, []) ?? []);
}

/** Runs after every command: panic tests, led animals and spotting. */
export function* settle(play: ColonialPlay): Procedure {
  yield* testFrights(play);
  followKeepers(play);
  spotHidden(play);
}

/** Sides move in the battle's order, and allies who share a move take it in the place of the first of them. */
function nextToMove(battle: ColonialBattle, last: readonly SideId[]): SideId[] | undefined {
  const { sides, tables } = battle;
  const moves = new Map<string, SideId[]>();
  for (const { id, team } of sides) {
    const move = tables.turn.alliesShareMove ? team : id;
    moves.set(move, [...(moves.get(move) ?? []), id]);
  }
  const order = [...moves.values()];
  const standing = new Set(sidesStanding(battle).map(({ id }) => id));
  return order
    .slice(order.findIndex((move) => move.some((id) => last.includes(id))) + 1)
    .map((move) => move.filter((id) => standing.has(id)))
    .find((move) => move.length > 0);
}

function movers(battle: ColonialBattle): ColonialFigure[] {
  return battle.figures.filter((figure) => hasTheMove(battle, figure) && isInPlay(figure));
}

function* beginMove(play: ColonialPlay, sides: readonly SideId[]): Procedure {
  // C4: unspent orders are lost.
  play.setTurn({ sides, orders: {} });
  play.tell("moveBegins", {
    values: { round: play.battle.round, sides: sides.map((side) => ({ side })) },
    rule: "C1",
  });
  if (!(yield* openPhase(play))) return;
  for (const figure of movers(play.battle)) {
    const { pace, nerve } = figure.condition;
    const wholeMove = isStunned(figure) || nerve !== "steady";
    play.setCondition(figure.id, { stride: null, acted: false, did: [], formerPace: pace, wholeMove });
  }
  for (const { id } of movers(play.battle)) {
    const figure = play.figure(id);
    if (figure.condition.nerve !== "fleeing" || isStunned(figure) || !isInPlay(figure)) continue;
    if (figure.kind === "elephant") yield* stampede(play, id);
    else flee(play, id);
  }
  yield* testFrights(play);
  for (const squad of play.battle.squads) if (sides.includes(squad.side)) yield* rollOrders(play, squad);
}

function* closeMove(play: ColonialPlay, { id, condition }: ColonialFigure): Procedure {
  const { stride, did, wholeMove, stunned, nerve } = condition;
  if (!stride) play.setCondition(id, { pace: "halt" });
  // C27: a move without a reload roll loses the points.
  if (!did.includes("reload")) play.setCondition(id, { reloadPoints: 0 });
  if (!wholeMove) return;
  if (stunned > 0) play.setCondition(id, { stunned: stunned - 1 });
  else if (nerve !== "steady") yield* testRecovery(play, id);
  if (stunned === 1) play.tell("comesRound", { figure: id, rule: "C30" });
}
