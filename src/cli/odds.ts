import type { Command } from "commander";
import { GAMES } from "../games/index.ts";
import { printChances } from "./chances.ts";
import { ENGLISH } from "./english.ts";
import { wholeNumber } from "./options.ts";
import { tablesFor } from "./tables.ts";

export async function register(program: Command): Promise<void> {
  const odds = program.command("odds").description("work out the exact chances of a roll");
  for (const game of GAMES.all)
    (await game.odds?.())?.(odds, { words: ENGLISH, tablesFor, wholeNumber, printChances });
}
