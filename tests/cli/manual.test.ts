import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { inProject } from "../../scripts/project.ts";
import { scratchFolder } from "../scratch.ts";
import { BIN } from "./bin.ts";

const PAGES = ["README.md", ...readdirSync(inProject("docs")).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith(".md"),
);
const read = (page) => readFileSync(inProject(page), "utf8");

test("every example on the command line's page runs", () => {
  const cwd = scratchFolder();
  const examples = Array.from(
    read("docs/command-line.md").matchAll(/^npx scaramuccia (.+)$/gm),
    ([, words]) => words,
  );
  const failing = examples.filter(
    (words) => spawnSync(process.execPath, [BIN, ...words.split(" ")], { cwd }).status !== 0,
  );
  expect(examples.length).toBeGreaterThan(8);
  expect(failing).toEqual([]);
});

test.each(PAGES)("every link and picture in %s leads somewhere", (page) => {
  const anchorsOf = (target) =>
    Array.from(read(target).matchAll(/^#+ (.+)$/gm), ([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = Array.from(read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)).filter(
    ([, file, anchor]) => {
      const target = file === "" ? page : join(dirname(page), file);
      return !existsSync(inProject(target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
