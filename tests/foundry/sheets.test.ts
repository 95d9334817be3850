import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { writeRuleSets } from "../../src/formats/house-rules/sets.ts";
import { troopOf } from "../../src/foundry/data/troop.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { entering, figureIn, GENERATIONS, openBattle, run, startEvening, token } from "./evening.ts";
import { drop, expectLegible, imported, openSheet, packed, type } from "./sheet.ts";

describe.each(GENERATIONS)("sheets in v%i", (generation) => {
  let world, gm;
  const read = (code) => run(gm, `return ${code};`);
  const entries = (actor) => read(`${actor}.items.map((item) => item.system.entry)`);

  beforeAll(async () => {
    world = await startEvening(generation);
    gm = await world.join("Gm", { canvas: false });
  });
  afterEach(async () => {
    await world.settled();
    expect(world.errors()).toEqual([]);
  });
  afterAll(() => world.close());

  test.each([
    ["figure", 2.5],
    ["leader", 2.5],
    ["mount", 4],
    ["elephant", 8],
  ])("a new %s starts on a base of %s cm, and its sheet saves", async (kind, base) => {
    const id = await read(`(await Actor.create({ name: "New", type: "${kind}" })).id`);
    const sheet = await openSheet(gm, `game.actors.get("${id}")`);
    await expectLegible(gm, sheet);
    await type(sheet, "Name", "Old <b>Tom</b>");
    await sheet.getByLabel("Troops").selectOption("Natives");
    await sheet.getByLabel("Drawing").selectOption("Ox");

    await expect
      .poll(() => world.stored.Actor.find(({ _id }) => _id === id))
      .toMatchObject({
        name: "Old <b>Tom</b>",
        img: "systems/scaramuccia/art/figures/ox.svg",
        system: { version: 2, base, profile: { colonial: { troops: "native" } } },
        prototypeToken: { name: "Old <b>Tom</b>", width: base, actorLink: false },
      });
  });

  test("a new actor keeps the picture and the numbers that it was given", async () => {
    const img = "systems/scaramuccia/art/kit/banner.svg";
    const created = (data) =>
      read(`(await Actor.create(${JSON.stringify({ name: "New", ...data })})).toObject()`);
    expect(await created({ type: "mount", img })).toMatchObject({ img, system: { art: img, base: 4 } });
    expect(await created({ type: "figure", system: { base: 3.2 } })).toMatchObject({ system: { base: 3.2 } });
  });

  test("a sheet follows the house rules as they change", async () => {
    const sheet = await openSheet(gm, packed("colonial-kit", "Repeater"));
    const tables = structuredClone(colonial.tables);
    tables.weapons.repeater.shots = 15;
    const rules = writeRuleSets(GAMES, {
      sets: [{ id: "club", name: "Club", rules: { colonial: tables } }],
      chosen: "club",
    });
    await gm.page.evaluate((stored) => internals.host.worldStore.set("houseRules", stored), rules);
    await expect.poll(() => sheet.innerText()).toContain("15 shots");
    await gm.page.evaluate(() => internals.host.worldStore.set("houseRules", null));
    await expect.poll(() => sheet.innerText()).toContain("8 shots");
  });

  test.each([
    ["weapon", "Colonial", "repeater", ["4+ to 10 cm", "9+ to 80 cm", "8 shots", "Reload score: 10"]],
    ["gear", "Colonial", "assegai", ["Always ready", "Wound roll −2"]],
    ["power", "Heroic", "blast", ["A Strength 5 hit", "Range 28 cm", "Cast on 5+"]],
  ])("a %s's sheet saves its entry and shows that entry's numbers", async (kind, rules, entry, facts) => {
    const id = await read(`(await Item.create({ name: "Heirloom", type: "${kind}" })).id`);
    const sheet = await openSheet(gm, `game.items.get("${id}")`);
    await sheet.getByLabel("Rules").selectOption(rules);
    await world.settled();
    await sheet.getByLabel("Counts as").selectOption(entry);

    await expect
      .poll(() => sheet.getByRole("listitem").allInnerTexts())
      .toEqual(expect.arrayContaining(facts));
    expect(world.stored.Item.find(({ _id }) => _id === id)).toMatchObject({
      name: "Heirloom",
      system: { entry },
    });
    await expectLegible(gm, sheet);
  });

  test("a special rule is an Item that is added, edited and removed on sheets", async () => {
    const id = await read(`(await Actor.create({ name: "Scout", type: "figure" })).id`);
    const actor = `game.actors.get("${id}")`;
    const sheet = await openSheet(gm, actor);
    await sheet.locator('[data-action="addRule"]').click();
    await expect.poll(() => read(`${actor}.items.map(({ type }) => type)`)).toEqual(["rule"]);
    await sheet.locator('[data-action="openRule"]').click();
    const form = gm.page.locator('form[name="rule"]');
    await form.locator('[name="addCondition"]').selectOption({ index: 1 });
    await form.getByLabel("State").focus();
    await form.getByLabel("State").selectOption("still");

    await expect.poll(() => read(`${actor}.items.contents[0].system.rule.when[0].state`)).toBe("still");
    expect(await read("document.activeElement.name")).toBe("state");
    await form.getByLabel("Name of the rule").fill("");
    await form.getByLabel("Name of the rule").press("Enter");
    expect(await form.getByRole("alert").innerText()).toBe("This cannot be left empty.");
    await form.getByLabel("Name of the rule").fill("Steady");
    await form.getByLabel("Name of the rule").press("Enter");
    await expect.poll(() => read(`${actor}.items.contents[0].name`)).toBe("Steady");
    const stored = await read(`${actor}.toObject()`);
    expect(troopOf({ toObject: () => stored }).troop.rules).toMatchObject([
      { when: [{ state: "still" }], effect: { kind: "modify" } },
    ]);
    await run(gm, `await ${actor}.items.contents[0].sheet.close();`);
    await sheet.locator('[data-action="removeRule"]').click();
    await expect.poll(() => read(`${actor}.items.size`)).toBe(0);
  });

  test.each([
    ["en", "Base (cm)", "3.25"],
    ["it", "Basetta (cm)", "3,25"],
    ["es", "Peana (cm)", "3,25"],
  ])(
    "in %s a comma and a point store the same, and nonsense is refused at its field",
    async (language, label, shown) => {
      const tab = await world.join("Aide", { language, canvas: false });
      const actor = await imported(tab, "colonial-figures", "Private");
      const sheet = await openSheet(tab, actor);
      const base = () => read(`${actor}.system.base`);
      for (const [typed, value] of [
        ["3,25", 3.25],
        ["4", 4],
        ["3.25", 3.25],
      ]) {
        await type(sheet, label, typed);
        await world.settled();
        expect(await base()).toBe(value);
      }
      await expect.poll(() => sheet.getByLabel(label).inputValue()).toBe(shown);
      for (const invalid of ["two", "", "1,2,3", "1e1", "-3", "51"]) {
        await type(sheet, label, invalid);
        const field = sheet.locator("label", { has: tab.page.getByLabel(label) });
        await field.getByRole("alert").waitFor();
        await world.settled();
        expect(await sheet.getByLabel(label).inputValue()).toBe(invalid);
        expect(await base()).toBe(3.25);
      }
      await tab.close();
    },
  );

  test("a characteristic takes whole numbers within its limits, and is never rounded into them", async () => {
    const actor = await imported(gm, "heroic-figures", "Captain");
    const sheet = await openSheet(gm, actor);
    for (const [typed, why] of [
      ["4,5", "whole number"],
      ["11", "The most is 10"],
    ]) {
      await type(sheet, "Fight", typed);
      await expect.poll(() => sheet.getByRole("alert").innerText()).toContain(why);
    }
    await type(sheet, "Strength", "6");
    await type(sheet, "Move (cm)", "12,5");
    await expect
      .poll(() => read(`${actor}.system.profile.heroic`))
      .toMatchObject({ fight: 4, strength: 6, move: 12.5 });
    await type(sheet, "Fight", "4");
    await expect.poll(() => sheet.getByRole("alert").count()).toBe(0);
    await expectLegible(gm, sheet);
  });

  test("a change from elsewhere costs neither the focus nor what is being typed, and Enter saves only that", async () => {
    const actor = await imported(gm, "colonial-figures", "Private");
    const sheet = await openSheet(gm, actor);
    await sheet.getByLabel("Name", { exact: true }).fill("Hoo");
    await run(gm, `await ${actor}.update({ "system.base": 3 });`);
    await expect.poll(() => sheet.getByLabel("Base (cm)").inputValue()).toBe("3");
    await gm.page.keyboard.type("k");
    await gm.page.keyboard.press("Enter");
    await expect.poll(() => read(`[${actor}.name, ${actor}.system.base]`)).toEqual(["Hook", 3]);
  });

  test("two quick clicks on Remove take out only that one", async () => {
    const elephant = await imported(gm, "colonial-figures", "Elephant");
    const sheet = await openSheet(gm, elephant);
    await sheet
      .getByRole("button", { name: "Remove Mahout" })
      .evaluate((button) => [button.click(), button.click()]);
    await expect.poll(() => sheet.getByRole("alert").innerText()).toMatch("removed");
    expect(await read(`${elephant}.system.crew.length`)).toBe(2);
  });

  test("a dropped Item arms an actor: a weapon joins the others, and a blade replaces the last", async () => {
    const actor = await imported(gm, "colonial-figures", "Private");
    const sheet = await openSheet(gm, actor);
    await drop(gm, sheet, packed("colonial-kit", "Revolver"));
    await drop(gm, sheet, packed("colonial-kit", "Kukri"));
    await expect.poll(() => entries(actor)).toEqual(["rifle", "revolver", "kukri"]);

    await drop(gm, sheet, packed("colonial-kit", "Revolver"));
    await expect.poll(() => sheet.getByRole("alert").innerText()).toContain("already has");
    await drop(gm, sheet, packed("heroic-kit", "Longbow"));
    await expect.poll(() => sheet.getByRole("alert").innerText()).toContain("other rules");

    await sheet.getByRole("button", { name: "Remove Revolver" }).click();
    await world.settled();
    await sheet.getByLabel("What to add").selectOption("Javelin");
    await sheet.getByRole("button", { name: "Add" }).click();
    await expect.poll(() => entries(actor)).toEqual(["rifle", "kukri", "javelin"]);
  });

  test("a dropped mount goes under a figure, and a dropped figure joins an elephant's crew", async () => {
    const rider = await imported(gm, "colonial-figures", "Private");
    let sheet = await openSheet(gm, rider);
    await drop(gm, sheet, packed("colonial-figures", "Horse"));
    await expect.poll(() => read(`${rider}.prototypeToken.width`)).toBe(4);
    await world.settled();
    await sheet.getByLabel("Mount").selectOption("On foot");
    await expect
      .poll(() => read(`[${rider}.system.mount, ${rider}.prototypeToken.width]`))
      .toEqual([null, 2.5]);

    const elephant = await imported(gm, "colonial-figures", "Elephant");
    sheet = await openSheet(gm, elephant);
    await sheet.getByRole("button", { name: "Remove Mahout" }).click();
    await drop(gm, sheet, rider);
    await expect
      .poll(() => read(`${elephant}.system.crew.map(({ art }) => art)`))
      .toEqual(["arab", "arab", "soldier"]);
  });

  test("the portrait takes a picture of the user's own", async () => {
    const actor = await imported(gm, "colonial-figures", "Private");
    const sheet = await openSheet(gm, actor);
    const picture = "systems/scaramuccia/art/kit/banner.svg";
    await sheet.getByRole("button", { name: "Use a picture of your own" }).click();
    await type(gm.page, "Selected file", picture);
    await gm.page.getByRole("button", { name: "Select File" }).click();
    await expect.poll(() => read(`${actor}.prototypeToken.texture.src`)).toBe(picture);
  });

  describe("in a battle", () => {
    const copies = ["patrol-2", "patrol-3", "patrol-4"];
    beforeAll(() => openBattle(world, gm, GAMES.openScenario("patrol"), { players: { patrol: "Ann" } }));

    test("wounding one copy of an actor leaves the others, the actor and a later copy unhurt", async () => {
      const actorId = await read(`${token("patrol-4")}.actorId`);
      expect(await read(`[${copies.map(token)}].map(({ actorId }) => actorId)`)).toEqual(
        Array(3).fill(actorId),
      );
      const before = structuredClone(world.stored.Actor.find(({ _id }) => _id === actorId));

      const sheet = await openSheet(gm, `${token("patrol-4")}.actor`);
      await entering(world, gm, () => type(sheet, "Serious wounds", "1"));
      await entering(world, gm, () =>
        run(
          gm,
          `const copy = await game.actors.get("${actorId}").getTokenDocument({ x: 80, y: 80 });
          await game.scenes.active.createEmbeddedDocuments("Token", [copy.toObject()]);`,
        ),
      );

      const wounds = [
        ...copies.map((id) => figureIn(gm, id)),
        read("internals.host.seat.journal.battle.figures.at(-1)"),
      ];
      expect((await Promise.all(wounds)).map(({ art, condition }) => [art, condition.wounds])).toEqual([
        ["soldier", 0],
        ["soldier", 0],
        ["soldier", 1],
        ["soldier", 0],
      ]);
      expect(world.stored.Actor.find(({ _id }) => _id === actorId)).toEqual(before);
      await expectLegible(gm, sheet);
    });

    test("a figure that is given a name of its own loses its number", async () => {
      const sheet = await openSheet(gm, `${token("patrol-7")}.actor`);
      await entering(world, gm, () => type(sheet, "Name", "Hook"));
      expect(await figureIn(gm, "patrol-7")).toMatchObject({ name: "Hook", number: null });
    });

    test("the GM marks and arms one figure by command, and its player watches but cannot edit", async () => {
      const ann = await world.join("Ann", { canvas: false, theme: "light" });
      const hers = await openSheet(ann, `${token("patrol-5")}.actor`);
      const sheet = await openSheet(gm, `${token("patrol-5")}.actor`);
      await entering(world, gm, () => sheet.getByRole("button", { name: "Prone" }).click());
      await entering(world, gm, () => drop(gm, sheet, packed("colonial-kit", "Revolver")));

      expect(await figureIn(ann, "patrol-5")).toMatchObject({
        condition: { prone: true },
        profile: { weapons: ["rifle", "revolver"] },
      });
      expect((await figureIn(ann, "patrol-6")).profile.weapons).toEqual(["rifle"]);
      expect(await hers.innerText()).toMatch(/Prone[^]*Revolver/);
      expect(await hers.locator(".sc-sheet :is(input, select, button):enabled").count()).toBe(0);
      await expectLegible(ann, hers);
      await ann.close();
    });
  });
});
