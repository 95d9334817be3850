/** What has happened since a side last acted. */
import type { FigureId, SideId } from "../../rules/battle/figure.ts";
import { findFigure } from "../../rules/battle/forces.ts";
import { linesKnownTo } from "../../rules/battle/knowledge.ts";
import { actorsOf } from "../../rules/commands/admission.ts";
import type { Rolled, Told } from "../../rules/journal/events.ts";
import { type Entry, type Journal, sidesDue } from "../../rules/journal/journal.ts";
import type { BattleView } from "../battle-view.ts";
import { noteText } from "../card/render-card.ts";
import { namesOf, type Words } from "../language/words.ts";

/** The notes worth a line, by how much they matter: losses, then harm, then news. */
const NOTES = [
  ["killed", "slain", "deserts", "leavesTheTable", "animalFalls", "wipedOut"],
  ["stunned", "losesWound", "runsAway", "riddenDown", "horseFalls", "armyBreaks"],
  [
    "charges",
    "chargesHome",
    "reservesArrive",
    "capturesThing",
    "destroysThing",
    "message",
    "conditionsChange",
    "appears",
    "exits",
  ],
];
const MOST_ENTRIES = 200;

export function weightOf({ note }: Told): number {
  return NOTES.findIndex((notes) => notes.includes(note));
}

/** The sides whose eyes the table is seen through: those of the user's that are due, or else all of the user's. */
function ownSides(view: BattleView): readonly SideId[] {
  const due = sidesDue(view).filter((side) => view.sides.includes(side));
  return due.length > 0 ? due : view.sides;
}

/** The lines of all that others did between this user's last go and the present one, the earliest first. */
export function sinceLastGo(journal: Journal, view: BattleView): (Rolled | Told)[] {
  const own = ownSides(view);
  const entries: Entry[] = [];
  let looked = 0;
  for (const [, entry] of journal.standing()) {
    const { command } = entry;
    const [actor] = command.type === "move" || command.type === "act" ? actorsOf(command) : [];
    const isOwn = actor !== undefined && own.includes(findFigure(view.battle, actor)?.side ?? "");
    if (++looked > MOST_ENTRIES || (isOwn && entries.some((each) => each.command.type !== "answer"))) break;
    if (isOwn) entries.length = 0;
    else entries.push(entry);
  }
  return entries.reverse().flatMap(({ events }) => linesKnownTo(journal.battle, view.sides, events));
}

export interface RecapLine {
  readonly text: string;
  readonly isLoss: boolean;
  readonly figures: readonly FigureId[];
}

/** What others have done since this user's last go, the gravest first. */
export function recapOf(words: Words, journal: Journal, view: BattleView): RecapLine[] {
  if (view.battle.stage !== "playing") return [];
  const own = ownSides(view);
  const notes = sinceLastGo(journal, view).filter((line) => line.type === "told");
  const isOthers = ({ figure = "" }: Told): number =>
    Number(!own.includes(findFigure(view.battle, figure)?.side ?? ""));
  const news = notes
    .filter((note) => weightOf(note) >= 0)
    .sort((a, b) => weightOf(a) - weightOf(b) || isOthers(a) - isOthers(b));
  const movers = [...new Set(notes.flatMap(({ path, figure }) => (path && figure) ?? []))];
  const lines = news.map((note) => ({
    text: noteText(words, namesOf(view.battle), note),
    isLoss: weightOf(note) === 0,
    figures: [note.figure ?? [], note.target ?? []].flat(),
  }));
  if (movers.length > 0)
    lines.push({
      text: words.text("recap.moved", { count: movers.length }),
      isLoss: false,
      figures: movers,
    });
  return lines;
}
