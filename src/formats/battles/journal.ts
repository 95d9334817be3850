/** Builds a journal from a stored start and entries, and validates every state on the way. */
import { z } from "zod";
import { battleSchema } from "../../rules/battle/schema.ts";
import { impossible, type Refusal } from "../../rules/commands/refusal.ts";
import { type Entry, Journal } from "../../rules/journal/journal.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { GameList } from "../game-list.ts";
import { checkCount } from "../limits.ts";
import { unpackPhotos } from "../photos.ts";
import { isRecord } from "../record.ts";
import { checked, Unreadable, unlessDamaged } from "../unreadable.ts";
import { withTerrorSettled } from "../version-3/terror-changes.ts";
import { EntryCheck } from "./entry-check.ts";
import { entrySchema } from "./entry-schema.ts";
import { packEntry, photosBefore } from "./packing.ts";
import { isPlayable } from "./playable.ts";

/** A journal up to its last good command. */
export interface Recovered {
  readonly journal: Journal;
  /** Why it stops early, if it does. */
  readonly damage?: Unreadable | undefined;
}

const BATTLE = phrase("stored.battle");
const outline = z.object({ ruleset: z.string().max(64), figures: z.array(z.unknown()) });
const checks = new WeakMap<Ruleset, EntryCheck>();

/** Throws `Unreadable` for any damage. */
export function readJournal(games: GameList, start: unknown, entries: Iterable<unknown>): Journal {
  const { journal, damage } = recoverJournal(games, start, entries);
  if (damage) throw damage;
  return journal;
}

/** Throws `Unreadable` only if the start is damaged, or if an entry is from a newer version, which is no damage. */
export function recoverJournal(games: GameList, start: unknown, entries: Iterable<unknown>): Recovered {
  const journal = readStart(games, start);
  let damage: Unreadable | undefined;
  const appendAll = (): void => {
    for (const stored of entries) journal.append(readNextEntry(journal, stored));
  };
  unlessDamaged(appendAll, (found) => (damage = found));
  return isPlayable(journal)
    ? { journal, damage }
    : { journal: playablePartOf(journal), damage: damage ?? new Unreadable("unplayable") };
}

/** Says how much of a damaged battle is opened. */
export function damageWarning({ entries }: Journal, damage: Unreadable): Phrase {
  return phrase("damaged.inPart", { commands: entries.length, why: damage.phrase });
}

/** Checks the entry that is to follow a journal. It does not append it. */
export function readNextEntry(journal: Journal, stored: unknown): Entry {
  const place = journal.entries.length;
  checkCount(place + 1, "entries");
  if (isRecord(stored) && Number(stored.number) > place + 1) throw missingEntry(place);
  const unpacked = unpackPhotos(stored, photosBefore(journal, place));
  const read = checked(entrySchema, unpacked, BATTLE, ["entries", place]);
  const check = checks.get(journal.ruleset) ?? new EntryCheck(journal.ruleset);
  checks.set(journal.ruleset, check);
  const entry = check.completed(withTerrorSettled(read, journal.battle));
  const field = check.invalidFieldIn(entry, journal);
  if (field !== undefined) throw new Unreadable("badEntry", { number: place + 1, field });
  return entry;
}

export function missingEntry(place: number): Unreadable {
  return new Unreadable("missingEntry", { number: place + 1 });
}

/** A referee asks this before it stores an entry, since one that cannot be read back would end the battle there. */
export function unreadableRefusal(journal: Journal, entry: Entry): Refusal | undefined {
  try {
    readNextEntry(journal, JSON.parse(JSON.stringify(packEntry(journal, journal.entries.length, entry))));
    return undefined;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return impossible("unreadable", { why: error.phrase });
  }
}

function readStart(games: GameList, start: unknown): Journal {
  const { ruleset: id, figures } = checked(outline, start, BATTLE, ["start"]);
  checkCount(figures.length, "figures");
  const ruleset = games.findRuleset(id);
  if (!ruleset) throw new Unreadable("unknownRuleset", { ruleset: id });
  return new Journal(ruleset, checked(battleSchema(ruleset), unpackPhotos(start), BATTLE, ["start"]));
}

/** Finds, by halving, the entry after which the rules could no longer go on. */
function playablePartOf({ ruleset, start, entries }: Journal): Journal {
  let good = new Journal(ruleset, start);
  if (!isPlayable(good)) throw new Unreadable("unplayable");
  for (let bad = entries.length; bad - good.entries.length > 1;) {
    const middle = Math.floor((good.entries.length + bad) / 2);
    const part = new Journal(ruleset, start, entries.slice(0, middle));
    if (isPlayable(part)) good = part;
    else bad = middle;
  }
  return good;
}
