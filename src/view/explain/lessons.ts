/** Which of a game's lessons the user's own figures have just met. */
import { isList, valueAt } from "../../formats/house-rules/path.ts";
import { isRecord } from "../../formats/record.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import { isInPlay } from "../../rules/battle/figure.ts";
import type { Sender } from "../../rules/commands/sender.ts";
import type { Phrase } from "../../rules/phrase.ts";
import type { BattleView } from "../battle-view.ts";
import type { Words } from "../language/words.ts";
import type { Lesson, Line } from "../meanings.ts";
import { playsInPerson } from "../turn-alert.ts";
import { seenIn } from "./happenings.ts";

export interface Occasion {
  readonly view: BattleView;
  readonly sender: Sender;
  /** The lines that have just been told. */
  readonly lines: readonly Line[];
  /** The message above the table, which may be a refusal. */
  readonly notice: Phrase | undefined;
}

export function isCalledFor(lesson: Lesson, { view, sender, lines, notice }: Occasion): boolean {
  const [{ on }, { battle, ruleset }] = [lesson, view];
  const squads = battle.squads.filter((squad) => playsInPerson(sender, squad)).map(({ id }) => id);
  const isOwn = (id: string | undefined): boolean => {
    const figure = seenIn(view, id);
    return (
      figure !== undefined && squads.includes(figure.squad) && (lesson.concerns?.(battle, figure) ?? true)
    );
  };
  const isTrigger = (line: Line): boolean =>
    (line.type === "told" ? on.notes?.includes(line.note) : on.rolls?.includes(line.reason)) === true;
  const markers = ruleset.markers.filter(({ id }) => on.markers?.includes(id));
  return (
    lines.some((line) => isTrigger(line) && (isOwn(line.figure) || isOwn(line.target))) ||
    keysIn(notice).some((key) => on.refusals?.some((code) => key === `refusal.${code}`)) ||
    markers.some((marker) =>
      battle.figures.some((each) => isOwn(each.id) && isInPlay(each) && marker.read(battle, each) !== false),
    )
  );
}

/** The keys of a phrase, and of the phrases that fill its blanks. */
function keysIn(value: unknown): string[] {
  if (isList(value)) return value.flatMap(keysIn);
  if (!isRecord(value)) return [];
  return [...(typeof value.key === "string" ? [value.key] : []), ...Object.values(value).flatMap(keysIn)];
}

/** A blank such as `{orders_range}` is the path of a number in the battle's tables. */
export function lessonText(words: Words, { tables }: Battle, { id }: Lesson): string {
  const key = `lesson.${id}`;
  const numbers = words
    .placeholdersOf(key)
    .map(({ name }) => [name, Number(valueAt(tables, name.split("_")))] as const);
  return words.text(key, Object.fromEntries(numbers));
}
