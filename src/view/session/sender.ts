import { batch, signal } from "@preact/signals";
import pLimit from "p-limit";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Command } from "../../rules/commands/command.ts";
import { editCommand } from "../../rules/commands/edits.ts";
import { explain, impossible, type Refusal } from "../../rules/commands/refusal.ts";
import { phrase } from "../../rules/phrase.ts";
import { dependentsOf } from "../../rules/references/dependents.ts";
import { withEventsFollowing } from "../../rules/scenario/cut-walls.ts";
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
    const outcome = await this.#editOnceAgreed(this.viewer.seat, change);
    return outcome !== "declined" && this.#report(outcome);
  }

  /** Returns the refusal, for a form to show. */
  async tryEdit(seat: Seat | undefined, change: BattleChange): Promise<Refusal | undefined> {
    const outcome = await this.#editOnceAgreed(seat, change);
    return outcome === "declined" ? undefined : outcome;
  }

  /**
   * Asks first if the change removes what something else depends on. Edits take turns, so that each is worked out
   * from the result of the last, but an open question holds up no other edit.
   */
  async #editOnceAgreed(
    seat: Seat | undefined,
    change: BattleChange,
  ): Promise<Refusal | "declined" | undefined> {
    if (!seat) return impossible("unknownBattle");
    const partsFor = (battle: Battle): Partial<Battle> => withEventsFollowing(battle, change(battle));
    const deliver = async (parts: Partial<Battle>): Promise<Refusal | undefined> => {
      const command = editCommand(seat.journal.battle, parts);
      return command.edits.length > 0 ? this.#deliver(seat, command) : undefined;
    };
    const { dependents, refusal } = await this.#editsInTurn(async () => {
      const { ruleset, battle } = seat.journal;
      const parts = partsFor(battle);
      const dependents = dependentsOf(ruleset, battle, { ...battle, ...parts });
      return { dependents, refusal: dependents ? undefined : await deliver(parts) };
    });
    if (!dependents) return refusal;
    const isAgreed = await this.notices.ask(dependents, phrase("reference.removeAnyway"));
    return isAgreed ? this.#editsInTurn(() => deliver(partsFor(seat.journal.battle))) : "declined";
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
