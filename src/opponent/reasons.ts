/** Why the computer chose a command, in a line. */
import type { Command } from "../rules/commands/command.ts";
import type { Phrase } from "../rules/phrase.ts";

const reasons = new WeakMap<Command, () => Phrase>();

/** The line is worded only if someone asks for it. */
export function because(command: Command, reason: () => Phrase): Command {
  reasons.set(command, reason);
  return command;
}

export function reasonFor(command: Command): Phrase | undefined {
  return reasons.get(command)?.();
}
