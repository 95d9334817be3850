/** Plays the computer's squads from the referee's tab, slowly enough to be followed. */
import { effect, signal } from "@preact/signals";
import { isComputersTurn } from "../../opponent/computer-squads.ts";
import { Opponent, type Secrets } from "../../opponent/opponent.ts";
import { reasonFor } from "../../opponent/reasons.ts";
import type { FigureId } from "../../rules/battle/figure.ts";
import { figureOf } from "../../rules/battle/forces.ts";
import { actorsOf } from "../../rules/commands/admission.ts";
import type { Command } from "../../rules/commands/command.ts";
import { sealOf } from "../../rules/dice/seal.ts";
import { type Entry, isWaitingAfterUndo, type Journal } from "../../rules/journal/journal.ts";
import type { Phrase } from "../../rules/phrase.ts";
import type { Session } from "../session/session.ts";
import { type Host, type Seat, wasNotStored } from "../host.ts";
import { planInWorker } from "./think.ts";

/** In milliseconds: time to see a figure move, and to read a card with dice on it, and waits before another try. */
const PAUSE = { move: 600, dice: 1100, hurried: 30, refused: 150, notStored: 3000 };
const MAX_STORED_BIDS = 16;

const hurried = signal<Journal>();

const lastCommands = new WeakMap<Journal, Command>();

/** Returns the reason for the computer's last command, unless that would reveal a hidden figure. */
export function lastReason(session: Session, { journal }: Seat): Phrase | undefined {
  const command = lastCommands.get(journal);
  const isSeen = (id: FigureId): boolean => session.sees(figureOf(journal.battle, id));
  return command && actorsOf(command).every(isSeen) ? reasonFor(command) : undefined;
}

/** Skips the pauses until it is a player's turn. */
export function hurry({ journal }: Seat): void {
  hurried.value = journal;
}

export function isHurried({ journal }: Seat): boolean {
  return hurried.value === journal;
}

export function playForTheComputer(session: Session): void {
  const drivers = new WeakMap<Journal, Driver>();
  effect(() => {
    // Read here, since a driver that is busy reads none of them and must still wake when they change.
    const [isBusy] = [session.sender.isBusy, session.telling.at, hurried.value];
    if (isBusy) return;
    for (const seat of session.host.seats) {
      const driver = drivers.get(seat.journal) ?? new Driver(session, seat);
      drivers.set(seat.journal, driver);
      driver.schedule();
    }
  });
}

class Driver {
  readonly #opponent: Opponent;
  /** How many entries the journal had when the computer last acted, and when it last found nothing to do. */
  #entriesSeen = 0;
  #idleAt: number | undefined;
  #busy = false;
  /** Whether the latest secret bid was stored. */
  #isBidStored = Promise.resolve(true);

  constructor(
    private readonly session: Session,
    private readonly seat: Seat,
  ) {
    this.#opponent = new Opponent(session.host.games.get(seat.journal.ruleset.id), seat.journal, {
      pick: secureRandomInt,
      secrets: this.secretsIn(session.host),
    });
  }

  schedule(pause = this.pauseAfter(this.seat.journal.entries.at(-1))): void {
    if (this.#busy || !this.mayPlay()) return;
    this.#busy = true;
    setTimeout(() => void this.play(), pause);
  }

  private mayPlay(): boolean {
    const { host, sender, telling } = this.session;
    const { seat } = this;
    const { battle, entries } = seat.journal;
    // In hot-seat play only the battle in view is played. In Foundry other users may be playing any of them.
    const isOpen = host.hotSeat ? host.seat === seat : host.seats.includes(seat);
    const isBeingTold = host.seat === seat && telling.at !== undefined && !isHurried(seat);
    const hasWork =
      battle.stage !== "over" &&
      battle.squads.some(({ computer }) => computer) &&
      entries.length !== this.#idleAt;
    return (
      hasWork &&
      host.isReferee &&
      !host.isPaused &&
      isOpen &&
      !sender.isBusy &&
      !isBeingTold &&
      !isWaitingAfterUndo(seat.journal)
    );
  }

  private async play(): Promise<void> {
    let pause;
    try {
      if (this.mayPlay()) pause = await this.sendNext();
    } finally {
      this.#busy = false;
    }
    this.schedule(pause);
  }

  /** If the command was not accepted, returns how long to wait. */
  private async sendNext(): Promise<number | undefined> {
    const { journal } = this.seat;
    const request = this.#opponent.toPlan();
    if (request) this.#opponent.follow(request, await planInWorker(this.session.host, request));
    if (!this.mayPlay()) return undefined;
    const before = journal.entries.length;
    if (before !== this.#entriesSeen) this.#opponent.reconsider();
    const command = this.#opponent.next();
    if (!command) this.#idleAt = before;
    const isBid = command && journal.battle.pending?.question.kind === "seal";
    if (isBid && !(await this.#isBidStored)) return PAUSE.notStored;

    if (command && reasonFor(command)) lastCommands.set(journal, command);
    const refusal = command && (await this.seat.send(command));
    this.#entriesSeen = command && !refusal ? before + 1 : before;
    if (isHurried(this.seat) && !isComputersTurn(journal.ruleset, journal.battle)) hurried.value = undefined;
    if (!refusal || !wasNotStored(refusal)) return refusal && PAUSE.refused;
    // Otherwise the figure would lose its move.
    this.#opponent.reconsider();
    return PAUSE.notStored;
  }

  private pauseAfter(last: Entry | undefined): number {
    if (isHurried(this.seat)) return PAUSE.hurried;
    return last?.events.some(({ type }) => type === "rolled") ? PAUSE.dice : PAUSE.move;
  }

  /** Stores the computer's latest secret bids in this browser, so that a reload does not forfeit one. */
  private secretsIn({ clientStore }: Host): Secrets {
    const storedBids = (): string[] =>
      [clientStore.get("computerBids")].flat().filter((each) => typeof each === "string");
    return {
      get: (seal) => storedBids().find((secret) => sealOf(secret) === seal),
      set: (_seal, secret) => {
        const storing = clientStore.set("computerBids", [secret, ...storedBids()].slice(0, MAX_STORED_BIDS));
        this.#isBidStored = storing.then(
          () => true,
          () => false,
        );
      },
    };
  }
}

/** The salt of a secret bid comes from this, so it must be unpredictable. */
function secureRandomInt(count: number): number {
  return (crypto.getRandomValues(new Uint16Array(1))[0] ?? 0) % count;
}
