import type { Battle } from "../battle/battle.ts";
import { type Figure, isFighter, type SideId } from "../battle/figure.ts";
import { areAllied, figuresWithin } from "../battle/forces.ts";
import type { Thing, WithThings } from "./thing.ts";

/** The fighters of a side and its allies that are within reach of a thing. */
export function crewAtHand(battle: Battle<WithThings>, thing: Thing, side: SideId): Figure[] {
  return figuresWithin(battle, thing, battle.tables.things.reach).filter(
    (figure) => isFighter(figure) && areAllied(battle, side, figure.side),
  );
}
