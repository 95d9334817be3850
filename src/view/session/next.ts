import { type Figure, isInPlay, isOnTable } from "../../rules/battle/figure.ts";
import { findFigure } from "../../rules/battle/forces.ts";
import { commands } from "../../rules/commands/sender.ts";
import type { Selection } from "./selection.ts";
import type { Viewer } from "./viewer.ts";
import { viewOf } from "../battle-view.ts";
import { intentOf, type Intent } from "../gestures/intent.ts";

type Selecting = Viewer & { readonly selection: Selection };

/** The figures that this user could take up now, starting after the selected one. */
export function yetToAct(session: Selecting): Figure[] {
  const { seat } = session.host;
  if (!seat) return [];
  const { sender } = seat;
  const { battle, ruleset } = viewOf(session.host, seat);
  const due = battle.stage === "playing" ? ruleset.due(battle).sides : undefined;
  const from = battle.figures.findIndex(({ id }) => id === session.selection.ids[0]) + 1;
  return [...battle.figures.slice(from), ...battle.figures.slice(0, from)].filter(
    (figure) =>
      isOnTable(figure) &&
      commands(sender, figure) &&
      (!due || (due.includes(figure.side) && ruleset.isReady(battle, figure))),
  );
}

/** Whom to select after an attack: the rest of a group, or the next of one figure's squad that could do the same. */
export function nextAfter(session: Selecting, { action, target }: Intent): Figure[] {
  const { battle, selection } = session;
  const { figures } = selection;
  const [done] = figures;
  if (!battle || battle.pending || !done || action.byDrop) return [];
  const waiting = yetToAct(session);
  if (selection.ids.length > 1) return figures.filter((figure) => waiting.includes(figure));
  if (waiting.includes(done)) return [];

  const aim = target && findFigure(battle, target.id);
  const standing = aim && isInPlay(aim) ? aim : undefined;
  const next = waiting.find((figure) => {
    if (figure.squad !== done.squad || !action.suits(battle, figure)) return false;
    return intentOf(battle, [figure], { action, option: undefined }, standing).able[0]?.waived.length === 0;
  });
  return next ? [next] : [];
}
