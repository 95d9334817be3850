/** Who is in a doorway, and who is found behind a door. */
import type { Battle } from "../battle/battle.ts";
import { type Figure, isOnTable, type SideId } from "../battle/figure.ts";
import { enemiesInContact, figuresAlong } from "../battle/forces.ts";
import { isHiddenFrom } from "../battle/knowledge.ts";
import { reveal } from "../battle/shared-base.ts";
import type { Play } from "../commands/play.ts";
import { impossible, type Refusal } from "../commands/refusal.ts";
import { type Base, TOUCH } from "../geometry/base.ts";
import { within } from "../geometry/point.ts";
import { crossingShare } from "../geometry/segment.ts";
import { standingThings } from "../things/obstacles.ts";
import { holderOf } from "../things/thing.ts";
import { type Door, gapToDoor } from "./door.ts";

function isIn(door: Door, base: Base): boolean {
  return !within(0, gapToDoor(base, door));
}

function figuresBy(battle: Battle, { from, to }: Door): Figure[] {
  return figuresAlong(battle, [from, to], TOUCH).filter(isOnTable);
}

/** The enemies that a figure touches through a doorway. */
function foesThrough(battle: Battle, { from, to }: Door, figure: Figure): Figure[] {
  return enemiesInContact(battle, figure).filter(
    ({ at }) => crossingShare(figure.at, at, from, to) !== undefined,
  );
}

/** What a side knows to be in the way of shutting a door. */
export function* inTheDoorway(battle: Battle, door: Door, side: SideId): Iterable<Refusal> {
  const isKnown = (figure: Figure): boolean => !isHiddenFrom(battle, [side], figure);
  const near = figuresBy(battle, door).filter(isKnown);
  for (const { id } of near.filter((figure) => isIn(door, figure)))
    yield impossible("inTheDoorway", { what: { figure: id } });
  for (const { name } of standingThings(battle, side).filter((thing) => isIn(door, thing)))
    yield impossible("inTheDoorway", { what: name });
  for (const figure of near)
    for (const foe of foesThrough(battle, door, figure).filter(isKnown))
      yield impossible("fightInDoorway", { figure: { figure: figure.id }, target: { figure: foe.id } });
}

/** The figures that are in a doorway, or hold a thing that is. */
export function blockersOf(battle: Battle, door: Door): Figure[] {
  const holders = standingThings(battle).flatMap(
    (thing) => (isIn(door, thing) && holderOf(battle, thing)) || [],
  );
  return [...figuresBy(battle, door).filter((figure) => isIn(door, figure)), ...holders];
}

/** Enemies that a door kept apart are face to face once it is open, so neither stays hidden. */
export function revealThrough(play: Play, door: Door): void {
  const { battle } = play;
  for (const figure of figuresBy(battle, door))
    if (foesThrough(battle, door, figure).length > 0) reveal(play, figure.id, "T2");
}
