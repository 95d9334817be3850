import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import project from "../../package.json";
import { inProject } from "../../scripts/project.ts";
import { scratchFolder } from "../scratch.ts";

export const BIN = inProject(project.bin.scaramuccia);

export interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built command line to its end. */
export function scaramuccia(words: string[], { bin = BIN, env = {} } = {}): Outcome {
  return spawnSync(process.execPath, [bin, ...words], {
    encoding: "utf8",
    env: { ...process.env, SCARAMUCCIA_DEBUG: "", ...env },
    timeout: 200_000,
  });
}

/** The one object that a command prints with `--json`. */
export function answer(words: string[], options?: Parameters<typeof scaramuccia>[1]) {
  const { status, stdout, stderr } = scaramuccia([...words, "--json"], options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

/** Bad input gets a failing exit code and one message that names the cause, with no stack trace. */
export function expectRefusal({ status, stdout, stderr }: Outcome, cause: string | RegExp): void {
  expect(stderr).toMatch(cause);
  expect(stderr.match(/^error: /gm)).toHaveLength(1);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
}

/** The files that npm would publish, away from the checkout and its node_modules. */
export function publishedCopy(): { folder: string; bin: string } {
  const folder = scratchFolder();
  for (const path of ["package.json", ...project.files]) {
    cpSync(inProject(path), join(folder, path), { recursive: true });
  }
  return { folder, bin: join(folder, project.bin.scaramuccia) };
}
