import pLimit from "p-limit";
import { unreadableRefusal } from "../formats/battles/journal.ts";
import { adjudicate } from "../rules/commands/adjudicate.ts";
import { type Command, readCommand } from "../rules/commands/command.ts";
import type { Entry, Journal } from "../rules/journal/journal.ts";
import { impossible, isRefusal, type Refusal } from "../rules/commands/refusal.ts";
import type { Sender } from "../rules/commands/sender.ts";
import { drive } from "../rules/dice/procedure.ts";
import { diceFrom } from "../rules/dice/seeded.ts";
import type { Seat } from "../view/host.ts";
import { NotStored } from "../view/language/errors.ts";

const DICE = diceFrom((count) => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) % count);

/** A battle on the practice table, where the user is always the GM and the page is the referee. */
export class TableSeat implements Seat {
  readonly sender: Sender = { id: "table", gm: true, squads: [] };
  readonly #queue = pLimit(1);

  constructor(
    readonly id: string,
    readonly journal: Journal,
    private readonly store: (entry: Entry) => Promise<void>,
    private readonly changed: () => void,
  ) {}

  /** An id begins with its creation time. */
  get created(): number | undefined {
    return parseInt(this.id) || undefined;
  }

  /** Commands run one at a time, in the order given. */
  send(command: Command): Promise<Refusal | undefined> {
    return this.#queue(() => this.execute(command));
  }

  private async execute(given: Command): Promise<Refusal | undefined> {
    const command = readCommand(given);
    if (isRefusal(command)) return command;
    const outcome = drive(
      adjudicate(this.journal, { id: crypto.randomUUID(), command, sender: this.sender }),
      DICE,
    );
    if (isRefusal(outcome)) return outcome;
    const refusal = unreadableRefusal(this.journal, outcome);
    if (refusal) return refusal;
    // The entry is stored before it is shown, so that reloading cannot reroll the dice.
    try {
      await this.store(outcome);
    } catch (error) {
      if (error instanceof NotStored) return impossible("storageFull");
      throw error;
    }
    this.journal.append(outcome);
    this.changed();
    return undefined;
  }
}
