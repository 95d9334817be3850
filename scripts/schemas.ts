/** Writes the JSON Schema of a scenario file for each ruleset, to `schemas/`. */

import { mkdirSync, writeFileSync } from "node:fs";
import { scenarioJsonSchema } from "../src/formats/scenario.ts";
import { GAMES } from "../src/games/index.ts";
import { inProject } from "./project.ts";

mkdirSync(inProject("schemas"), { recursive: true });
for (const ruleset of GAMES.tableRulesets)
  writeFileSync(
    inProject(`schemas/scenario-${ruleset.id}.json`),
    `${JSON.stringify(scenarioJsonSchema(ruleset))}\n`,
  );
