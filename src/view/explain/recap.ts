/** What has happened since a side last acted. */
import type { FigureId, SideId } from "../../rules/battle/figure.ts";
import { findFigure } from "../../rules/battle/forces.ts";
import { linesKnownTo } from "../../rules/battle/knowledge.ts";
import { actorsOf } from "../../rules/commands/admission.ts";
import type { Told } from "../../rules/journal/events.ts";
import { type Entry, type Journal, sidesDue } from "../../rules/journal/journal.ts";
import type { BattleView } from "../battle-view.ts";
import { namesOf, type Words } from "../language/words.ts";
import { type Line, meaningOf, meaningsOf, type NoteMeaning } from "../meanings.ts";
import { noteText } from "./note-text.ts";
import { type Shot, shotsIn } from "./shots.ts";

const MAX_ENTRIES = 200;

/** The sides whose eyes the table is seen through: those of the user's that are due, or else all of the user's. */
function ownSides(view: BattleView): readonly SideId[] {
  const due = sidesDue(view).filter((side) => view.sides.includes(side));
  return due.length > 0 ? due : view.sides;
}

/** The lines of all that others did between this user's last go and the present one, the earliest first. */
export function sinceLastGo(journal: Journal, view: BattleView): Line[] {
  const own = ownSides(view);
  const entries: Entry[] = [];
  let looked = 0;
  for (const [, entry] of journal.standing()) {
    const { command } = entry;
    const [actor] = command.type === "move" || command.type === "act" ? actorsOf(command) : [];
    const isOwn = actor !== undefined && own.includes(findFigure(view.battle, actor)?.side ?? "");
    if (++looked > MAX_ENTRIES) break;
    if (!isOwn) {
      entries.push(entry);
      continue;
    }
    // The answers that came straight after an own command belong to it.
    while (entries.at(-1)?.command.type === "answer") entries.pop();
    if (entries.length > 0) break;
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
  const meanings = meaningsOf(view.game);
  const lines = sinceLastGo(journal, view);
  const notes = lines.filter((line) => line.type === "told");
  const isOthers = ({ figure = "" }: Told): number =>
    Number(!own.includes(findFigure(view.battle, figure)?.side ?? ""));
  const weighing = (weight: NoteMeaning["weight"]): RecapLine[] =>
    notes
      .filter((note) => meaningOf(meanings, note).weight === weight)
      .sort((a, b) => isOthers(a) - isOthers(b))
      .map((note) => ({
        text: noteText(words, namesOf(view.battle), note),
        isLoss: weight === "loss",
        figures: [note.figure ?? [], note.target ?? []].flat(),
      }));
  const movers = [...new Set(notes.flatMap(({ path, figure }) => (path && figure) ?? []))];
  const moves = { text: words.text("recap.moved", { count: movers.length }), isLoss: false, figures: movers };
  return [
    ...weighing("loss"),
    ...weighing("harm"),
    ...shotsBySquad(words, view, shotsIn(meanings, lines)),
    ...weighing("news"),
    ...(movers.length > 0 ? [moves] : []),
  ];
}

/** A line for each squad that shot, with the squads that it shot at. */
function shotsBySquad(words: Words, { battle }: BattleView, shots: readonly Shot[]): RecapLine[] {
  const squadsOf = (ids: readonly FigureId[]): string[] => [
    ...new Set(ids.flatMap((id) => findFigure(battle, id)?.squad ?? [])),
  ];
  return squadsOf(shots.map(({ figure }) => figure)).map((squad) => {
    const fired = shots.filter(({ figure }) => findFigure(battle, figure)?.squad === squad);
    const values = {
      own: { squad },
      foes: squadsOf(fired.map(({ target }) => target)).map((foe) => ({ squad: foe })),
      shots: fired.length,
      hits: fired.filter(({ result }) => result !== "missed").length,
    };
    return {
      text: words.text("recap.shots", values, namesOf(battle)),
      isLoss: false,
      figures: [...new Set(fired.flatMap(({ figure, target }) => [figure, target]))],
    };
  });
}
