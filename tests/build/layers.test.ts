import { spawnSync } from "node:child_process";
import { ESLint } from "eslint";
import { expect, test } from "vitest";
import { inProject } from "../../scripts/project.ts";
import { scratchFolder } from "../scratch.ts";

test("the layer check names each import that goes the wrong way, and no other", () => {
  const cwd = scratchFolder({
    "node_modules/pixi.js/index.js": "",
    "src/rules/dice/die.ts": "",
    "src/games/colonial/rules/fire.ts": `import "../../../rules/dice/die.ts";`,
    "src/games/index.ts": `import "./colonial/rules/fire.ts";`,
    "src/formats/army.ts": `import "../games/index.ts";`,
    "src/view/card.ts": `import "../formats/army.ts"; import "pixi.js";`,
    "src/table/main.ts": `import "../view/card.ts";`,
    "src/cli/main.ts": `import "node:fs";`,
    "src/view/type.ts": `import type { A } from "./value.ts";`,
    "src/view/value.ts": `import "./type.ts";`,

    "src/rules/up.ts": `import "../formats/army.ts";`,
    "src/opponent/up.ts": `import "../view/card.ts";`,
    "src/view/up.ts": `import "../table/main.ts";`,
    "src/foundry/across.ts": `import "../table/main.ts";`,
    "src/games/heroic/rules/across.ts": `import "../../colonial/rules/fire.ts";`,
    "src/games/heroic/rules/up.ts": `import "../../../view/card.ts";`,
    "src/view/down.ts": `import "../games/colonial/rules/fire.ts";`,
    "src/foundry/referee/enter.ts": "",
    "src/foundry/documents/up.ts": `import "../referee/enter.ts";`,
    "src/rules/node.ts": `import "node:fs";`,
    "src/rules/pixi.ts": `import "pixi.js";`,
    "src/view/a.ts": `import "./b.ts";`,
    "src/view/b.ts": `import "./a.ts";`,
  });
  const depcruise = inProject("node_modules/dependency-cruiser/bin/dependency-cruise.mjs");
  const words = [depcruise, "src", "--config", inProject(".dependency-cruiser.cjs"), "--output-type", "json"];
  const { summary } = JSON.parse(spawnSync(process.execPath, words, { cwd, encoding: "utf8" }).stdout);

  expect(summary.violations.map(({ from, rule }) => `${from}: ${rule.name}`).sort()).toEqual([
    "src/foundry/across.ts: hosts-stay-apart",
    "src/foundry/documents/up.ts: documents-know-no-referee",
    "src/games/heroic/rules/across.ts: games-stay-apart",
    "src/games/heroic/rules/up.ts: a-game's-rules-come-first",
    "src/opponent/up.ts: view-comes-later",
    "src/rules/node.ts: node-only-in-the-cli",
    "src/rules/pixi.ts: pixi-only-where-things-are-drawn",
    "src/rules/up.ts: rules-come-first",
    "src/view/a.ts: no-cycles-at-runtime",
    "src/view/down.ts: games-only-through-the-list",
    "src/view/up.ts: hosts-come-last",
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
