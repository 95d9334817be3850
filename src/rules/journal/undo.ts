import { deepEqual } from "fast-equals";
import { figureOf, squadOf } from "../battle/forces.ts";
import { findTurnAction } from "../commands/act.ts";
import { actorsOf } from "../commands/admission.ts";
import { carryOut } from "../commands/carry-out.ts";
import type { Command } from "../commands/command.ts";
import { Play } from "../commands/play.ts";
import { impossible, type Refusal } from "../commands/refusal.ts";
import { commands, type Sender } from "../commands/sender.ts";
import { applyEvents } from "./draft.ts";
import { type BattleEvent, reversalOf } from "./events.ts";
import type { Entry, Journal } from "./journal.ts";

export interface Reversal {
  readonly undoes: number;
  readonly events: readonly BattleEvent[];
}

/** The kinds of later command by other players that do not block an undo. */
const UNDO_MAY_SKIP: readonly Command["type"][] = ["move", "act", "place", "face", "assign"];

export function undoMaySkip({ command }: Entry): boolean {
  return UNDO_MAY_SKIP.includes(command.type);
}

/** Takes back the sender's last command. Only the GM's `rewind` goes past dice and turns. */
export function takeBack(journal: Journal, how: "undo" | "rewind", sender: Sender): Reversal | Refusal {
  const since: Entry[] = [];
  for (const [undoes, entry] of journal.standing()) {
    const refusal = how === "undo" ? whyNotUndoable(journal, entry) : undefined;
    if (refusal) return refusal;
    if (isOwn(journal, entry, sender) && !(how === "undo" && isComputers(journal, entry))) {
      if (!areUnaffectedBy(journal, entry, since)) return impossible("othersBuiltOnIt");
      const note = how === "undo" ? "undone" : "rewound";
      return { undoes, events: [...reversalOf(entry.events), { type: "told", note }] };
    }
    if (!undoMaySkip(entry)) return impossible("notYourCommand");
    since.unshift(entry);
  }
  return impossible("nothingToUndo");
}

function isOwn({ battle }: Journal, { command, by }: Entry, sender: Sender): boolean {
  if (sender.gm || by === sender.id) return true;
  const actors = command.type === "move" || command.type === "act" ? actorsOf(command) : [];
  return actors.length > 0 && actors.every((id) => commands(sender, figureOf(battle, id)));
}

/** Returns true for a command of the computer's. Those are sent as the GM, but the GM's undo skips them. */
function isComputers({ battle }: Journal, { command }: Entry): boolean {
  const actors = command.type === "move" || command.type === "act" ? actorsOf(command) : [];
  return actors.some((id) => squadOf(battle, figureOf(battle, id).squad).computer);
}

function whyNotUndoable({ ruleset }: Journal, { command, events }: Entry): Refusal | undefined {
  if (command.type === "begin" || (command.type === "act" && findTurnAction(ruleset, command.action))) {
    return impossible("turnHasPassed");
  }
  if (
    command.type !== "edit" &&
    events.some((event) => event.type === "told" && event.note === "eventHappens")
  )
    return impossible("eventHappened");
  if (command.type === "answer" || events.some(({ type }) => type === "rolled"))
    return impossible("diceWereSeen");

  const actors = actorsOf(command);
  const revealed = (event: BattleEvent): boolean =>
    event.type === "change" &&
    event.of === "figure" &&
    event.after.hidden === false &&
    !actors.includes(event.id);
  return events.some(revealed) ? impossible("enemyWasSeen") : undefined;
}

/** Whether the later entries would have been allowed, and come out just the same, had this one never been. */
function areUnaffectedBy({ ruleset, battle }: Journal, entry: Entry, later: readonly Entry[]): boolean {
  if (later.length === 0) return true;
  let without = applyEvents(battle, reversalOf([entry, ...later].flatMap(({ events }) => events)));
  for (const { command, events } of later) {
    const play = new Play(without, ruleset);
    // A refusal, or a call for dice or an answer, is something that did not happen the first time.
    if (carryOut(ruleset, play, command, false).next().value || !deepEqual(play.events, events)) return false;
    without = play.battle;
  }
  return deepEqual(without, applyEvents(battle, reversalOf(entry.events)));
}
