import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { FIXTURE, run, startFixture } from "./fixture-world.ts";
import type { Tab } from "./tab.ts";
import type { World } from "./world.ts";

async function fixtureWith(changes: object) {
  const folder = await mkdtemp(join(tmpdir(), "fixture-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await cp(FIXTURE, folder, { recursive: true });
  const manifest = JSON.parse(await readFile(join(folder, "system.json"), "utf8")) as object;
  await writeFile(join(folder, "system.json"), JSON.stringify({ ...manifest, ...changes }));
  return folder;
}

test.each([
  [{ id: "Not valid" }, "system.json is invalid"],
  [{ styles: [{ src: "none.css" }] }, "missing files: none.css"],
  [{ compatibility: { minimum: "14", verified: "14" } }, "does not allow generation 13"],
])("a manifest with %j is refused", async (changes, reason) => {
  await expect(startFixture(13, await fixtureWith(changes))).rejects.toThrow(reason);
});

test("an Adventure is imported from a compiled pack, and its v13 scene gains a Level on v14", async () => {
  const folder = await fixtureWith({
    packs: [{ name: "games", label: "Games", path: "games", type: "Adventure", system: "fixture" }],
  });
  const scene = {
    _id: "scene00000000000",
    name: "Map",
    background: { src: "map.png" },
    _stats: { coreVersion: "13.351" },
  };
  const adventure = {
    _id: "game000000000000",
    _key: "!adventures!game000000000000",
    name: "Game",
    scenes: [scene],
  };
  await writeFile(join(folder, "templates/game.json"), JSON.stringify(adventure));
  await compilePack(join(folder, "templates"), join(folder, "games"));
  const world = await startFixture(14, folder);
  onTestFinished(() => world.close());

  const gm = await world.join("Gm", { canvas: false });
  await run(gm, `await (await fromUuid("Compendium.fixture.games.Adventure.game000000000000")).import()`);
  expect(world.stored.Scene).toMatchObject([
    { _id: scene._id, levels: [{ background: { src: "map.png" } }] },
  ]);
});

test("a library's files are served with their types, and only a picture with a known extension is uploaded", async () => {
  const folder = await fixtureWith({});
  const types = {
    wasm: "application/wasm",
    mjs: "text/javascript",
    ttf: "font/ttf",
    bcmap: "application/octet-stream",
    pfb: "application/octet-stream",
  };
  for (const extension of Object.keys(types)) await writeFile(join(folder, `part.${extension}`), "bytes");
  const world = await startFixture(14, folder);
  onTestFinished(() => world.close());
  const gm = await world.join("Gm", { canvas: false });

  for (const [extension, type] of Object.entries(types)) {
    const served = `return (await fetch("systems/fixture/part.${extension}")).headers.get("content-type")`;
    expect(await run(gm, served)).toBe(type);
  }
  const isTaken = (name: string) =>
    run(
      gm,
      `return !!(await foundry.applications.apps.FilePicker.upload("data", "worlds", new File([""], "${name}")))`,
    );
  for (const name of ["a.apng", "a.bmp", "a.JPG", "a.tiff", "a.webp"]) expect(await isTaken(name)).toBe(true);
  for (const name of ["a.jfif", "a.tif", "a.heic", "png"]) expect(await isTaken(name)).toBe(false);
});

describe("several tabs", () => {
  let world: World, gm: Tab, aide: Tab;
  const heard = async (tab: Tab) => {
    await world.settled();
    return (await run(tab, "return seen.socket.splice(0)")) as [number, string][];
  };

  beforeAll(async () => {
    world = await startFixture(14);
    gm = await world.join("Gm", { canvas: false });
    aide = await world.join("Aide", { canvas: false });
  });
  afterAll(() => world.close());

  test("the socket names the sender and does not echo", async () => {
    await run(aide, `game.socket.emit("system.fixture", 1)`);
    expect([await heard(gm), await heard(aide)]).toEqual([[[1, world.userId("Aide")]], []]);
  });

  test("a faulty socket drops, repeats and reorders", async () => {
    world.setFaults({ seed: 3, drop: 0.2, repeat: 0.2, delay: 30 });
    await run(aide, `for (let n = 0; n < 100; n++) game.socket.emit("system.fixture", n)`);
    const numbers = (await heard(gm)).map(([n]) => n);
    expect(new Set(numbers).size).toBeLessThan(Math.min(100, numbers.length));
    expect(numbers).not.toEqual(numbers.toSorted((a, b) => a - b));
  });

  test("delayed broadcasts keep their order", async () => {
    world.setFaults({ broadcastDelay: 20 });
    await run(gm, `await Promise.all([..."abcdefgh"].map((name) => JournalEntry.create({ name })))`);
    await world.settled();
    expect(await run(aide, `return game.journal.map(({ name }) => name).join("")`)).toBe("abcdefgh");
  });

  test("a tab closed after its second write makes no third, and the assistant takes over", async () => {
    world.setFaults({});
    const closed = gm.closeAfterWrites(2);
    await run(
      gm,
      `setTimeout(async () => { for (const turn of [1, 2, 3]) await game.settings.set("fixture", "turn", turn); })`,
    );
    await closed;
    await world.settled();
    expect(
      await run(aide, `return [game.settings.get("fixture", "turn"), game.users.activeGM.name]`),
    ).toEqual([2, "Aide"]);
    expect(world.errors()).toEqual([]);
  });
});
