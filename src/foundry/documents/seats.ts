/** The world's battles, each rebuilt from its record (a JournalEntry). */
import pLimit from "p-limit";
import { readJournal } from "../../formats/battles/journal.ts";
import { Unreadable } from "../../formats/unreadable.ts";
import { GAMES } from "../../games/index.ts";
import type { Command } from "../../rules/commands/command.ts";
import { type Entry, Journal } from "../../rules/journal/journal.ts";
import type { Refusal } from "../../rules/commands/refusal.ts";
import type { Sender } from "../../rules/commands/sender.ts";
import type { Seat } from "../../view/host.ts";
import { Listeners } from "../../view/listeners.ts";
import { diceLanding, hasDiceSoNice } from "../dice/dice-so-nice.ts";
import { warn, words } from "../client/language.ts";
import { notifyChange, isWorldReady, watch } from "../client/changes.ts";
import { storedJsonOf, readEntries, readHeading } from "../projection/record.ts";
import { readActorFlag } from "../projection/actor.ts";
import { sendCommand } from "../socket/send-command.ts";

const seats = new Map<string, FoundrySeat>();
const ownRights = new Map<FoundrySeat, Sender>();
watch(() => ownRights.clear());

const landings = new Listeners<[FoundrySeat]>();

export class FoundrySeat implements Seat {
  /** The journal that this user is shown. It lags behind `stored` while 3D dice are rolling. */
  readonly journal: Journal;
  readonly #queue = pLimit(1);

  constructor(
    readonly id: string,
    readonly sceneId: string,
    /** Every entry of the record. The referee judges commands against this. */
    readonly stored: Journal,
  ) {
    this.journal = hasDiceSoNice() ? new Journal(stored.ruleset, stored.start, stored.entries) : stored;
  }

  get awaitsDice(): boolean {
    return this.journal.entries.length < this.stored.entries.length;
  }

  append(entry: Entry): void {
    const isQueued = this.awaitsDice;
    this.stored.append(entry);
    if (this.journal === this.stored) return;
    const landing = diceLanding(this.id, this.stored);
    if (!landing && !isQueued) this.journal.append(entry);
    else
      void this.#queue(async () => {
        await landing;
        this.journal.append(entry);
        notifyChange();
        landings.notify(this);
      });
  }

  get created(): number | undefined {
    return game.journal.get(this.id)?._stats.createdTime ?? undefined;
  }

  /** Missing if the GM has deleted it. */
  get scene(): Scene.Stored | undefined {
    return game.scenes.get(this.sceneId);
  }

  get sender(): Sender {
    const sender = ownRights.get(this) ?? this.rightsOf(game.user);
    ownRights.set(this, sender);
    return sender;
  }

  /**
   * A user commands the squads assigned to them, and any squad in which they own an actor. A GM's ownership is
   * ignored.
   */
  rightsOf(user: User.Stored): Sender {
    const owned = new Set<string>();
    for (const actor of user.isGM ? [] : game.actors) {
      const flag = readActorFlag(actor);
      if (flag?.battle === this.id && actor.testUserPermission(user, "OWNER")) owned.add(flag.squad);
    }
    const squads = this.journal.battle.squads.filter(({ id, player }) => player === user.id || owned.has(id));
    return { id: user.id, gm: user.isGM, squads: squads.map(({ id }) => id) };
  }

  send(command: Command): Promise<Refusal | undefined> {
    return sendCommand(this, command);
  }
}

/** Calls back when a seat shows an entry that had been waiting for dice. */
export function watchLandings(listener: (seat: FoundrySeat) => void): void {
  landings.add(listener);
}

export function allSeats(): FoundrySeat[] {
  return [...seats.values()];
}

export function findSeat(id: string | null | undefined): FoundrySeat | undefined {
  return id ? seats.get(id) : undefined;
}

export function seatOn(scene: { readonly id: string | null } | null | undefined): FoundrySeat | undefined {
  return allSeats().find(({ sceneId }) => sceneId === scene?.id);
}

/** Reads a whole record. A JournalEntry that is not a record is ignored. */
export function readRecord(record: JournalEntry.Implementation): void {
  const { id } = record;
  if (id === null || storedJsonOf(record) === undefined) return;
  unlessUnreadable(record, () => {
    const { scene, start } = readHeading(id, record);
    const entries = [...readEntries(record.pages)];
    if (record.pages.some((page) => storedJsonOf(page) !== undefined && page.sort > entries.length))
      throw new Unreadable("missingEntry", { number: entries.length + 1 });
    seats.set(id, new FoundrySeat(id, scene, readJournal(GAMES, start, entries)));
  });
}

/** Appends the entries that have been stored since this client last read the record. */
export function readNewPages(record: JournalEntry.Implementation): void {
  const seat = findSeat(record.id);
  if (!seat) return;
  unlessUnreadable(record, () => {
    for (const entry of readEntries(record.pages, seat.stored.entries.length)) seat.append(entry);
  });
}

export function forgetRecord({ id }: JournalEntry.Implementation): void {
  if (id !== null && seats.delete(id)) notifyChange();
}

/** If reading fails, warns the user and removes the battle's seat, so that its documents are never written to. */
function unlessUnreadable(record: JournalEntry.Implementation, read: () => void): void {
  try {
    read();
  } catch (error) {
    seats.delete(record.id ?? "");
    if (!(error instanceof Unreadable)) reportError(error);
    const why = error instanceof Unreadable ? error.phrase : String(error);
    const tell = (): void =>
      warn(words().text("foundry.unreadable", { record: record.name, why }), { permanent: true });
    if (isWorldReady()) tell();
    else Hooks.once("ready", tell);
  }
  notifyChange();
}
