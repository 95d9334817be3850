import type { Command } from "commander";
import { readHouseRulesFile } from "../formats/house-rules/file.ts";
import { startingTables } from "../formats/house-rules/house-rules.ts";
import { GAMES } from "../games/index.ts";
import type { Ruleset } from "../rules/ruleset/ruleset.ts";
import type { RulesetTypes } from "../rules/ruleset/types.ts";
import { readGivenFile } from "./given-file.ts";
import { sharedOptions } from "./options.ts";

/** A ruleset's default tables, or those of the house rules given with `--rules`. */
export function tablesFor<R extends RulesetTypes>(ruleset: Ruleset<R>, command: Command): R["tables"] {
  const { rules } = sharedOptions(command);
  if (rules === undefined) return ruleset.tables;
  return startingTables(readHouseRulesFile(GAMES, readGivenFile(rules)).rules, ruleset);
}
