import { isComputersTurn } from "../opponent/computer-squads.ts";
import { applyEvents } from "../rules/journal/draft.ts";
import { reversalOf } from "../rules/journal/events.ts";
import type { Entry, Journal } from "../rules/journal/journal.ts";
import { awaitedFrom } from "../view/tip/turn-alert.ts";
import type { Hand } from "../view/hand/hand.ts";
import { yetToAct } from "../view/hand/next.ts";
import { Live } from "../view/html/live.ts";
import { render } from "../view/html/templates.ts";

const LESSONS = ["select", "move", "attack", "end"] as const;
type Lesson = (typeof LESSONS)[number];

/** Tells a first-time player what to try next, until each thing has been done once. */
export function mountCoach(element: HTMLElement, hand: Hand): void {
  const { host } = hand;
  const learnt = (lesson: Lesson): boolean => host.clientStore.get(`learnt-${lesson}`) === true;
  const learn = (lessons: readonly Lesson[]): void => {
    for (const lesson of lessons) if (!learnt(lesson)) void host.clientStore.set(`learnt-${lesson}`, true);
    live.refresh();
  };
  const html = (): string => {
    const next = LESSONS.findIndex((lesson) => !learnt(lesson) && canTry(hand, lesson));
    const lesson = LESSONS[next];
    return render(host.words, "table/coach", {
      text: lesson && host.words.text(`coach.${lesson}`),
      step: next + 1,
      steps: LESSONS.length,
    });
  };
  const live = new Live(element, html, { skip: () => learn(LESSONS) });

  hand.watch((change) => {
    if (change === "pointer") return;
    const { seat } = host;
    const last = seat?.journal.entries.at(-1);
    learn([
      ...(hand.selected.length > 0 ? (["select"] as const) : []),
      ...(last && last.by === seat?.sender.id && !wasComputers(seat.journal, last) ? shownBy(last) : []),
    ]);
  });
}

/** A lesson waits for a moment when it can be followed. */
function canTry(hand: Hand, lesson: Lesson): boolean {
  const { seat } = hand.host;
  if (!seat || seat.journal.ruleset.figureActions.length === 0 || awaitedFrom(seat) !== "move") return false;
  const { battle, ruleset } = seat.journal;
  if (lesson === "end") return true;
  return yetToAct(hand).some(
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
