/** Writes the manual's pages of rules. */

import { mkdirSync, writeFileSync } from "node:fs";
import { GAMES } from "../src/games/index.ts";
import { rulesPageOf } from "./build/manual.ts";
import { inProject } from "./project.ts";

mkdirSync(inProject("docs/rules"), { recursive: true });
for (const ruleset of GAMES.rulesets)
  writeFileSync(inProject(`docs/rules/${ruleset.id}.md`), rulesPageOf(ruleset));
