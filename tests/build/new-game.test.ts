import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inProject } from "../../scripts/project.ts";
import { HOSTS } from "../hosts/both-hosts.ts";
import { scratchFolder } from "../scratch.ts";

const PARTS = [
  "src",
  "seeds",
  "scripts",
  "packs",
  "lang",
  "templates",
  "styles",
  "tests/rules",
  "LICENSE",
  "system.json",
  "package.json",
  "tsconfig.json",
  "vite.config.ts",
];

/** A copy of the project, built with the test game added to the list and nothing else changed. */
function projectWithSnowballs() {
  const folder = scratchFolder();
  for (const part of PARTS) cpSync(inProject(part), join(folder, part), { recursive: true });
  symlinkSync(inProject("node_modules"), join(folder, "node_modules"));
  const list = join(folder, "src/games/index.ts");
  const source = readFileSync(list, "utf8").replace("campaignGame]", "campaignGame, snowballGame]");
  writeFileSync(list, `import { snowballGame } from "../../tests/rules/battle/snowball-game.ts";\n${source}`);
  execFileSync(process.execPath, ["--import", "tsx", "scripts/build.ts"], { cwd: folder, stdio: "pipe" });
  return folder;
}

test("a game that is added to the list is played on both hosts and in the simulator", async () => {
  const folder = projectWithSnowballs();
  const words = ["dist/cli/scaramuccia.js", "simulate", "yard", "--battles", "6", "--json"];
  const { wins, draws } = JSON.parse(
    execFileSync(process.execPath, words, { cwd: folder, encoding: "utf8" }),
  );
  expect(wins.red + wins.blue + draws).toBe(6);

  for (const host of HOSTS.slice(0, 2)) {
    const started = await host.start(join(folder, "dist"));
    const { gm, errors, leave } = await host.sit(started, undefined, { language: "en" });
    await gm.openScreen("scenarios");
    await gm.page.locator('[name="openScenario"][value="yard"]').click();
    await gm.page.locator("[name=begin]").click();
    await gm.page.locator('[name="takeTurn"][value="pass"]').waitFor();
    await gm.showAll();
    await gm.drag({ x: 10, y: 20 }, { x: 18, y: 20 });
    await gm.page.locator('.sc-member[value="red-1"].sc-done').waitFor();
    expect(errors()).toEqual([]);
    await leave();
    await started.close();
  }
});
