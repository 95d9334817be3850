/** Each host keeps pictures in its own way, so their sources change when a battle moves between hosts. */
import type { Battle, Picture } from "../../rules/battle/battle.ts";
import type { Command } from "../../rules/commands/command.ts";
import { isChange } from "../../rules/journal/events.ts";
import type { Entry, Journal } from "../../rules/journal/journal.ts";

export type History = Pick<Journal, "start" | "entries">;

/** The source of every picture that the table has had. */
export function pictureSources(history: History): Set<string> {
  const sources = new Set<string>();
  withPictures(history, (source) => {
    sources.add(source);
    return source;
  });
  return sources;
}

/** The same history with new picture sources. A picture with no new source is dropped, and the table is painted instead. */
export function withPictures(history: History, moved: (source: string) => string | undefined): History {
  return withBattleParts(history, (parts) => {
    const old: Picture | null | undefined = parts.picture;
    if (!old) return parts;
    const source = moved(old.source);
    return { ...parts, picture: source === undefined ? null : { ...old, source } };
  });
}

/** The same history with one change made to its start, and to all the parts of a battle that its entries set or replace. */
export function withBattleParts(
  { start, entries }: History,
  rewrite: <T extends Partial<Battle>>(parts: T) => T,
): History {
  const inCommand = (command: Command): Command => {
    if (command.type === "amend") return { ...command, changes: rewrite(command.changes) };
    if (command.type !== "edit") return command;
    const edits = command.edits.map((edit) =>
      edit.of === "battle" ? { ...edit, was: rewrite(edit.was), set: rewrite(edit.set) } : edit,
    );
    return { ...command, edits };
  };
  const inEntry = (entry: Entry): Entry => ({
    ...entry,
    command: inCommand(entry.command),
    events: entry.events.map((event) =>
      isChange(event) && event.of === "battle"
        ? { ...event, before: rewrite(event.before), after: rewrite(event.after) }
        : event,
    ),
  });
  return { start: rewrite(start), entries: entries.map(inEntry) };
}
