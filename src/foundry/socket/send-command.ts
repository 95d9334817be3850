/** Sends this tab's commands to the referee, one at a time so that a retry cannot change their order. */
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
const MAX_TRIES = 60;

/** The part of a seat that sending needs. */
interface Seat {
  readonly id: string;
  readonly journal: Journal;
  readonly stored: Journal;
}

const queue = pLimit(1);
let inFlight: PendingCommand | undefined;

export function sendCommand(seat: Seat, command: Command): Promise<Refusal | undefined> {
  return queue(
    () =>
      new Promise<Refusal | undefined>((settle) => {
        inFlight = new PendingCommand(seat, command, settle);
        inFlight.review();
      }),
  );
}

/** Listens for the outcome of the pending command: a refusal, or its entry appearing in the journal. */
export function listenForOutcomes(): void {
  watch(() => inFlight?.review());
  listen((message, from) => {
    if (message.type !== "refusal" || !from.isGM) return;
    // A refusal from an earlier term is ignored, because the command has since been sent to the new referee.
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
      if (this.#tries < MAX_TRIES) this.#send();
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
