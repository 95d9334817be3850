import { findTurnAction } from "./acting.ts";
import { actorsOf } from "./admission.ts";
import { type BattleEvent, reversalOf } from "./events.ts";
import { figureOf } from "./forces.ts";
import type { Entry, Journal } from "./journal.ts";
import { impossible, type Refusal } from "./refusal.ts";
import { commands, type Sender } from "./sender.ts";

export interface Reversal {
  readonly undoes: number;
  readonly events: readonly BattleEvent[];
}

/** Takes back the last command that still stands. Only the GM's `rewind` goes past dice, turns and other players. */
export function takeBack(journal: Journal, how: "undo" | "rewind", sender: Sender): Reversal | Refusal {
  const [last] = journal.standing();
  if (!last) return impossible("nothingToUndo");
  const [undoes, entry] = last;
  const refusal = how === "undo" ? whyItStands(journal, entry, sender) : undefined;
  if (refusal) return refusal;
  return {
    undoes,
    events: [...reversalOf(entry.events), { type: "told", note: how === "undo" ? "undone" : "rewound" }],
  };
}

function whyItStands(
  { ruleset, battle }: Journal,
  { command, events, by }: Entry,
  sender: Sender,
): Refusal | undefined {
  if (command.type === "begin" || (command.type === "act" && findTurnAction(ruleset, command.action))) {
    return impossible("turnHasPassed");
  }
  if (command.type === "answer" || events.some(({ type }) => type === "rolled"))
    return impossible("diceWereSeen");

  const actors = actorsOf(command);
  const revealed = (event: BattleEvent): boolean =>
    event.type === "change" &&
    event.of === "figure" &&
    event.after.hidden === false &&
    !actors.includes(event.id);
  if (events.some(revealed)) return impossible("enemyWasSeen");

  const isPlay = command.type === "move" || command.type === "act";
  const own = by === sender.id || (isPlay && actors.every((id) => commands(sender, figureOf(battle, id))));
  return own || sender.gm ? undefined : impossible("notYourCommand");
}
