import type { Battle } from "../battle/battle.ts";
import { type Figure, isFighter, type SideId } from "../battle/figure.ts";
import { areAllied, figuresWithin } from "../battle/forces.ts";
import { foul, type Refusal } from "../commands/refusal.ts";
import { isCutOff } from "./holding.ts";
import type { Thing, WithThings } from "./thing.ts";

/** False for a figure that is stunned, fleeing, fighting or otherwise unable to handle a thing. */
export type HasHandsFree<R extends WithThings> = (battle: Battle<R>, figure: Figure<R>) => boolean;

/** The fighters of a side and its allies that are within reach of a thing, and able to handle it. */
export function crewAtHand<R extends WithThings>(
  battle: Battle<R>,
  thing: Thing,
  side: SideId,
  hasHandsFree: HasHandsFree<R>,
): Figure<R>[] {
  return figuresWithin(battle, { ...thing, id: "" }, battle.tables.things.reach).filter(
    (figure) =>
      isFighter(figure) &&
      areAllied(battle, side, figure.side) &&
      !isCutOff(battle.table, figure, thing) &&
      hasHandsFree(battle, figure),
  );
}

export function* lacksCrew<R extends WithThings>(
  battle: Battle<R>,
  { side }: Figure,
  thing: Thing,
  hasHandsFree: HasHandsFree<R>,
): Iterable<Refusal> {
  const { reach, kinds } = battle.tables.things;
  const { crew } = kinds[thing.kind];
  if (crewAtHand(battle, thing, side, hasHandsFree).length < crew)
    yield foul("lacksCrew", { thing: thing.name, crew, reach });
}
