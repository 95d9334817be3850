import { lstatSync, mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { describe, expect, test } from "vitest";
import { readFiles } from "../../scripts/files.ts";
import { inProject } from "../../scripts/project.ts";
import { version } from "../../system.json";
import { scratchFolder } from "../scratch.ts";
import { answer, expectRefusal, publishedCopy, scaramuccia } from "./bin.ts";

const OURS = "Data/systems/scaramuccia";
const NEIGHBOURS = {
  "Data/worlds/club-night/world.json": '{"system":"scaramuccia"}',
  "Data/systems/other/system.json": '{"id":"other"}',
  "Data/modules/dice/module.json": '{"id":"dice"}',
};
const LAST_RELEASE = {
  [`${OURS}/system.json`]: '{"id":"scaramuccia","version":"0.0.1"}',
  [`${OURS}/chunks/retired.js`]: "stale",
};

function contents(folder: string): Record<string, string> {
  const files = Object.entries(readFiles(folder));
  return Object.fromEntries(files.map(([path, data]) => [path, Buffer.from(data).toString("latin1")]));
}

function expectInstalled(folder: string): void {
  expect(contents(join(folder, OURS))).toEqual(contents(inProject("dist/system")));
}

describe("installing", () => {
  test("the published package puts the built system in DIR/Data/systems/scaramuccia", () => {
    const data = scratchFolder();
    const result = answer(["install", "--data", data], publishedCopy());
    expect(result).toEqual({ path: join(data, OURS), version, replaced: null });
    expectInstalled(data);
  });

  test("people are told where it went and what to do next", () => {
    const data = scratchFolder(NEIGHBOURS);
    const { stdout } = scaramuccia(["install", "--data", data]);
    expect(stdout).toContain(join(data, OURS));
    expect(stdout).toContain("create a world");
  });

  test.each(["Data", "Data/", "Data/systems"])("%s may be given in place of the folder above it", (inner) => {
    const data = scratchFolder(NEIGHBOURS);
    expect(answer(["install", "--data", join(data, inner)]).path).toBe(join(data, OURS));
    expectInstalled(data);
  });
});

describe("upgrading", () => {
  test("leaves no stale file, and touches no world, module or other system", () => {
    const data = scratchFolder({ ...NEIGHBOURS, ...LAST_RELEASE });
    expect(answer(["install", "--data", data]).replaced).toBe("0.0.1");
    expectInstalled(data);
    expect(readdirSync(join(data, "Data/systems")).sort()).toEqual(["other", "scaramuccia"]);
    rmSync(join(data, OURS), { recursive: true });
    expect(contents(data)).toEqual(NEIGHBOURS);
  });

  test("clears away what an interrupted install left", () => {
    const data = scratchFolder({ "Data/systems/.scaramuccia-install/new/half.js": "half" });
    answer(["install", "--data", data]);
    expectInstalled(data);
    expect(readdirSync(join(data, "Data/systems"))).toEqual(["scaramuccia"]);
  });

  test("over the last release, a pack holds the entries of its new source and no others", async () => {
    const compile = (names: string[], pack: string) => {
      const sources = names.map((name) => {
        const _id = name.padEnd(16, "0");
        return [`${name}.json`, JSON.stringify({ _id, _key: `!macros!${_id}`, name })];
      });
      return compilePack(scratchFolder(Object.fromEntries(sources)), pack);
    };
    const data = scratchFolder(LAST_RELEASE);
    const installed = join(data, OURS, "packs/trial");
    const next = publishedCopy();
    await compile(["musket", "pike", "sling"], installed);
    await compile(["rifle", "spear"], join(next.folder, "dist/system/packs/trial"));

    answer(["install", "--data", data], next);

    const entries = scratchFolder();
    await extractPack(installed, entries);
    const names = Object.values(contents(entries)).map((entry) => JSON.parse(entry).name);
    expect(names.sort()).toEqual(["rifle", "spear"]);
  });

  test("a package with no built system leaves the last release in place", () => {
    const data = scratchFolder(LAST_RELEASE);
    const { folder, bin } = publishedCopy();
    rmSync(join(folder, "dist/system"), { recursive: true });
    expectRefusal(scaramuccia(["install", "--data", data], { bin }), "npm run build");
    expect(contents(data)).toEqual(LAST_RELEASE);
  });
});

describe("a refusal changes nothing", () => {
  test.each([
    ["someone's own files", { [`${OURS}/maps/ford.png`]: "map" }, "does not hold Scaramuccia"],
    ["another system", { [`${OURS}/system.json`]: '{"id":"other"}' }, "does not hold Scaramuccia"],
    ["a broken manifest", { [`${OURS}/system.json`]: "{" }, "does not hold Scaramuccia"],
    ["a file in its place", { [OURS]: "notes" }, "does not hold Scaramuccia"],
    ["a developer's checkout", { ...LAST_RELEASE, [`${OURS}/.git/HEAD`]: "main" }, "holds source code"],
    ["a folder that is not Foundry's", { "letters/home.txt": "Dear" }, "not Foundry's user data folder"],
    ["a Data that is no folder", { Data: "notes" }, "Could not write"],
  ])("%s", (_, files, cause) => {
    const data = scratchFolder(files);
    expectRefusal(scaramuccia(["install", "--data", data]), cause);
    expect(contents(data)).toEqual(files);
  });

  test("a link to a developer's build", () => {
    const data = scratchFolder(NEIGHBOURS);
    const build = scratchFolder({ "system.json": '{"id":"scaramuccia"}' });
    symlinkSync(build, join(data, OURS), "junction");
    expectRefusal(scaramuccia(["install", "--data", data]), "is a link");
    expect(lstatSync(join(data, OURS)).isSymbolicLink()).toBe(true);
    expect(readdirSync(build)).toEqual(["system.json"]);
  });

  test("a mistyped folder", () => {
    const data = scratchFolder();
    expectRefusal(scaramuccia(["install", "--data", join(data, "Fondry")]), /no folder ".*Fondry"/);
    expect(readdirSync(data)).toEqual([]);
  });
});

describe("without --data", () => {
  const places: Record<string, string> = { win32: "AppData/Local", darwin: "Library/Application Support" };
  const USUAL = `${places[process.platform] ?? ".local/share"}/FoundryVTT`;
  const livingIn = (home: string) => ({
    env: { HOME: home, USERPROFILE: home, LOCALAPPDATA: join(home, "AppData/Local") },
  });

  test("Foundry's usual folder is found", () => {
    const home = scratchFolder();
    mkdirSync(join(home, USUAL, "Data"), { recursive: true });
    answer(["install"], livingIn(home));
    expectInstalled(join(home, USUAL));
  });

  test("data that was moved in Foundry's configuration is followed", () => {
    const moved = scratchFolder(NEIGHBOURS);
    const home = scratchFolder({ [`${USUAL}/Config/options.json`]: JSON.stringify({ dataPath: moved }) });
    mkdirSync(join(home, USUAL, "Data"));
    answer(["install"], livingIn(home));
    expectInstalled(moved);
  });

  test("with no Foundry, nothing is made and --data is offered", () => {
    const home = scratchFolder();
    expectRefusal(scaramuccia(["install"], livingIn(home)), /FoundryVTT.*--data/);
    expect(readdirSync(home)).toEqual([]);
  });
});
