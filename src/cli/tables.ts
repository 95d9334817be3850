import type { Command } from "commander";
import { readHouseRulesFile, tablesUnder } from "../formats/house-rules/house-rules.ts";
import type { Ruleset } from "../rules/battle/ruleset.ts";
import type { Shapes } from "../rules/battle/shapes.ts";
import { readGivenFile } from "./given-file.ts";
import { sharedOptions } from "./options.ts";

/** A ruleset's default tables, or those of the house rules given with `--rules`. */
export function tablesFor<R extends Shapes>(ruleset: Ruleset<R>, command: Command): R["tables"] {
  const { rules } = sharedOptions(command);
  if (rules === undefined) return ruleset.tables;
  return tablesUnder(readHouseRulesFile(readGivenFile(rules)), ruleset);
}
