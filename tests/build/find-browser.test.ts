import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findBrowser } from "../browser.ts";
import { scratchFolder } from "../scratch.ts";

function program(name: string): string {
  const file = process.platform === "win32" ? `${name}.EXE` : name;
  const path = join(scratchFolder({ [file]: "" }), file);
  chmodSync(path, 0o755);
  return path;
}

test("a browser is found on PATH, and the setting comes before it", () => {
  const chrome = program("google-chrome");
  const own = program("own-browser");
  const PATH = join(chrome, "..");
  expect(findBrowser({ PATH })).toBe(chrome);
  expect(findBrowser({ PATH, SCARAMUCCIA_BROWSER: own })).toBe(own);
});

test("a setting that names no program is an error, not a reason to use another browser", () => {
  const env = { PATH: join(program("chromium"), ".."), SCARAMUCCIA_BROWSER: "chromum" };
  expect(() => findBrowser(env)).toThrow('SCARAMUCCIA_BROWSER is "chromum"');
});
