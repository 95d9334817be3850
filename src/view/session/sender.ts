import { batch, signal } from "@preact/signals";
import pLimit from "p-limit";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Command } from "../../rules/commands/command.ts";
import { editCommand } from "../../rules/commands/edits.ts";
import { explain, impossible, type Refusal } from "../../rules/commands/refusal.ts";
import type { Seat } from "../host.ts";
import type { Notices } from "./notices.ts";
import type { Viewer } from "./viewer.ts";

/** Works out the parts of a battle that a change by hand replaces. It is given the whole battle, hidden figures too. */
export type BattleChange = (battle: Battle) => Partial<Battle>;

/** Sends this user's commands to the referee of the battle in view. */
export class CommandSender {
  readonly #unanswered = signal(0);
  readonly #editsInTurn = pLimit(1);

  constructor(
    private readonly viewer: Viewer,
    private readonly notices: Notices,
    private readonly accepted: () => void,
  ) {}

  /** Whether a command is on its way to the referee. */
  get isBusy(): boolean {
    return this.#unanswered.value > 0;
  }

  /** Shows a refusal as a notice. Returns whether the command was accepted. */
  async send(command: Command): Promise<boolean> {
    return this.#report(await this.#deliver(this.viewer.seat, command));
  }

  /** The same for a change by hand. */
  async edit(change: BattleChange): Promise<boolean> {
    return this.#report(await this.tryEdit(this.viewer.seat, change));
  }

  /** Returns the refusal, for a form to show. Edits take turns, so that each is worked out from the result of the last. */
  tryEdit(seat: Seat | undefined, change: BattleChange): Promise<Refusal | undefined> {
    return this.#editsInTurn(() => {
      if (!seat) return impossible("unknownBattle");
      const command = editCommand(seat.journal.battle, change(seat.journal.battle));
      return command.edits.length > 0 ? this.#deliver(seat, command) : undefined;
    });
  }

  async #deliver(seat: Seat | undefined, command: Command): Promise<Refusal | undefined> {
    if (!seat) return impossible("unknownBattle");
    this.#unanswered.value++;
    try {
      const refusal = await seat.send(command);
      if (!refusal) batch(this.accepted);
      return refusal;
    } finally {
      this.#unanswered.value--;
    }
  }

  #report(refusal: Refusal | undefined): boolean {
    if (refusal) this.notices.show(explain(refusal));
    return !refusal;
  }
}
