import type { Battle } from "../../rules/battle/battle.ts";
import { submit } from "../../rules/commands/adjudicate.ts";
import { impossible, isRefusal, type Refusal } from "../../rules/commands/refusal.ts";
import { seededDice } from "../../rules/dice/seeded.ts";
import { Journal } from "../../rules/journal/journal.ts";
import { phrase } from "../../rules/phrase.ts";
import type { GamePlay } from "../game.ts";

/** Why the computer cannot play a battle out from here, if it cannot. */
export function whyNotSimulated({ ruleset, tactics }: GamePlay, battle: Battle): Refusal | undefined {
  if (!tactics) return impossible("computerCannotPlay", { ruleset: phrase(`ruleset.${ruleset.id}`) });
  if (battle.stage !== "setUp") return impossible("alreadyBegun");
  const sender = { id: "", gm: true, squads: [] };
  const begun = submit(
    new Journal(ruleset, battle),
    { id: "", command: { type: "begin" }, sender },
    seededDice(0),
  );
  return isRefusal(begun) ? begun : undefined;
}
