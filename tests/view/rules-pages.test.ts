import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rulesPageOf } from "../../scripts/build/manual.ts";
import { inProject } from "../../scripts/project.ts";
import { GAMES } from "../../src/games/index.ts";

test.each(GAMES.rulesets)("the manual has the $id rules as the game shows them", (ruleset) => {
  expect(readFileSync(inProject(`docs/rules/${ruleset.id}.md`), "utf8"), "Run `npm run manual`.").toBe(
    rulesPageOf(ruleset),
  );
});
