/** What harm does to a figure and to those around it: C25, C30-C32. */
import { type FigureId, isInPlay, isOnTable } from "../../../../rules/battle/figure.ts";
import { bearerOf } from "../../../../rules/battle/forces.ts";
import { setOnFoot } from "../../../../rules/battle/shared-base.ts";
import type { Bonus } from "../../../../rules/dice/bonus.ts";
import { DICE } from "../../../../rules/dice/die.ts";
import type { Modifier } from "../../../../rules/dice/modifier.ts";
import { asTotal, type Procedure, roll } from "../../../../rules/dice/procedure.ts";
import type { Point } from "../../../../rules/geometry/point.ts";
import { appear } from "../action.ts";
import { setDown, unseat } from "../animals/dismounting.ts";
import { frighten, frightenFollowers, frightenMates, lose } from "../morale/causes.ts";
import type { ColonialBattle, ColonialFigure, ColonialPlay } from "../state.ts";
import { crewOf, horseOf } from "../status.ts";
import { type Harm, strike, type Victim } from "./wound.ts";

export function victimOf(battle: ColonialBattle, figure: ColonialFigure): Victim {
  const horse = horseOf(battle, figure);
  return {
    id: figure.id,
    body: ({ figure: "person", leader: "person", mount: "animal", elephant: "elephant" } as const)[
      figure.kind
    ],
    wounds: figure.condition.wounds,
    horse: horse && victimOf(battle, horse),
    crew: crewOf(battle, figure).map((member) => victimOf(battle, member)),
  };
}

/** A hit that needs no roll to land. `from` is where it came from. */
export function* takeHit(
  play: ColonialPlay,
  id: FigureId,
  modifiers: readonly Modifier[],
  from: Point,
  bonus?: Bonus,
): Procedure {
  const { battle } = play;
  const target = play.figure(id);
  if (isInPlay(target))
    yield* applyHarm(play, yield* strike(victimOf(battle, target), modifiers, battle.tables, bonus), from);
}

function* applyHarm(play: ColonialPlay, { victim, wound }: Harm, from: Point): Procedure {
  appear(play, victim);
  const figure = play.figure(victim);
  if (wound === "animalFalls") fellAnimal(play, figure);
  else if (wound === "killed") kill(play, figure, from);
  else if (wound === "serious") yield* woundSeriously(play, figure, from);
  else if (wound === "light") frighten(play, [figure], "lightWound", from);
}

/** C25: a horse that falls is out of play, and its rider is prone where it stood. */
function fellAnimal(play: ColonialPlay, animal: ColonialFigure): void {
  const rider = bearerOf(play.battle, animal);
  play.setFigure(animal.id, { presence: "casualty", joinedTo: null });
  if (rider === animal) {
    play.tell("animalFalls", { figure: animal.id, rule: "C25" });
    return;
  }
  setOnFoot(play, rider.id);
  play.setCondition(rider.id, { prone: true, acted: true, pace: "halt", formerPace: "halt" });
  play.tell("horseFalls", { figure: rider.id, rule: "C25" });
}

function kill(play: ColonialPlay, figure: ColonialFigure, from: Point): void {
  const crew = crewOf(play.battle, figure);
  play.tell("killed", { figure: figure.id, rule: "C29" });
  frightenFollowers(play, figure, from);
  frightenMates(play, figure, from);
  unseat(play, figure.id);
  lose(play, figure.id, "casualty", from);
  // C32: when an elephant dies its crew are prone beside it.
  for (const { id } of crew) {
    setDown(play, id, figure);
    play.setCondition(id, { prone: true, acted: true });
  }
}

/** C30: it falls and is stunned. An elephant is neither (C32), and its crew lie where they ride. */
function* woundSeriously(play: ColonialPlay, figure: ColonialFigure, from: Point): Procedure {
  const { id } = figure;
  play.setCondition(id, { wounds: figure.condition.wounds + 1 });
  if (figure.kind === "elephant") return;

  const die = DICE[play.battle.tables.wounds.stunDie];
  const stunned = yield* roll(die, { reason: "stun", rule: "C30", figure: id, read: asTotal });
  frightenFollowers(play, figure, from);
  unseat(play, id);
  play.setCondition(id, {
    stunned,
    prone: isOnTable(figure),
    acted: true,
    wholeMove: false,
    pace: "halt",
    reloadPoints: 0,
    leads: null,
  });
  play.tell("stunned", { figure: id, values: { moves: stunned }, rule: "C30" });
}
