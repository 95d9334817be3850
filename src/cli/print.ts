import type { Command } from "commander";
import { sharedOptions } from "./options.ts";

/** Prints a command's result: one object with `--json`, otherwise the lines for people. */
export function print(command: Command, result: object, lines: readonly string[]): void {
  console.log(sharedOptions(command).json ? JSON.stringify(result) : lines.join("\n"));
}
