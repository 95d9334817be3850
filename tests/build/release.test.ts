import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { strFromU8, strToU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { version } from "../../package.json";
import { readFiles } from "../../scripts/files.ts";
import { inProject } from "../../scripts/project.ts";
import { addressesOf } from "../../scripts/release/addresses.ts";
import { checkTag, packageRelease } from "../../scripts/release/package.ts";
import { expectRefusal } from "../cli/bin.ts";
import { scratchFolder } from "../scratch.ts";

const ADDRESS = "https://example.org/games";

function release(tag: string, out: string) {
  const words = ["--import", "tsx", "scripts/release.ts", "--url", ADDRESS, "--tag", tag, "--out", out];
  return spawnSync(process.execPath, words, { cwd: inProject(), encoding: "utf8" });
}

describe("the release command", () => {
  test("writes a manifest, and a zip with that manifest and every path that it names", () => {
    const out = scratchFolder();
    expect(release(`v${version}`, out)).toMatchObject({ status: 0 });

    const files = readFiles(out);
    expect(Object.keys(files)).toEqual(["scaramuccia.zip", "system.json"]);
    const zip = unzipSync(files["scaramuccia.zip"]!);
    const manifest = JSON.parse(strFromU8(files["system.json"]!));
    expect(JSON.parse(strFromU8(zip["system.json"]!))).toEqual(manifest);
    expect(manifest).toMatchObject({
      version,
      socket: true,
      download: `${ADDRESS}/v${version}/scaramuccia.zip`,
    });
    const named = [
      "scaramuccia.js",
      "scaramuccia.css",
      "lang/en.json",
      "lang/it.json",
      "lang/es.json",
      "LICENSE",
    ];
    expect(Object.keys(zip)).toEqual(expect.arrayContaining(named));
  });

  test("fails and writes nothing when the tag and the manifest disagree", () => {
    const out = scratchFolder();
    expectRefusal(release("v99.0.0", out), `The tag is v99.0.0, but system.json has version ${version}`);
    expect(readdirSync(out)).toEqual([]);
  });
});

describe("the tag", () => {
  test.each(["1.2.3", "v1.2", "v1.2.3-beta", "main"])("%s is refused", (tag) => {
    expect(() => checkTag(tag, {})).toThrow("not of the form");
  });

  test("must agree with every file that holds the version", () => {
    const versions = { "system.json": "1.2.3", "package.json": "1.2.2" };
    expect(() => checkTag("v1.2.3", versions)).toThrow("package.json has version 1.2.2");
  });
});

describe("the addresses", () => {
  test.each(["", "/", ".git"])("of a GitHub repository are those of its releases (ending %j)", (ending) => {
    expect(addressesOf(`https://github.com/OWNER/NAME${ending}`, "v1.2.3")).toEqual({
      url: "https://github.com/OWNER/NAME",
      manifest: "https://github.com/OWNER/NAME/releases/latest/download/system.json",
      download: "https://github.com/OWNER/NAME/releases/download/v1.2.3/scaramuccia.zip",
    });
  });

  test("of a web folder keep one manifest, and a zip for each version", () => {
    expect(addressesOf(`${ADDRESS}/`, "v1.2.3")).toEqual({
      url: ADDRESS,
      manifest: `${ADDRESS}/system.json`,
      download: `${ADDRESS}/v1.2.3/scaramuccia.zip`,
    });
  });

  test.each([
    ["example.org", "plain web address"],
    ["ftp://example.org", "plain web address"],
    ["https://me:secret@example.org", "plain web address"],
    ["https://example.org/?page=1", "plain web address"],
    ["https://github.com/OWNER/NAME/releases", "not a repository's own address"],
  ])("%s is refused", (address, cause) => {
    expect(() => addressesOf(address, "v1.2.3")).toThrow(cause);
  });
});

describe("the zip", () => {
  const whole = {
    "system.json": JSON.stringify({
      id: "trial",
      version: "1.2.3",
      background: "systems/trial/art/map.svg",
      esmodules: ["main.js"],
      styles: [{ src: "main.css" }],
      languages: [{ path: "lang/en.json" }],
      packs: [{ path: "packs/figures" }],
    }),
    "art/map.svg": "x",
    "main.js": "x",
    "main.css": "x",
    "lang/en.json": "x",
    "packs/figures/CURRENT": "x",
    "packs/figures/000005.ldb": "x",
    "packs/figures/000006.log": "",
  };
  const packWithout = (lost: string) => {
    const kept = Object.entries(whole).filter(([path]) => path !== lost);
    const system = Object.fromEntries(kept.map(([path, text]) => [path, strToU8(text)]));
    return packageRelease(system, addressesOf(ADDRESS, "v1.2.3"));
  };

  test("holds the whole system", () => {
    expect(Object.keys(unzipSync(packWithout("")["scaramuccia.zip"]!))).toEqual(Object.keys(whole));
  });

  test.each([
    ["art/map.svg", "art/map.svg"],
    ["main.js", "main.js"],
    ["main.css", "main.css"],
    ["lang/en.json", "lang/en.json"],
    ["packs/figures/CURRENT", "packs/figures"],
    ["packs/figures/000005.ldb", "packs/figures"],
  ])("is refused without %s", (lost, named) => {
    expect(() => packWithout(lost)).toThrow(`the zip lacks: ${named}.`);
  });
});
