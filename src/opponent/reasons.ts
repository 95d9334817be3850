/** Why the computer chose a command, in a line. */
import type { Command } from "../rules/commands/command.ts";
import type { Phrase } from "../rules/phrase.ts";

const reasons = new WeakMap<Command, () => Phrase>();

/** Attaches a reason to a command. The phrase is built only if it is asked for. */
export function withReason(command: Command, reason: () => Phrase): Command {
  reasons.set(command, reason);
  return command;
}

export function reasonFor(command: Command): Phrase | undefined {
  return reasons.get(command)?.();
}
