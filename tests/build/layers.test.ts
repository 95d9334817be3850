import { spawnSync } from "node:child_process";
import { ESLint } from "eslint";
import { expect, test } from "vitest";
import { inProject } from "../../scripts/project.ts";
import { scratchFolder } from "../scratch.ts";

/** Runs the layer check on a project of these files, and returns the lines of its report. */
function faultsIn(files) {
  const words = [inProject("node_modules/tsx/dist/cli.mjs"), inProject("scripts/layers.ts")];
  const cwd = scratchFolder(files);
  const { status, stderr } = spawnSync(process.execPath, words, { cwd, encoding: "utf8" });
  expect(status).toBe(1);
  return stderr.trim().split("\n");
}

test("the layer check names each import that goes the wrong way, and no other", () => {
  const faults = faultsIn({
    "node_modules/pixi.js/index.js": "",
    "seeds/colonial/tables.json": "{}",
    "seeds/campaign/tables.json": "{}",
    "src/rules/dice/die.ts": "",
    "src/games/colonial/rules/fire.ts": `import "../../../rules/dice/die.ts"; import "../../../../seeds/colonial/tables.json";`,
    "src/games/colonial/campaign/rules/march.ts": `import "../../../../../seeds/campaign/tables.json";`,
    "src/games/index.ts": `import "./colonial/rules/fire.ts"; import "../view/card.ts";`,
    "src/formats/army.ts": "",
    "src/view/card.ts": `import "../formats/army.ts"; import "pixi.js";`,
    "src/table/main.ts": `import "../view/card.ts"; import "../games/index.ts";`,
    "src/cli/main.ts": `import "node:fs";`,
    "src/view/type.ts": `import type { A } from "./value.ts";`,
    "src/view/value.ts": `import "./type.ts";`,

    "src/rules/up.ts": `import "../formats/army.ts";`,
    "src/formats/up.ts": `import "../opponent/up.ts";`,
    "src/opponent/up.ts": `import "../view/card.ts";`,
    "src/view/up.ts": `import "../table/main.ts";`,
    "src/formats/list.ts": `import "../games/index.ts";`,
    "src/opponent/list.ts": `import type { A } from "../games/index.ts";`,
    "src/view/list.ts": `await import("../games/index.ts");`,
    "src/foundry/across.ts": `import "../table/main.ts";`,
    "src/games/heroic/rules/across.ts": `import "../../colonial/rules/fire.ts";`,
    "src/games/heroic/rules/up.ts": `import "../../../view/card.ts";`,
    "src/games/heroic/rules/seed.ts": `import "../../../../seeds/colonial/tables.json";`,
    "src/rules/seed.ts": `import "../../seeds/colonial/tables.json";`,
    "src/table/down.ts": `import "../games/colonial/rules/fire.ts";`,
    "src/foundry/referee/enter.ts": "",
    "src/foundry/documents/up.ts": `import "../referee/enter.ts";`,
    "src/rules/node.ts": `import "node:fs";`,
    "src/rules/pixi.ts": `import "pixi.js";`,
    "src/view/a.ts": `import "./b.ts";`,
    "src/view/b.ts": `import "./a.ts";`,
  });

  const wrongWay = faults.filter((line) => !line.startsWith("no-circles-between-folders"));
  expect(wrongWay.map((line) => line.split(" → ")[0]).sort()).toEqual([
    "a-game's-rules-come-first: src/games/heroic/rules/up.ts",
    "a-game-reads-its-own-seeds: src/games/heroic/rules/seed.ts",
    "documents-know-no-referee: src/foundry/documents/up.ts",
    "games-only-through-the-list: src/table/down.ts",
    "games-stay-apart: src/games/heroic/rules/across.ts",
    "hosts-come-last: src/view/up.ts",
    "hosts-hand-the-games-down: src/formats/list.ts",
    "hosts-hand-the-games-down: src/opponent/list.ts",
    "hosts-hand-the-games-down: src/view/list.ts",
    "hosts-stay-apart: src/foundry/across.ts",
    "no-cycles-at-runtime: src/view/a.ts",
    "node-only-in-the-cli: src/rules/node.ts",
    "opponent-comes-after-formats: src/formats/up.ts",
    "pixi-only-where-things-are-drawn: src/rules/pixi.ts",
    "rules-come-first: src/rules/up.ts",
    "seeds-only-through-a-game: src/rules/seed.ts",
    "view-comes-later: src/opponent/up.ts",
  ]);
});

test("the layer check finds circles between folders at any depth, through types and dynamic imports too", () => {
  const faults = faultsIn({
    "src/formats/maps/read.ts": `import type { A } from "../armies/type.ts";`,
    "src/formats/maps/size.ts": "",
    "src/formats/armies/type.ts": "",
    "src/formats/armies/load.ts": `await import("../maps/size.ts");`,

    "src/opponent/deep/plan.ts": `import "./search/step.ts";`,
    "src/opponent/deep/search/step.ts": "",
    "src/opponent/deep/search/up.ts": `import "../plan.ts";`,

    "src/rules/battle/battle.ts": `import type { A } from "../commands/play.ts"; import "../dice/die.ts";`,
    "src/rules/commands/play.ts": `import "../battle/battle.ts";`,
    "src/rules/dice/die.ts": "",
    "src/rules/dice/up.ts": `import "../commands/play.ts";`,

    "src/cli/one/a.ts": `import "../two/b.ts";`,
    "src/cli/two/b.ts": `import "../shared.ts";`,
    "src/cli/shared.ts": "",
    "src/cli/main.ts": `import "./one/a.ts";`,
  });

  expect(faults.map((line) => line.replace("no-circles-between-folders: ", ""))).toEqual([
    "src/formats/armies/load.ts → src/formats/maps/size.ts, src/formats/maps/read.ts → src/formats/armies/type.ts",
    "src/opponent/deep/search/up.ts → src/opponent/deep/plan.ts, src/opponent/deep/plan.ts → src/opponent/deep/search/step.ts",
    "src/rules/battle/battle.ts → src/rules/dice/die.ts, src/rules/dice/up.ts → src/rules/commands/play.ts",
  ]);
});

test("the linter keeps chance, the clock and the hosts out of the rules", async () => {
  const impure = ["Math.random()", "Date.now()", "performance.now()", "document.title", "process.pid"];
  const source = [...impure, "Math.hypot(3, 4)"]
    .map((value, i) => `export const v${i} = ${value};`)
    .join("\n");
  const filePath = inProject("src/rules/geometry/point.ts");
  const [result] = await new ESLint({ cwd: inProject() }).lintText(source, { filePath });
  const refused = result!.messages.filter(({ message }) => message.includes("The rules are pure"));
  expect(refused.map(({ line }) => line)).toEqual([1, 2, 3, 4, 5]);
});
