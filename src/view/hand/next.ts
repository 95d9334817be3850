import { type Figure, isOnTable } from "../../rules/battle/figure.ts";
import { commands } from "../../rules/battle/sender.ts";
import type { Hand } from "../hand.ts";

/** The figures that this user could take up now, starting after the selected one. */
export function yetToAct(hand: Hand): Figure[] {
  const { seat } = hand.host;
  if (!seat) return [];
  const { journal, sender } = seat;
  const { battle, ruleset } = journal;
  const due = battle.stage === "playing" ? ruleset.due(battle).sides : undefined;
  const from = battle.figures.findIndex(({ id }) => id === hand.selected[0]) + 1;
  return [...battle.figures.slice(from), ...battle.figures.slice(0, from)].filter(
    (figure) =>
      isOnTable(figure) &&
      hand.sees(figure) &&
      commands(sender, figure) &&
      (!due || (due.includes(figure.side) && ruleset.isReady(battle, figure))),
  );
}
