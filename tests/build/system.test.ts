import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import project from "../../package.json";
import { bundleSystem } from "../../scripts/build/system.ts";
import { listFiles, readFiles } from "../../scripts/files.ts";
import { inProject } from "../../scripts/project.ts";
import { missingPaths, readManifest } from "../../scripts/release/manifest.ts";
import { launchBrowser } from "../browser.ts";
import { scratchFolder } from "../scratch.ts";

describe("the built system", () => {
  const system = readFiles(inProject("dist/system"));

  test("is gridless, in centimetres, for v13 and v14, at the package's version", () => {
    expect(readManifest(system)).toMatchObject({
      id: project.name,
      version: project.version,
      grid: { type: 0, distance: 1, units: "cm" },
      compatibility: { minimum: expect.stringMatching(/^13/), maximum: "14" },
      socket: true,
    });
  });

  test("holds every path that its manifest names", () => {
    expect(missingPaths(system)).toEqual([]);
  });

  test("is what the zip holds, with the manifest at the root", () => {
    const zip = unzipSync(readFileSync(inProject("dist/scaramuccia.zip")));
    expect(Object.keys(zip).sort()).toEqual(Object.keys(system));
    expect(Object.keys(zip).filter((path) => Buffer.compare(zip[path]!, system[path]!) !== 0)).toEqual([]);
  });

  test("has no chunk that imports its entry, whose address a host may alter", () => {
    const chunks = Object.keys(system).filter((path) => /^chunks.*\.js$/.test(path));
    expect(chunks.length).toBeGreaterThan(0);
    expect(chunks.filter((path) => /\.\.\/scaramuccia\.js\b/.test(strFromU8(system[path]!)))).toEqual([]);
  });

  test("asks for nothing that a browser lacks", () => {
    const scripts = Object.keys(system).filter((path) => path.endsWith(".js"));
    expect(scripts).toContain("scaramuccia.js");
    const needsNode = /process\.env\b|\b(from|import)\s*\(?["'`](node:|pixi\.js|@pixi\/)/;
    expect(scripts.filter((path) => needsNode.test(strFromU8(system[path]!)))).toEqual([]);
  });
});

describe("bundling for Foundry", () => {
  async function bundle(sources: Record<string, string>): Promise<string> {
    const out = scratchFolder();
    await bundleSystem(out, join(scratchFolder(sources), "main.ts"));
    return out;
  }

  test("uses Foundry's PIXI, keeps class names, and finds lazy code under a route prefix", async () => {
    const out = await bundle({
      "main.ts": `
        import { Graphics } from "pixi.js";
        class FireRoll extends Graphics {}
        globalThis.seen = import("./lazy.ts").then(({ lazy }) => ({
          name: FireRoll.name,
          foundrys: new FireRoll() instanceof globalThis.PIXI.Graphics,
          lazy,
        }));`,
      "lazy.ts": `import { VERSION } from "pixi.js"; export const lazy = VERSION;`,
    });
    expect(listFiles(out).filter((path) => path.endsWith(".js")).length).toBeGreaterThan(1);

    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.route("**/*", (route) => {
      const [, file] = route.request().url().split("/prefix/systems/scaramuccia/");
      if (file) return route.fulfill({ path: join(out, file) });
      const body = `
        <script>PIXI = { Graphics: class {}, VERSION: "Foundry's" };</script>
        <script type="module" src="systems/scaramuccia/scaramuccia.js"></script>`;
      return route.fulfill({ contentType: "text/html", body });
    });
    await page.goto("http://foundry.test/prefix/game");

    expect(await page.evaluate("seen")).toEqual({ name: "FireRoll", foundrys: true, lazy: "Foundry's" });
  });

  test("refuses a part of PIXI imported by its own name", async () => {
    await expect(bundle({ "main.ts": `import "@pixi/core";` })).rejects.toThrow("a second PIXI");
  });
});

test.each(["system", "table", "cli"])(
  "dist/%s has our licence, and a notice for every package in it",
  (part) => {
    const read = (file) => readFileSync(inProject(`dist/${part}/${file}`), "utf8");
    const [, ...packages] = read("THIRD-PARTY.md").split(/^## (?=\S+ - \d)/m);
    expect(read("LICENSE")).toContain("MIT");
    expect(packages.length).toBeGreaterThan(5);
    expect(packages.filter((entry) => entry.length < 300)).toEqual([]);
    // Only a worker has OpenCV.
    expect(packages.some((entry) => entry.startsWith("@techstark/opencv-js"))).toBe(part !== "cli");
  },
);
