import type { Battle } from "./battle.ts";
import { type Figure, isInPlay } from "./figure.ts";
import { isHiddenFrom } from "./forces.ts";
import { hiddenIn } from "./roster.ts";
import type { Shapes } from "./shapes.ts";

/** The battle without the enemies hidden from a figure, so that no plan, refusal or forecast gives one away. */
export function asKnownTo<R extends Shapes>(battle: Battle<R>, viewer: Figure): Battle<R> {
  const isUnseen = (other: Figure): boolean => isHiddenFrom(battle, viewer, other) && isInPlay(other);
  if (!hiddenIn(battle.figures).some(isUnseen)) return battle;
  return {
    ...battle,
    figures: battle.figures.map((other) => (isUnseen(other) ? { ...other, presence: "gone" } : other)),
  };
}
