import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inProject } from "../../scripts/project.ts";
import { scenarioJsonSchema, writeScenarioFile } from "../../src/formats/scenario.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { setUpFaults } from "../../src/rules/battle/set-up-faults.ts";
import { read, refusalOf } from "./reading.ts";

test.each(GAMES.tableRulesets)(
  "the published schema for $id is the one that files are checked by",
  (ruleset) => {
    const published = JSON.parse(readFileSync(inProject(`schemas/scenario-${ruleset.id}.json`), "utf8"));
    expect(published, "Run `npm run schemas`.").toEqual(
      JSON.parse(JSON.stringify(scenarioJsonSchema(ruleset))),
    );
  },
);

test.each(["convoy", "outpost", "ransom", "station", "relics", "beacon", "pass"])(
  "%s is sound, and comes back from its own file",
  async (id) => {
    const battle = GAMES.openScenario(id);
    const ruleset = GAMES.findRuleset(battle.ruleset);
    expect(setUpFaults(ruleset, battle)).toEqual([]);
    const { start } = (await read(writeScenarioFile(ruleset, battle))).saved.journal;
    for (const part of ["sides", "things", "events", "conditions", "places", "table"])
      expect(start[part]).toEqual(battle[part]);
    const placed = ({ figures }) =>
      figures.map(({ id, at, rules, tags, hidden }) => ({ id, at, rules, tags, hidden }));
    expect(placed(start)).toEqual(placed(battle));
  },
);

test("a fault in a scenario file is named by its place", async () => {
  const file = JSON.parse(writeScenarioFile(colonial, GAMES.openScenario("convoy")));
  file.events[0].triggers[0].round = "third";
  expect(await refusalOf(JSON.stringify(file))).toContain("events.0.triggers.0.round");
});
