/** Animals that are dragged or led: taking them, and how they follow. C16 says how many an elephant needs. */
import { type FigureId, isFighter, isOnTable } from "../../../../rules/battle/figure.ts";
import { areEnemies, figuresWithin, findFigure } from "../../../../rules/battle/forces.ts";
import { foul, impossible, type Refusal } from "../../../../rules/commands/refusal.ts";
import { gap, wallsBetween } from "../../../../rules/geometry/base.ts";
import { within } from "../../../../rules/geometry/point.ts";
import { findRoute } from "../../../../rules/geometry/route.ts";
import { placesInContact } from "../../../../rules/geometry/snap.ts";
import { stopsFigures } from "../../../../rules/geometry/terrain.ts";
import { about, appear, heldInMelee, orderedAction, transfer } from "../action.ts";
import { canHalt } from "../movement/gaits.ts";
import { strideAfter } from "../movement/plan.ts";
import { goesAnywhere, legalPrefix, obstaclesTo, slide } from "../movement/slide.ts";
import type { ColonialBattle, ColonialFigure, ColonialPlay } from "../state.ts";
import { crewOf, hasTheMove, isMounted, keepersNeeded, keepersOf, movesByItself } from "../status.ts";

/** The animals on the table that are within one walking move of a figure. */
export function animalsNear(battle: ColonialBattle, figure: ColonialFigure): ColonialFigure[] {
  if (!isFighter(figure) || !isOnTable(figure)) return [];
  const range = battle.tables.movement.rates[figure.profile.troops].walk.normal;
  return figuresWithin(battle, figure, range).filter((other) => !isFighter(other) && !other.hidden);
}

/** Why a figure cannot take an animal. Anyone within reach may take one that no enemy rides or leads. */
export function* cannotTakeAnimal(
  battle: ColonialBattle,
  figure: ColonialFigure,
  animal: ColonialFigure,
): Iterable<Refusal> {
  if (isFighter(animal) || !isOnTable(animal)) yield impossible("notAnAnimal", about(animal));
  const { reach } = battle.tables.animals;
  const apart = gap(figure, animal);
  if (!within(apart, reach)) yield foul("animalTooFar", { ...about(animal), gap: apart, reach });
  if (wallsBetween(battle.table, figure.at, animal.at).some(stopsFigures)) yield foul("wallInTheWay");

  const keeper = [...keepersOf(battle, animal), ...crewOf(battle, animal)].find((each) =>
    areEnemies(battle, figure, each),
  );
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
    if (target.kind !== "elephant") freeOfKeepers(play, target);
    appear(play, figure.id);
    appear(play, target.id);
    if (!hasTheMove(play.battle, target)) play.setCondition(target.id, { stride: null });
    transfer(play, target.id, figure);
    play.setCondition(figure.id, { leads: target.id });
    play.tell("takesHold", { figure: figure.id, target: target.id, rule: "C16" });
    return undefined;
  },
});

export const letGo = orderedAction({
  id: "letGo",
  rule: "C16",
  suits: (_battle, { condition }) => condition.leads !== null,
  objections: () => [],
  perform(play, { figure }) {
    release(play, figure);
    return undefined;
  },
});

function release(play: ColonialPlay, { id, condition: { leads } }: ColonialFigure): void {
  play.setCondition(id, { leads: null });
  if (leads !== null && findFigure(play.battle, leads))
    play.tell("letsGo", { figure: id, target: leads, rule: "C16" });
}

/** Each led animal that has been left behind comes up to its keeper, as far as its own move allows. */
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
    if (!within(gap(animal, furthest), battle.tables.animals.reach)) follow(play, animal, furthest);
  }
}

function follow(play: ColonialPlay, animal: ColonialFigure, keeper: ColonialFigure): void {
  const { battle } = play;
  const limit = 2 * (gap(animal, keeper) + animal.base + keeper.base);
  const others = obstaclesTo(battle, animal, figuresWithin(battle, animal, limit));
  const route = findRoute({
    table: battle.table,
    mover: animal,
    others,
    goals: placesInContact(animal, keeper),
    limit,
  });
  const path = legalPrefix(battle, animal, route ?? [animal.at, keeper.at], "drag");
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
    const { leads } = keeper.condition;
    if (leads === null) continue;
    const animal = findFigure(battle, leads);
    if (!animal || !isOnTable(animal) || !within(gap(keeper, animal), battle.tables.animals.tether))
      release(play, keeper);
  }
}
