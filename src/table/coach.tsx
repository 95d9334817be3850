import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isComputersTurn } from "../opponent/computer-squads.ts";
import { applyEvents } from "../rules/journal/draft.ts";
import { reversalOf } from "../rules/journal/events.ts";
import type { Entry, Journal } from "../rules/journal/journal.ts";
import { remember } from "../view/stores/preferences.ts";
import { awaitedFrom } from "../view/turn-alert.ts";
import { yetToAct } from "../view/session/next.ts";
import { useSession } from "../view/session/context.tsx";
import type { Session } from "../view/session/session.ts";
import { Button } from "../view/ui/button.tsx";

const LESSONS = ["select", "move", "attack", "end"] as const;
type Lesson = (typeof LESSONS)[number];

/** Tells a first-time player what to try next, until each thing has been done once. */
export function Coach(): VNode | null {
  const session = useSession();
  const { words, clientStore } = session.host;
  const isLearnt = (lesson: Lesson): boolean => clientStore.get(`learnt-${lesson}`) === true;
  const learn = (lessons: readonly Lesson[]): void => {
    for (const lesson of lessons)
      if (!isLearnt(lesson)) void remember(session.host, `learnt-${lesson}`, true);
  };
  useLayoutEffect(() => effect(() => learn(lessonsShown(session))), [session]);

  const next = LESSONS.find((lesson) => !isLearnt(lesson) && canTry(session, lesson));
  if (!next) return null;
  return (
    <div class="coach" role="status">
      <b>{words.text("coach.step", { step: LESSONS.indexOf(next) + 1, steps: LESSONS.length })}</b>
      <span>{words.text(`coach.${next}`)}</span>
      <Button name="skipCoach" class="sc-link" onClick={() => learn(LESSONS)}>
        {words.text("coach.skip")}
      </Button>
    </div>
  );
}

/** Those that the player has just shown that they know. */
function lessonsShown({ seat, selection }: Session): Lesson[] {
  const last = seat?.journal.entries.at(-1);
  const isOwn = last && last.by === seat?.sender.id && !wasComputers(seat.journal, last);
  return [...(selection.ids.length > 0 ? (["select"] as const) : []), ...(isOwn ? shownBy(last) : [])];
}

/** A lesson waits for a moment when it can be followed. */
function canTry(session: Session, lesson: Lesson): boolean {
  const { seat } = session.host;
  if (!seat || seat.journal.ruleset.figureActions.length === 0 || awaitedFrom(seat) !== "move") return false;
  const { battle, ruleset } = seat.journal;
  if (lesson === "end") return true;
  return yetToAct(session).some(
    (figure) => lesson === "attack" || ruleset.movement.reach(battle, figure).length > 0,
  );
}

function wasComputers({ ruleset, battle }: Journal, last: Entry): boolean {
  return isComputersTurn(ruleset, applyEvents(battle, reversalOf(last.events)));
}

function shownBy({ command }: Entry): Lesson[] {
  if (command.type === "move") return ["move"];
  if (command.type !== "act") return [];
  if (command.figures.length === 0) return ["end"];
  return command.target === undefined ? [] : ["attack"];
}
