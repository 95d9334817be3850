/** Carries this tab's commands to the referee, one at a time so that a retry cannot change their order. */
import pLimit from "p-limit";
import type { Command } from "../../rules/commands/command.ts";
import type { Journal } from "../../rules/journal/journal.ts";
import { impossible, type Refusal } from "../../rules/commands/refusal.ts";
import { watch } from "../client/changes.ts";
import { pingReferee, currentTerm, holdsLease } from "./lease.ts";
import { broadcast, deliverLocally, listen } from "./messages.ts";
import { askForGm, isGmAbsent } from "./presence.ts";

/** In milliseconds. */
const RETRY_AFTER = 1000;
const MOST_TRIES = 60;

/** What a sender needs of a seat. */
interface Seat {
  readonly id: string;
  readonly journal: Journal;
  readonly stored: Journal;
}

const inTurn = pLimit(1);
let inFlight: PendingCommand | undefined;

export function sendCommand(seat: Seat, command: Command): Promise<Refusal | undefined> {
  return inTurn(
    () =>
      new Promise<Refusal | undefined>((settle) => {
        inFlight = new PendingCommand(seat, command, settle);
        inFlight.review();
      }),
  );
}

/** An accepted command needs no reply, since its entry reaches everyone. */
export function awaitOutcomes(): void {
  watch(() => inFlight?.review());
  listen((message, from) => {
    if (message.type !== "refusal" || !from.isGM) return;
    // The referee of an earlier term no longer has the last word: the command has gone to the next.
    if (message.id === inFlight?.id && message.term === inFlight.term) inFlight.close(message.refusal);
  });
}

class PendingCommand {
  readonly id = foundry.utils.randomID();
  term: string | undefined;
  #tries = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly seat: Seat,
    private readonly command: Command,
    private readonly settle: (refusal: Refusal | undefined) => void,
  ) {}

  review(): void {
    if (this.seat.journal.has(this.id)) this.close(undefined);
    else if (this.seat.stored.has(this.id)) clearTimeout(this.#retry);
    else if (this.term !== currentTerm()) this.#send();
  }

  close(refusal: Refusal | undefined): void {
    clearTimeout(this.#retry);
    inFlight = undefined;
    this.settle(refusal);
  }

  #send(): void {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => {
      if (this.#tries < MOST_TRIES) this.#send();
      else this.close(impossible("refereeSilent"));
    }, RETRY_AFTER);
    this.term = currentTerm();
    const { id, term, seat, command } = this;
    const message = { type: "command", term, id, battle: seat.id, command, tries: ++this.#tries } as const;
    if (this.#tries > 1) void pingReferee();
    if (holdsLease()) deliverLocally(message);
    else broadcast(message);
    void askForGm().then(() => {
      const isUnanswered = inFlight === this && this.term === term && !seat.stored.has(id);
      if (isUnanswered && isGmAbsent()) this.close(impossible("noReferee"));
    });
  }
}
