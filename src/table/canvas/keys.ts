import { isOnTable } from "../../rules/battle/figure.ts";
import type { Point } from "../../rules/geometry/point.ts";
import type { Hand } from "../../view/hand.ts";
import { Tape } from "../../view/hand/tape.ts";
import type { Carry } from "./carry.ts";

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The keyboard, wherever the focus is but in a field or a window. */
export function listenToKeys(hand: Hand, carry: Carry): void {
  document.addEventListener("keydown", (event) => {
    if ((event.target as Element).closest("input, textarea, select, dialog")) return;
    const meaning = meaningOf(event, hand, carry);
    if (!meaning) return;
    event.preventDefault();
    meaning();
  });
}

function meaningOf(
  { key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent,
  hand: Hand,
  carry: Carry,
): (() => unknown) | undefined {
  if (ctrlKey || metaKey || altKey)
    return key.toLowerCase() === "z" && !altKey && !carry.active ? () => hand.undo() : undefined;
  const [figure] = hand.figures.filter(isOnTable);
  const arrow = ARROWS[key];
  if (arrow && figure) {
    return () => {
      if (!carry.active) carry.lift(figure);
      const length = shiftKey ? 0.25 : 1;
      carry.moveBy({ x: carry.shift.x + arrow.x * length, y: carry.shift.y + arrow.y * length });
    };
  }
  const meanings: Record<string, () => unknown> = carry.active
    ? {
        " ": () => carry.turnCorner(),
        backspace: () => carry.forgetCorner(),
        enter: () => carry.setDown(),
        escape: () => carry.putBack(),
      }
    : {
        escape: () => {
          if (!hand.cancel()) hand.select([]);
        },
        n: () => selectNext(hand),
        t: () => hand.use(hand.tool?.id === "tape" ? undefined : new Tape(hand)),
        r: () =>
          figure &&
          hand.send({
            type: "face",
            figures: hand.selected,
            facing: (figure.facing + (shiftKey ? 315 : 45)) % 360,
          }),
      };
  return meanings[key.toLowerCase()];
}

function selectNext(hand: Hand): void {
  const journal = hand.host.seat?.journal;
  if (!journal) return;
  const { battle, ruleset } = journal;
  const due = battle.stage === "playing" ? ruleset.due(battle).sides : undefined;
  const from = battle.figures.findIndex(({ id }) => id === hand.selected[0]) + 1;
  const next = [...battle.figures.slice(from), ...battle.figures.slice(0, from)].find(
    (figure) =>
      isOnTable(figure) &&
      hand.sees(figure) &&
      (!due || (due.includes(figure.side) && ruleset.isReady(battle, figure))),
  );
  if (!next) return;
  hand.select([next.id]);
  hand.host.lookAt(next.at);
}
