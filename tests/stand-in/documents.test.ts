import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { closeUserConfig, layTable, run, startFixture } from "./fixture-world.ts";
import type { Tab } from "./tab.ts";
import type { World } from "./world.ts";

const token = (name: string) => `game.scenes.active.tokens.getName("${name}")`;

describe.each([13, 14] as const)("documents on v%i", (generation) => {
  let world: World, gm: Tab, ann: Tab;

  beforeAll(async () => {
    world = await startFixture(generation);
    gm = await world.join("Gm", { canvas: false });
    await layTable(gm);
    ann = await world.join("Ann", { canvas: false });
    await closeUserConfig(ann);
    expect(world.errors()).toEqual([]);
  });
  afterAll(() => world.close());

  test("invalid data is reported and never sent", async () => {
    const before = world.requests.length;
    await run(
      gm,
      `await Actor.create({ name: "X", type: "king" }); await game.actors.getName("Mine").update({ "system.side": "green" })`,
    );
    expect(world.requests).toHaveLength(before);
    expect(gm.notifications.map(({ message }) => message).slice(-2)).toEqual([
      "Actor validation errors: type: king is not a valid choice",
      "Actor validation errors: system: side: green is not a valid choice",
    ]);
  });

  test.each([
    `${token("c")}.update({ x: 0 })`,
    `${token("c")}.actor.update({ "system.wounds": 1 })`,
    `${token("a")}.delete()`,
    `game.scenes.active.setFlag("fixture", "a", 1)`,
    `game.settings.set("fixture", "turn", 1)`,
    `ChatMessage.create({ author: game.users.activeGM.id })`,
  ])("a player may not %s", async (write) => {
    await expect(run(ann, `await ${write}`)).rejects.toThrow("User Ann lacks permission");
  });

  test.each([
    ["game.tours", "does not model game.tours"],
    ["foundry.utils.nothing", "does not model foundry.utils.nothing"],
    [`game.user.getFlag("other", "a")`, `Flag scope "other" is not valid`],
    [`game.settings.get("fixture", "other")`, "not a registered game setting"],
    [`game.keybindings.register("fixture", "late", {})`, "after the init hook"],
    [
      `${token("a")}.parent.createEmbeddedDocuments("Token", [${token("a")}], { keepId: true })`,
      "already exists",
    ],
  ])("%s is refused", async (call, reason) => {
    await expect(run(gm, `await ${call}`)).rejects.toThrow(reason);
  });

  test("the hooks of a creation, an update and a deletion end with the options and the user", async () => {
    const heard = await run(
      gm,
      `const heard = [];
      for (const hook of ["createJournalEntry", "updateJournalEntry", "deleteJournalEntry"])
        Hooks.once(hook, (...args) => heard.push([args.length, args.at(-2).mine, args.at(-1)]));
      const note = await JournalEntry.create({ name: "Note" }, { mine: 1 });
      await note.update({ name: "Other" }, { mine: 2 });
      await note.delete({ mine: 3 });
      return heard;`,
    );
    expect(heard).toEqual([
      [3, 1, gm.userId],
      [4, 2, gm.userId],
      [3, 3, gm.userId],
    ]);
  });

  test("an unlinked token keeps its own wounds, also after a reload", async () => {
    await run(ann, `await ${token("a")}.actor.update({ "system.wounds": 2 })`);
    await world.settled();
    const wounds = `return [${token("a")}.actor, ${token("b")}.actor, game.actors.getName("Mine")].map((actor) => actor.system.wounds)`;
    expect(await run(gm, wounds)).toEqual([2, 0, 0]);
    await ann.reload();
    await closeUserConfig(ann);
    expect(await run(ann, wounds)).toEqual([2, 0, 0]);
  });

  test("positions are whole pixels, and only v13 rounds a width to halves", async () => {
    const stored = await run(
      gm,
      `const { x, width } = await ${token("b")}.update({ x: 10.6, width: 3.2 }); return [x, width]`,
    );
    expect(stored).toEqual([11, generation === 13 ? 3 : 3.2]);
  });

  test("flags merge until a key is deleted, and an unchanged value costs no request", async () => {
    const before = world.requests.length;
    await run(
      gm,
      `const scene = game.scenes.active;
      for (const value of [{ a: 1 }, { b: 2, c: 3 }, { a: 1 }]) await scene.setFlag("fixture", "x", value);
      await scene.unsetFlag("fixture", "x.b")`,
    );
    await world.settled();
    expect(await run(ann, `return game.scenes.active.flags.fixture.x`)).toEqual({ a: 1, c: 3 });
    expect(world.requests.length - before).toBe(3);
  });

  test("the map picture belongs to the scene on v13 and to a Level on v14", async () => {
    const background = `background: { src: "map.png" }`;
    const [right, wrong] =
      generation === 13 ? [background, "levels: []"] : [`levels: [{ name: "L", ${background} }]`, background];
    expect(await run(gm, `return new Scene({ name: "S", ${right} }).name`)).toBe("S");
    await expect(run(gm, `new Scene({ name: "S", ${wrong} })`)).rejects.toThrow(
      "does not model the field Scene.",
    );
  });

  test("a roll reaches other tabs as its own class, with the faces loaded", async () => {
    await gm.loadDice([10, 10], [6, 1]);
    await run(gm, `await new CONFIG.Dice.rolls[1]("1d10 + 1d6 - 2").toMessage()`);
    await world.settled();
    expect(await run(ann, `return game.messages.contents.at(-1).rolls[0].constructor.name`)).toBe("PawnRoll");
    expect(await ann.page.locator("#chat .dice-total").textContent()).toBe("9");
  });

  test("a sheet saves what is typed into a labelled field", async () => {
    await gm.page.getByRole("button", { name: "actors" }).click();
    await gm.page.getByText("Theirs").click();
    await gm.page.getByLabel("Wounds").fill("4");
    await gm.page.getByLabel("Wounds").blur();
    await world.settled();
    expect(await run(ann, `return ${token("c")}.actor.system.wounds`)).toBe(4);
  });

  test("a dialog gives its form, or null when dismissed", async () => {
    const ask = () =>
      run(
        ann,
        `return foundry.applications.api.DialogV2.input({ content: '<input type="number" name="n" value="3">' })`,
      );
    const [answer] = await Promise.all([ask(), ann.page.getByRole("button", { name: "Confirm" }).click()]);
    const [dismissal] = await Promise.all([ask(), ann.page.getByRole("button", { name: "Close" }).click()]);
    expect([answer, dismissal]).toEqual([{ n: 3 }, null]);
  });
});
