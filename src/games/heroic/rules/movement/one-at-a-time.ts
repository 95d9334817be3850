/** H3: figures move one at a time. A group that is dragged together counts as one. */
import { squadOf } from "../../../../rules/battle/forces.ts";
import type { HeroicFigure, HeroicPlay } from "../state.ts";

/**
 * Starting to move a figure ends the moves of earlier ones, except those moved with it. Each player on a side is
 * tracked separately.
 */
export function endEarlierMoves(play: HeroicPlay): void {
  const { battle } = play;
  const begun = figuresThatChanged(play, "start");
  const [fresh] = begun;
  const { oneAtATime, strict } = battle.tables.movement;
  if (!fresh?.condition.start || !(oneAtATime || strict)) return;

  const inHand = new Set(strict ? begun.slice(-1) : [...begun, ...figuresThatChanged(play, "moved")]);
  const playerOf = ({ squad }: HeroicFigure): string | null => squadOf(battle, squad).player;
  for (const other of battle.figures) {
    const { start, stopped } = other.condition;
    if (start === null || stopped || other.side !== fresh.side || inHand.has(other)) continue;
    if (playerOf(other) === playerOf(fresh)) play.setCondition(other.id, { stopped: true });
  }
}

/** The figures whose condition has had this field set by the current command. */
function figuresThatChanged(play: HeroicPlay, field: "start" | "moved"): HeroicFigure[] {
  return play.events.flatMap((event) =>
    event.type === "change" && event.of === "condition" && field in event.after ? play.figure(event.id) : [],
  );
}
