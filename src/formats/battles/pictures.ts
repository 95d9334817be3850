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
export function withPictures(
  { start, entries }: History,
  moved: (source: string) => string | undefined,
): History {
  const repoint = <T extends Partial<Battle>>(parts: T): T => {
    const old: Picture | null | undefined = parts.picture;
    if (!old) return parts;
    const source = moved(old.source);
    return { ...parts, picture: source === undefined ? null : { ...old, source } };
  };
  const inCommand = (command: Command): Command => {
    if (command.type === "amend") return { ...command, changes: repoint(command.changes) };
    if (command.type !== "edit") return command;
    const edits = command.edits.map((edit) =>
      edit.of === "battle" ? { ...edit, was: repoint(edit.was), set: repoint(edit.set) } : edit,
    );
    return { ...command, edits };
  };
  const inEntry = (entry: Entry): Entry => ({
    ...entry,
    command: inCommand(entry.command),
    events: entry.events.map((event) =>
      isChange(event) && event.of === "battle"
        ? { ...event, before: repoint(event.before), after: repoint(event.after) }
        : event,
    ),
  });
  return { start: repoint(start), entries: entries.map(inEntry) };
}
