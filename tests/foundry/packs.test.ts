import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { unzipSync } from "fflate";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import system from "../../dist/system/system.json";
import en from "../../lang/en.json";
import es from "../../lang/es.json";
import it from "../../lang/it.json";
import { inProject } from "../../scripts/project.ts";
import { troopOf } from "../../src/foundry/data/troop.ts";
import { packLabel } from "../../src/foundry/packs/listings.ts";
import { GAMES } from "../../src/games/index.ts";
import { wordsFrom } from "../../src/view/language/words.ts";
import { scratchFolder } from "../scratch.ts";
import { readPack } from "../stand-in/server/packs.ts";
import { battleIn, GENERATIONS, run, send, startEvening } from "./evening.ts";
import { imported, openSheet, packed } from "./sheet.ts";

const seeded = (ruleset, ...tables) => {
  const seed = JSON.parse(readFileSync(inProject(`seeds/${ruleset}/tables.json`), "utf8"));
  return tables.flatMap((table) => Object.keys(seed[table])).length;
};

test("each pack has as many entries as its source, unpacked afresh and over a used install", async () => {
  const folder = scratchFolder();
  const unpack = () => {
    for (const [path, data] of Object.entries(unzipSync(readFileSync(inProject("dist/scaramuccia.zip"))))) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), data);
    }
  };
  const counts = async () =>
    Object.fromEntries(
      await Promise.all(
        system.packs.map(async ({ name, path }) => [name, (await readPack(join(folder, path))).length]),
      ),
    );
  const expected = {
    scenarios: Object.keys(GAMES.scenarios).length,
    "colonial-figures": seeded("colonial", "troops"),
    "colonial-kit": seeded("colonial", "weapons", "blades"),
    "heroic-figures": seeded("heroic", "troops"),
    "heroic-kit": seeded("heroic", "weapons", "gear", "powers"),
  };

  unpack();
  expect(await counts()).toMatchObject(expected);
  // Opening a pack rewrites its files, as a running Foundry does.
  for (const { path } of system.packs) await extractPack(join(folder, path), scratchFolder());
  unpack();
  expect(await counts()).toMatchObject(expected);
  expect(Object.values(await counts())).not.toContain(0);
});

test.each(Object.entries({ en, it, es }))("every label that Foundry looks up is in %s", (language, file) => {
  const words = wordsFrom(language, file);
  const types = Object.entries(system.documentTypes).flatMap(([name, subtypes]) =>
    Object.keys(subtypes).map((type) => [name, type]),
  );
  expect(types.filter(([name, type]) => typeof file.TYPES[name]?.[type] !== "string")).toEqual([]);
  expect(system.packs.filter(({ name }) => packLabel(words, name).includes("SCARAMUCCIA"))).toEqual([]);
});

describe.each(GENERATIONS)("packs in v%i, for an Italian GM", (generation) => {
  const italian = wordsFrom("it", it);
  let world, gm;

  beforeAll(async () => {
    world = await startEvening(generation);
    gm = await world.join("Gm", { language: "it", canvas: false });
  });
  afterEach(async () => {
    await world.settled();
    expect(world.errors()).toEqual([]);
  });
  afterAll(() => world.close());

  test.each(GAMES.tableRulesets)(
    "every $id troop type passes through its data model unchanged",
    async (ruleset) => {
      const sources = await run(
        gm,
        `return (await game.packs.get("scaramuccia.${ruleset.id}-figures").getDocuments()).map((actor) => actor.toObject());`,
      );
      const byName = (troops) => Object.fromEntries(troops.map((troop) => [troop.name, troop]));
      expect(byName(sources.map((source) => troopOf({ toObject: () => source }).troop))).toEqual(
        byName(Object.values(ruleset.troops(ruleset.tables))),
      );
    },
  );

  test("every figure and Item opens a sheet with all its words", async () => {
    const sheets = await run(
      gm,
      `const texts = [];
      for (const pack of game.packs.filter(({ documentName }) => ["Actor", "Item"].includes(documentName))) {
        for (const { sheet } of await pack.getDocuments()) {
          texts.push((await sheet.render({ force: true })).element.textContent);
          await sheet.close();
        }
      }
      return texts;`,
    );
    expect(sheets.length).toBeGreaterThan(60);
    expect(
      sheets.flatMap((text) => text.match(/(SCARAMUCCIA|TYPES|@\w+)\.\S+|\{\w+\}|danneggiati/g) ?? []),
    ).toEqual([]);
  });

  test("every field that a user sets has a label", async () => {
    const unlabelled = await run(
      gm,
      `const leaves = (fields, path) => Object.entries(fields).flatMap(([name, field]) =>
        field.fields ? leaves(field.fields, path + name + ".") : field.label ? [] : path + name);
      const models = Object.values({ ...CONFIG.Actor.dataModels, ...CONFIG.Item.dataModels });
      return [...new Set(models.flatMap((model) => leaves(model.schema.fields, "")))];`,
    );
    const flagsOfOldActors = ["colonial", "heroic", "campaign"].map((id) => `profile.${id}.terrifying`);
    expect(unlabelled.sort()).toEqual(
      ["version", "shipped.key", "shipped.written", ...flagsOfOldActors].sort(),
    );
  });

  test("every marker's status has a name", async () => {
    const names = await run(gm, "return CONFIG.statusEffects.map(({ name }) => game.i18n.localize(name));");
    expect(names).toContain("Prono");
    expect(names.filter((name) => name.includes("SCARAMUCCIA"))).toEqual([]);
  });

  test("a pack, its index, its sheets and a copy in the world are in each user's language", async () => {
    const name = italian.name("@colonial.troop.private");
    const pack = `game.packs.get("scaramuccia.colonial-figures")`;
    expect(await run(gm, `return ${pack}.title;`)).toBe(`${italian.text("ruleset.colonial")}: miniature`);
    expect(
      await run(gm, `return (await ${pack}.getIndex({ fields: ["name"] })).map(({ name }) => name);`),
    ).toContain(name);
    const sheet = await openSheet(gm, packed("colonial-figures", "Private"));
    expect(await sheet.getByLabel("Nome").inputValue()).toBe(name);

    const copy = await imported(gm, "colonial-figures", "Private");
    expect(world.stored.Actor.at(-1)).toMatchObject({ name, prototypeToken: { name } });
    const aide = await world.join("Aide", { canvas: false });
    expect(await run(aide, `return ${copy}.name;`)).toBe("Private");
    await run(gm, `await ${copy}.update({ name: "Bepi" });`);
    await expect.poll(() => run(aide, `return ${copy}.name;`)).toBe("Bepi");
    await aide.close();
  });

  async function importScenario(id) {
    const name = italian.name(GAMES.scenarios[id].name);
    await gm.page.evaluate(async (title) => {
      const adventures = await game.packs.get("scaramuccia.scenarios").getDocuments();
      await adventures.find((each) => each.name === title).import();
    }, name);
    await world.settled();
    return name;
  }

  test.each(Object.keys(GAMES.scenarios))("importing %s sets its table, ready to begin", async (id) => {
    const name = await importScenario(id);
    const battle = GAMES.openScenario(id);
    const scene = world.stored.Scene.find(({ active }) => active);
    expect(scene.name).toBe(name);
    expect(scene.tokens.map((token) => token.name).sort()).toEqual(
      battle.figures.map((figure) => italian.name(figure)).sort(),
    );
    expect(await battleIn(gm)).toEqual(battle);
    const actors = world.stored.Actor.filter(({ _id }) =>
      scene.tokens.some(({ actorId }) => actorId === _id),
    );
    expect(battle.figures.map(({ profile }) => profile)).toEqual(
      expect.arrayContaining(actors.map((actor) => troopOf({ toObject: () => actor }).troop.profile)),
    );
    expect(await send(gm, { type: "begin" })).toBeUndefined();
  });

  test("the veldt's Adventure brings its campaign map too", async () => {
    const kept = () => run(gm, "return internals.host.seats.map(({ journal }) => journal.battle.ruleset);");
    const before = await kept();
    await importScenario("veldt");
    expect((await kept()).sort()).toEqual([...before, "colonial", "campaign"].sort());
  });

  test("importing a scenario again gives a second battle and leaves the first", async () => {
    await importScenario("patrol");
    await send(gm, { type: "begin" });
    await importScenario("patrol");
    const stages = await run(gm, "return internals.host.seats.map(({ journal }) => journal.battle.stage);");
    expect(stages.slice(-2)).toEqual(["playing", "setUp"]);
  });
});
