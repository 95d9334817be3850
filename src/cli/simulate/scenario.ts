import { existsSync } from "node:fs";
import type { Command } from "commander";
import { type SavedBattle, savedBattleIn } from "../../formats/battles/battle-file.ts";
import { readJson } from "../../formats/json.ts";
import { setUpOf } from "../../formats/own-scenarios.ts";
import { isScenarioFile, readScenarioFile } from "../../formats/scenario.ts";
import { decodeText } from "../../formats/text.ts";
import { GAMES } from "../../games/index.ts";
import { whyNotSimulated } from "../../opponent/simulator/can-simulate.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import { setUpFaults } from "../../rules/battle/set-up-faults.ts";
import { explain } from "../../rules/commands/refusal.ts";
import { Journal } from "../../rules/journal/journal.ts";
import { namesOf } from "../../view/language/words.ts";
import { ENGLISH } from "../english.ts";
import { readGivenFile } from "../given-file.ts";
import { sharedOptions } from "../options.ts";
import { tablesFor } from "../tables.ts";

/** A scenario of ours, or the set-up in a battle file, which keeps its own tables unless `--rules` is given. */
export function givenScenario(
  name: string,
  command: Command,
): { start: Battle; pictures: SavedBattle["pictures"]; warnings: string[] } {
  const { journal, pictures, warnings = [] } = shipped(name, command) ?? saved(name);
  const { ruleset } = journal;
  const setUp = setUpOf(journal);
  const start =
    sharedOptions(command).rules === undefined ? setUp : { ...setUp, tables: tablesFor(ruleset, command) };
  const refusal = whyNotSimulated(GAMES.get(ruleset.id), start);
  if (refusal) throw new Error(ENGLISH.say(explain(refusal), namesOf(start)));
  const notes = [...warnings, ...setUpFaults(ruleset, start)];
  return { start, pictures, warnings: notes.map((note) => ENGLISH.say(note, namesOf(start))) };
}

function shipped(id: string, command: Command): SavedBattle | undefined {
  const ruleset = Object.hasOwn(GAMES.scenarios, id)
    ? GAMES.findRuleset(GAMES.scenarios[id]?.ruleset ?? "")
    : undefined;
  return (
    ruleset && {
      journal: new Journal(ruleset, GAMES.openScenario(id, tablesFor(ruleset, command))),
      pictures: new Map(),
    }
  );
}

function saved(path: string): SavedBattle {
  if (!existsSync(path))
    throw new Error(
      `"${path}" is neither a file nor a scenario. The scenarios are: ${Object.keys(GAMES.scenarios).join(", ")}.`,
    );
  const json = readJson(decodeText(readGivenFile(path)));
  const ruleset = isScenarioFile(json) && GAMES.findRuleset(String(json.ruleset));
  if (!ruleset) return savedBattleIn(GAMES, json);
  const { battle, pictures, warnings } = readScenarioFile(ruleset, json);
  return { journal: new Journal(ruleset, battle), pictures, warnings };
}
