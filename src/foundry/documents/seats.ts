/** The world's battles, each rebuilt from its record (a JournalEntry). */
import pLimit from "p-limit";
import { missingEntry, readJournal, readNextEntry } from "../../formats/battles/journal.ts";
import { Unreadable } from "../../formats/unreadable.ts";
import { GAMES } from "../../games/index.ts";
import type { Command } from "../../rules/commands/command.ts";
import { type Entry, Journal } from "../../rules/journal/journal.ts";
import type { Refusal } from "../../rules/commands/refusal.ts";
import type { Sender } from "../../rules/commands/sender.ts";
import type { DamagedBattle, Seat } from "../../view/host.ts";
import { Listeners } from "../../view/listeners.ts";
import { diceLanding, hasDiceSoNice } from "../dice/dice-so-nice.ts";
import { notifyChange, watch } from "../client/changes.ts";
import { storedJsonOf, readEntries, readHeading } from "../projection/record.ts";
import { readActorFlag } from "../projection/actor.ts";
import { sendCommand } from "../socket/send-command.ts";
import { damagedBattleIn } from "./damaged-record.ts";

const seats = new Map<string, FoundrySeat>();
const damaged = new Map<string, DamagedBattle>();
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
    private readonly firstStored: number | undefined,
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
    return this.firstStored ?? game.journal.get(this.id)?._stats.createdTime ?? undefined;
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

export function allDamaged(): DamagedBattle[] {
  return [...damaged.values()];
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
    const { scene, start, created } = readHeading(id, record);
    const journal = readJournal(GAMES, start, readEntries(record.pages));
    const { length } = journal.entries;
    if (record.pages.some((page) => storedJsonOf(page) !== undefined && page.sort > length))
      throw missingEntry(length);
    damaged.delete(id);
    seats.set(id, new FoundrySeat(id, scene, journal, created));
  });
}

/** Appends the entries that have been stored since this client last read the record. */
export function readNewPages(record: JournalEntry.Implementation): void {
  const seat = findSeat(record.id);
  if (!seat) return;
  unlessUnreadable(record, () => {
    for (const stored of readEntries(record.pages, seat.stored.entries.length))
      seat.append(readNextEntry(seat.stored, stored));
  });
}

export function forgetRecord({ id }: JournalEntry.Implementation): void {
  if (id !== null && (seats.delete(id) || damaged.delete(id))) notifyChange();
}

/** If reading fails, the battle loses its seat, so that its documents are never written to. */
function unlessUnreadable(record: JournalEntry.Implementation, read: () => void): void {
  try {
    read();
  } catch (error) {
    const id = record.id ?? "";
    seats.delete(id);
    if (!(error instanceof Unreadable)) reportError(error);
    damaged.set(id, damagedBattleIn(id, record, error));
  }
  notifyChange();
}
