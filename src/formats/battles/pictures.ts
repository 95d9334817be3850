/** Each host keeps pictures in its own way, so their sources change when a battle moves between hosts. */
import type { Battle, Picture } from "../../rules/battle/battle.ts";
import { isChange } from "../../rules/battle/events.ts";
import type { Entry, Journal } from "../../rules/battle/journal.ts";

type Story = Pick<Journal, "start" | "entries">;

/** The source of every picture that the table has had. */
export function pictureSources(story: Story): Set<string> {
  const sources = new Set<string>();
  withPictures(story, (source) => {
    sources.add(source);
    return source;
  });
  return sources;
}

/** The same story with its pictures kept elsewhere. Where one has no new source, the table is painted instead. */
export function withPictures(
  { start, entries }: Story,
  moved: (source: string) => string | undefined,
): Story {
  const repoint = <T extends Partial<Battle>>(parts: T): T => {
    const old: Picture | null | undefined = parts.picture;
    if (!old) return parts;
    const source = moved(old.source);
    return { ...parts, picture: source === undefined ? null : { ...old, source } };
  };
  const inEntry = (entry: Entry): Entry => ({
    ...entry,
    command:
      entry.command.type === "amend"
        ? { ...entry.command, changes: repoint(entry.command.changes) }
        : entry.command,
    events: entry.events.map((event) =>
      isChange(event) && event.of === "battle"
        ? { ...event, before: repoint(event.before), after: repoint(event.after) }
        : event,
    ),
  });
  return { start: repoint(start), entries: entries.map(inEntry) };
}
