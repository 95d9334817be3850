import { expect, test } from "vitest";
import project from "../../package.json";
import { expectRefusal, scaramuccia } from "./bin.ts";

test.each([["--help"], ["-h"], ["help"]])("%s lists the commands and the shared options", (word) => {
  const { status, stdout } = scaramuccia([word]);
  expect(status).toBe(0);
  for (const entry of [/^ +table /m, /^ +install /m, /--json/, /--rules <file>/])
    expect(stdout).toMatch(entry);
});

test("--version prints the package's version, once", () => {
  expect(scaramuccia(["--version"])).toMatchObject({ status: 0, stdout: `${project.version}\n` });
});

test.each([
  [["instal"], /unknown command 'instal'\s+\(Did you mean install\?\)/],
  [["constructor"], "unknown command 'constructor'"],
  [["install", "--colour"], "unknown option '--colour'"],
  [["install", "somewhere"], "too many arguments"],
  [["install", "--data"], "argument missing"],
  [["--rules"], "argument missing"],
])("%j is refused with its cause", (words, cause) => {
  expectRefusal(scaramuccia(words), cause);
});
