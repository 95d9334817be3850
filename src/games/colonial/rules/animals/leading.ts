/** Animals that are dragged or led: taking them, and how they follow. C16 says how many an elephant needs. */
import { type FigureId, isFighter, isOnTable } from "../../../../rules/battle/figure.ts";
import { areEnemies, figuresWithin, findFigure } from "../../../../rules/battle/forces.ts";
import { foul, impossible, type Refusal } from "../../../../rules/commands/refusal.ts";
import { gap, movedTo } from "../../../../rules/geometry/base.ts";
import { obstruction } from "../../../../rules/geometry/passage.ts";
import { endOf, type Path } from "../../../../rules/geometry/path.ts";
import { within } from "../../../../rules/geometry/point.ts";
import { findWay } from "../../../../rules/ways/way.ts";
import { placesInContact } from "../../../../rules/geometry/snap.ts";
import {
  follow,
  type Holding,
  isCutOff,
  isLeftBehind,
  letGo,
  takeUp,
} from "../../../../rules/things/holding.ts";
import type { Place } from "../../../../rules/things/trail.ts";
import { about, appear, heldInMelee, orderedAction, transfer } from "../action.ts";
import { canHalt } from "../movement/gaits.ts";
import { strideAfter } from "../movement/plan.ts";
import { goesAnywhere, legalPrefix, obstaclesTo, slide } from "../movement/slide.ts";
import type { Colonial, ColonialBattle, ColonialFigure, ColonialPlay } from "../state.ts";
import {
  crewOf,
  hasHandsFree,
  hasTheMove,
  isMounted,
  keepersNeeded,
  keepersOf,
  movesByItself,
} from "../status.ts";

const LED_ANIMALS: Holding<Colonial, ColonialFigure> = {
  loadOf: (battle, { condition: { leads } }) => (leads === null ? undefined : findFigure(battle, leads)),
  holdersOf: keepersOf,
  holdersNeeded: keepersNeeded,
  setHeld: (play, { id }, animal, isHeld) => play.setCondition(id, { leads: isHeld ? animal.id : null }),
  tellLetGo: (play, { id }, animal) => play.tell("letsGo", { figure: id, target: animal.id, rule: "C16" }),
  tether: ({ tables }) => tables.animals.tether,
  // C11: its own move is its pace, and `walkTo` keeps it to that.
  limits: () => ({ furthest: Infinity }),
  move: walkTo,
};

/** The animals on the table that are within one walking move of a figure. */
export function animalsNear(battle: ColonialBattle, figure: ColonialFigure): ColonialFigure[] {
  if (!isFighter(figure) || !isOnTable(figure)) return [];
  const range = battle.tables.movement.rates[figure.profile.troops].walk.normal;
  return figuresWithin(battle, figure, range).filter((other) => !isFighter(other) && !other.hidden);
}

/** Why a figure cannot take an animal. Anyone within reach may take one that no enemy rides or is able to keep. */
export function* cannotTakeAnimal(
  battle: ColonialBattle,
  figure: ColonialFigure,
  animal: ColonialFigure,
): Iterable<Refusal> {
  if (isFighter(animal) || !isOnTable(animal)) yield impossible("notAnAnimal", about(animal));
  const { reach } = battle.tables.animals;
  const apart = gap(figure, animal);
  if (!within(apart, reach)) yield foul("animalTooFar", { ...about(animal), gap: apart, reach });
  if (isCutOff(battle.table, figure, animal)) yield foul("wallInTheWay");

  const keepers = keepersOf(battle, animal).filter((each) => hasHandsFree(battle, each));
  const keeper = [...keepers, ...crewOf(battle, animal)].find((each) => areEnemies(battle, figure, each));
  // C19: a hidden keeper is not named.
  if (keeper?.hidden) yield impossible("notAnAnimal", about(animal));
  else if (keeper) yield impossible("animalIsKept", { ...about(animal), other: { figure: keeper.id } });
}

export function freeOfKeepers(play: ColonialPlay, animal: ColonialFigure): void {
  for (const { id } of keepersOf(play.battle, animal)) play.setCondition(id, { leads: null });
}

export const lead = orderedAction({
  id: "lead",
  rule: "C16",
  target: "any",
  byDrop: true,
  suits: (battle, figure) =>
    figure.condition.leads === null &&
    !figure.condition.prone &&
    animalsNear(battle, figure).some((animal) => !movesByItself(battle, animal)),
  *objections(battle, { figure, target }) {
    yield* heldInMelee(battle, figure);
    if (isMounted(battle, figure) && !canHalt(figure)) yield foul("mustHalt", about(figure));
    if (!target) return;
    yield* cannotTakeAnimal(battle, figure, target);
    if (movesByItself(battle, target)) yield impossible("notAnAnimal", about(target));
  },
  perform(play, { figure, target }) {
    if (!target) return undefined;
    appear(play, figure.id);
    appear(play, target.id);
    if (!hasTheMove(play.battle, target)) play.setCondition(target.id, { stride: null });
    transfer(play, target.id, figure);
    takeUp(play, LED_ANIMALS, figure, target);
    play.tell("takesHold", { figure: figure.id, target: target.id, rule: "C16" });
    return undefined;
  },
});

export const letGoOfAnimal = orderedAction({
  id: "letGo",
  rule: "C16",
  suits: (_battle, { condition }) => condition.leads !== null,
  objections: () => [],
  perform(play, { figure }) {
    release(play, figure);
    return undefined;
  },
});

/** Its hands are free even if the animal is no longer in the battle. */
function release(play: ColonialPlay, keeper: ColonialFigure): void {
  letGo(play, LED_ANIMALS, keeper);
  play.setCondition(keeper.id, { leads: null });
}

/** Each led animal that has been left behind comes up. It waits for the end of the command, since it may have several keepers. */
export function followKeepers(play: ColonialPlay): void {
  const led = new Set<FigureId>();
  for (const { condition } of play.battle.figures) if (condition.leads !== null) led.add(condition.leads);
  for (const id of led) {
    const { battle } = play;
    const animal = findFigure(battle, id);
    if (!animal || !isOnTable(animal)) continue;
    const keepers = keepersOf(battle, animal).filter((keeper) => hasTheMove(battle, keeper));
    const [furthest] = keepers.sort((a, b) => gap(animal, b) - gap(animal, a));
    if (!furthest || keepers.length < keepersNeeded(battle, animal)) continue;
    if (!within(gap(animal, furthest), battle.tables.animals.reach))
      follow(play, LED_ANIMALS, furthest, animal, pathTaken(play, furthest));
  }
}

/** The way that a figure has come in this command. */
function pathTaken({ events }: ColonialPlay, { id, at }: ColonialFigure): Path {
  return [
    ...events.flatMap((event) => (event.type === "told" && event.figure === id && event.path) || []),
    at,
  ];
}

/** C20: an animal has a base of its own, so it goes round whatever its keeper's path is too narrow for. */
function walkTo(play: ColonialPlay, animal: ColonialFigure, { trail }: Place, keeper: ColonialFigure): void {
  const { battle } = play;
  const limit = 2 * (gap(animal, keeper) + animal.base + keeper.base);
  const others = obstaclesTo(battle, animal, figuresWithin(battle, animal, limit));
  const request = { table: battle.table, mover: animal, others, limit };
  const comesUp = within(gap(movedTo(animal, endOf(trail)), keeper), battle.tables.animals.reach);
  const isOpen = comesUp && !obstruction({ ...request, path: trail });
  const way = isOpen ? trail : findWay({ ...request, goals: placesInContact(animal, keeper) });
  const path = legalPrefix(battle, animal, way ?? trail, "drag");
  if (!goesAnywhere(path)) return;
  appear(play, animal.id);
  play.setCondition(animal.id, { stride: strideAfter(battle, animal, path, "drag") });
  play.tell("follows", { figure: animal.id, path, rule: "C16" });
  slide(play, animal.id, path);
}

/** A keeper that ends its move too far from its animal has lost hold of it. */
export function releaseDistantAnimals(play: ColonialPlay): void {
  const { battle } = play;
  for (const keeper of battle.figures) {
    if (keeper.condition.leads === null) continue;
    const animal = LED_ANIMALS.loadOf(battle, keeper);
    if (!animal || !isOnTable(animal) || isLeftBehind(battle, LED_ANIMALS, keeper, animal))
      release(play, keeper);
  }
}
