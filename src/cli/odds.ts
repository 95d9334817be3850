import type { Command } from "commander";
import { addColonialOdds } from "./odds/colonial.ts";
import { addHeroicOdds } from "./odds/heroic.ts";

export function register(program: Command): void {
  const odds = program.command("odds").description("work out the exact chances of a roll");
  addColonialOdds(odds);
  addHeroicOdds(odds);
}
