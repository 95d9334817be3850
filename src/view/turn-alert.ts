import { isComputersTurn } from "../opponent/computer-squads.ts";
import type { Squad } from "../rules/battle/battle.ts";
import { figureOf } from "../rules/battle/forces.ts";
import type { Sender } from "../rules/commands/sender.ts";
import type { Host, Seat } from "./host.ts";

export type AwaitedInput = "move" | "answer";

/** A GM may command every squad, but does not play those of the players or the computer. */
export function playsInPerson(sender: Sender, { id, player, computer }: Squad): boolean {
  return !computer && (sender.gm ? player === null || player === sender.id : sender.squads.includes(id));
}

/** What the battle waits for from this user in person. */
export function awaitedFrom({ journal, sender }: Seat): AwaitedInput | undefined {
  const { battle, ruleset } = journal;
  if (battle.stage !== "playing" || isComputersTurn(ruleset, battle)) return undefined;
  const own = battle.squads.filter((squad) => playsInPerson(sender, squad));
  if (!battle.pending) {
    const { sides } = ruleset.due(battle);
    return own.some(({ side }) => sides.includes(side)) ? "move" : undefined;
  }
  const { figure, side } = battle.pending.question;
  const isAsked = (squad: Squad): boolean =>
    figure === undefined ? squad.side === (side ?? squad.side) : squad.id === figureOf(battle, figure).squad;
  return own.some(isAsked) ? "answer" : undefined;
}

/**
 * Calls `listener` whenever the battle starts to wait for this user, and `otherwise` after each change that
 * leaves it waiting for others. Returns a function that unsubscribes.
 */
export function whenAwaited(
  host: Host,
  listener: (call: AwaitedInput) => void,
  otherwise?: () => void,
): () => void {
  let wasCalled = !host.seat || awaitedFrom(host.seat) !== undefined;
  return host.watch(() => {
    const call = host.seat && awaitedFrom(host.seat);
    if (!call) otherwise?.();
    else if (!wasCalled) listener(call);
    wasCalled = call !== undefined;
  });
}
