import type { Command } from "commander";
import type { Chances } from "../games/game.ts";
import { ENGLISH } from "./english.ts";
import { print } from "./print.ts";

/** Prints chances by key with `--json`, and otherwise as a table under a heading. */
export function printChances(command: Command, heading: string, chances: Chances): void {
  const rows = Object.entries(chances);
  const width = Math.max(...rows.map(([, [label]]) => label.length));
  // Adding up fractions leaves noise in the last digits, which would print 0.3 as 0.30000000000000004.
  print(command, Object.fromEntries(rows.map(([key, [, chance]]) => [key, Number(chance.toPrecision(14))])), [
    heading,
    ...rows.map(([, [label, chance]]) => `  ${label.padEnd(width)}  ${ENGLISH.percent(chance).padStart(6)}`),
  ]);
}
