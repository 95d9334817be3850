/** C17: getting on and off a horse or an elephant, each of which takes the move. */
import type { FigureKind } from "../../../../rules/battle/figure.ts";
import { bearerOf, enemiesInContact, joinedTo } from "../../../../rules/battle/forces.ts";
import { foul, impossible, type Refusal } from "../../../../rules/commands/refusal.ts";
import { moveAlong } from "../../../../rules/things/carrying.ts";
import { canFight, movesByItself, horseOf, isAboard, isMounted, isOnFoot } from "../status.ts";
import {
  about,
  appear,
  type ColonialUse,
  orderedAction,
  heldInMelee,
  spendMove,
  transfer,
  lacksWholeMove,
} from "../action.ts";
import type { ColonialBattle, ColonialFigure, ColonialPlay } from "../state.ts";
import { animalsNear, freeOfKeepers, cannotTakeAnimal } from "./leading.ts";
import { placeBeside, setDown, unseat } from "./dismounting.ts";

function hasSeat(battle: ColonialBattle, animal: ColonialFigure, kind: FigureKind): boolean {
  return animal.kind === kind && joinedTo(battle, animal).length < animal.profile.seats;
}

function hasSeatNearby(battle: ColonialBattle, figure: ColonialFigure, kind: FigureKind): boolean {
  return (
    animalsNear(battle, figure).some((animal) => hasSeat(battle, animal, kind)) && isOnFoot(battle, figure)
  );
}

function* cannotGetOn(
  battle: ColonialBattle,
  { figure, target }: ColonialUse,
  kind: FigureKind,
): Iterable<Refusal> {
  yield* heldInMelee(battle, figure);
  yield* lacksWholeMove(battle, figure);
  if (figure.condition.prone) yield foul("mustStandUp", about(figure));
  if (!target) return;
  if (!hasSeat(battle, target, kind)) yield impossible("noSeat", about(target));
  yield* cannotTakeAnimal(battle, figure, target);
  yield* heldInMelee(battle, target);
  // A rider on this horse would be in a melee that nobody was ordered into.
  if (
    !movesByItself(battle, target) &&
    enemiesInContact(battle, { ...target, side: figure.side }).some((enemy) => canFight(battle, enemy))
  )
    yield foul("enemyAtTheReins", about(target));
}

function getOn(play: ColonialPlay, figure: ColonialFigure, animal: ColonialFigure): void {
  freeOfKeepers(play, animal);
  appear(play, animal.id);
  spendMove(play, figure.id, { leads: null, prone: false, formerPace: "halt" });
  play.tell("mounts", { figure: figure.id, target: animal.id, rule: "C17" });
}

export const mount = orderedAction({
  id: "mount",
  rule: "C17",
  target: "any",
  byDrop: true,
  suits: (battle, figure) => hasSeatNearby(battle, figure, "mount"),
  objections: (battle, use) => cannotGetOn(battle, use, "mount"),
  perform(play, { figure, target }) {
    if (!target) return undefined;
    getOn(play, figure, target);
    transfer(play, target.id, figure);
    play.setFigure(figure.id, { base: target.base });
    play.setFigure(target.id, { presence: "joined", joinedTo: figure.id });
    moveAlong(play, figure.id, [figure.at, target.at]);
    return undefined;
  },
});

export const board = orderedAction({
  id: "board",
  rule: "C32",
  target: "any",
  byDrop: true,
  suits: (battle, figure) => hasSeatNearby(battle, figure, "elephant"),
  objections: (battle, use) => cannotGetOn(battle, use, "elephant"),
  perform(play, { figure, target }) {
    if (!target) return undefined;
    if (!movesByItself(play.battle, target)) {
      transfer(play, target.id, figure);
      // It stands still while its first rider climbs up.
      play.setCondition(target.id, { acted: true });
    }
    getOn(play, figure, target);
    play.setFigure(figure.id, { presence: "joined", joinedTo: target.id });
    moveAlong(play, target.id, [figure.at, target.at]);
    return undefined;
  },
});

function* cannotGetOff(battle: ColonialBattle, { figure }: ColonialUse): Iterable<Refusal> {
  yield* heldInMelee(battle, figure);
  yield* lacksWholeMove(battle, figure);
  if (!placeBeside(battle, figure, bearerOf(battle, figure))) yield foul("noRoomToGetDown", about(figure));
}

export const dismount = orderedAction({
  id: "dismount",
  rule: "C17",
  suits: isMounted,
  objections: cannotGetOff,
  perform(play, { figure }) {
    const horse = horseOf(play.battle, figure);
    spendMove(play, figure.id);
    unseat(play, figure.id);
    if (horse) play.tell("getsDown", { figure: figure.id, target: horse.id, rule: "C17" });
    return undefined;
  },
});

export const getDown = orderedAction({
  id: "getDown",
  rule: "C32",
  suits: (_battle, figure) => isAboard(figure),
  objections: cannotGetOff,
  perform(play, { figure }) {
    const elephant = bearerOf(play.battle, figure);
    spendMove(play, figure.id);
    setDown(play, figure.id, elephant);
    play.tell("getsDown", { figure: figure.id, target: elephant.id, rule: "C32" });
    return undefined;
  },
});
