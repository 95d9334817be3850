/** Tells a long entry on the table, part by part. The battle has already moved on, so no player waits for it. */
import { effect, untracked } from "@preact/signals";
import { type Figure, isInPlay } from "../../rules/battle/figure.ts";
import { linesKnownTo } from "../../rules/battle/knowledge.ts";
import { type Happening, happeningsIn, seenIn } from "../explain/happenings.ts";
import { watchNewEntries } from "../session/new-entries.ts";
import type { Session } from "../session/session.ts";
import { prefers } from "../stores/preferences.ts";
import { type Card, cardOf, figuresIn } from "./card.ts";
import { isTold, type Part, partsOf, resultOf } from "./parts.ts";

/** In milliseconds: the time to read a caption. */
const PACE = { least: 1800, eachLine: 700, most: 6500 };

export interface Step {
  readonly card: Card;
  readonly part: Part;
  /** From 1. */
  readonly number: number;
  readonly count: number;
  /** Those of the part's figures that this user can see on the table. */
  readonly figures: readonly Figure[];
}

/** The parts of an entry that are told on the table, as far as this user may know them now. */
function toldAt({ host, seat, view }: Session, place: number): { card: Card; parts: Part[] } | undefined {
  const card =
    seat && prefers(host, "fightByFight") ? cardOf(host.games, seat.journal, place, view?.sides) : undefined;
  const parts = card ? partsOf(card).filter((part) => isTold(card, part)) : [];
  return card && parts.length > 0 ? { card, parts } : undefined;
}

/** It is worked out anew each time, since at one screen the side whose secrets may be shown changes. */
export function currentStep(session: Session): Step | undefined {
  const { at } = session.telling;
  if (!at) return undefined;
  const [{ view }, told] = [session, toldAt(session, at.place)];
  const part = told?.parts[at.part];
  if (!view || !told || !part) return undefined;
  const figures = figuresIn(part.lines)
    .flatMap((id) => seenIn(view, id) ?? [])
    .filter((figure) => isInPlay(figure) || figure.presence === "casualty");
  return { card: told.card, part, number: at.part + 1, count: told.parts.length, figures };
}

/** Calls back as each part comes up, with nothing if it has none to show. Returns a function that unsubscribes. */
function watchSteps(
  session: Session,
  listener: (step: Step | undefined) => (() => void) | undefined,
): () => void {
  return effect(() => (session.telling.at ? untracked(() => listener(currentStep(session))) : undefined));
}

export function narrate(session: Session): void {
  const { host, telling, pointer, selection } = session;
  watchNewEntries(host, ({ undoes }, place) => {
    if (undoes !== undefined) telling.drop(undoes);
    else if (toldAt(session, place)) telling.add(place);
  });
  host.watch(() => prefers(host, "fightByFight") || telling.skip());
  watchSteps(session, (step) => {
    const isActing = !telling.leadsCamera || pointer.mode.name !== "idle" || selection.ids.length > 0;
    if (step && !isActing) host.bringIntoView(step.figures.map(({ at }) => at));
    const timer = setTimeout(() => telling.next(step?.count ?? 0), step ? timeToRead(step) : 0);
    return () => clearTimeout(timer);
  });
}

function timeToRead({ card, part }: Step): number {
  const lines = resultOf(card, part).reduce(
    (sum, line) => sum + (line.type === "tally" ? line.results.size : 1),
    0,
  );
  return Math.min(PACE.most, PACE.least + PACE.eachLine * lines);
}

/** Calls back with what each short entry brings, and each part of a long one. Returns a function that unsubscribes. */
export function watchHappenings(
  session: Session,
  listener: (happenings: readonly Happening[]) => void,
): () => void {
  const show = (lines: Card["lines"]): undefined => {
    const happenings = session.view ? happeningsIn(session.view, lines) : [];
    if (happenings.length > 0) listener(happenings);
    return undefined;
  };
  const stops = [
    watchSteps(session, (step) => show(step?.part.lines ?? [])),
    watchNewEntries(session.host, ({ events }, place) => {
      const { seat, view } = session;
      if (seat && view && !toldAt(session, place))
        show(linesKnownTo(seat.journal.battle, view.sides, events));
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
