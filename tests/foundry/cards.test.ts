import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { answerTo } from "../../src/rules/commands/command.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { specialRuleSchema } from "../../src/rules/special/special-rule.ts";
import { act, battleOf } from "../rules/game.ts";
import { battleIn, GENERATIONS, openBattle, run, send, startEvening } from "./evening.ts";

const HOSTILE = "[[1d6]] <img src=x onerror=alert(1)> {{x}} @UUID[Actor.x]";

function firefight() {
  const battle = battleOf(colonial, {
    red: { sergeant: ["sergeant", 20, 20], rifleman: ["private", 20, 40] },
    blue: { induna: ["induna", 90, 20], target: ["private", 40, 40] },
  });
  const figures = battle.figures.map((each) => (each.id === "rifleman" ? { ...each, name: HOSTILE } : each));
  return { ...battle, figures };
}

/** The last message's rolls as a client revives them: class, formula, the sides that came up, and total. */
const rollsIn = (tab) =>
  run(
    tab,
    `return game.messages.contents.at(-1).rolls.map((roll) =>
      [roll.constructor.name, roll.formula, roll.dice.flatMap(({ results }) => results.map(({ result }) => result)), roll.total]);`,
  );
const lastCard = (tab) => tab.page.locator(".chat-log .sc-card").last();

describe.each(GENERATIONS)("cards in v%i", (generation) => {
  let world, gm, ann;

  beforeAll(async () => {
    world = await startEvening(generation);
    gm = await world.join("Gm", { canvas: false });
    ann = await world.join("Ann", { canvas: false, language: "it" });
  });
  afterEach(async () => {
    await world.settled();
    expect(world.errors()).toEqual([]);
  });
  afterAll(() => world.close());

  async function fire(action, ...dice) {
    await openBattle(world, gm, firefight(), { players: { red: "Ann" }, dice: [[6, 6]] });
    const before = world.stored.ChatMessage.length;
    await gm.loadDice(...dice);
    expect(await send(ann, act(action, ["rifleman"], "target"))).toBeUndefined();
    await world.settled();
    return world.stored.ChatMessage.slice(before);
  }

  test("a hit, its wound and the panic test are one card, in each reader's language, with rolls that revive", async () => {
    // At 17.5 cm a rifle needs 5. A wound roll of 7 is light, and the average die's fourth side is a 4.
    expect(await fire("aimedFire", [10, 3], [10, 7], [6, 4])).toHaveLength(1);
    await ann.reload();

    expect(await rollsIn(ann)).toEqual([
      ["FireRoll", "1d10 + 2", [3], 5],
      ["FireRoll", "1d10", [7], 7],
      ["PanicRoll", "1da", [4], 4],
    ]);
    expect(await lastCard(gm).locator(".sc-die").allTextContents()).toEqual(["3", "7", "4"]);
    expect(await lastCard(gm).textContent()).toMatch(/To hit[^]*Panic test[^]*Steady/);
    expect(await lastCard(ann).textContent()).toMatch(/Per colpire[^]*Saldo/);
  });

  test("the D10 is Foundry's d10, whose 10 counts as 0", async () => {
    await fire("fire", [10, 10]);
    expect(await rollsIn(ann)).toEqual([["FireRoll", "1d10", [10], 0]]);
    expect(await lastCard(ann).locator(".sc-die").allTextContents()).toEqual(["0"]);
  });

  test("a rule's link opens the reference at that rule", async () => {
    await fire("fire", [10, 1]);
    await ann.page.locator("#sidebar .tabs").getByText("chat").click();
    const link = lastCard(ann).locator("[data-rule]").first();
    await link.click();
    const focused = ann.page.locator("#scaramuccia-reference :focus");
    await expect
      .poll(() => focused.allTextContents())
      .toEqual([expect.stringContaining(await link.innerText())]);
  });

  test("a user's text stays text, and never reaches the parts of a message that Foundry enriches", async () => {
    const [{ flags, ...rest }] = await fire("fire", [10, 1]);
    expect(await lastCard(gm).textContent()).toContain(HOSTILE);
    expect(await lastCard(gm).locator("img, a").count()).toBe(0);
    expect(JSON.stringify(rest)).not.toMatch(/1d6|<img|{{x/);
  });

  test("a player's copy of a card is not drawn as the referee's", async () => {
    const [{ content, flags }] = await fire("fire", [10, 1]);
    await ann.page.evaluate(async (data) => void (await ChatMessage.create(data)), { content, flags });
    await world.settled();
    const message = gm.page.locator(`[data-message-id="${world.stored.ChatMessage.at(-1)._id}"]`);
    expect([await message.count(), await message.locator(".sc-card").count()]).toEqual([1, 0]);
  });

  test("a card made after a crash has the rolls that its faces record", async () => {
    await openBattle(world, gm, firefight(), { dice: [[6, 6]] });
    await gm.loadDice([10, 9], [10, 7], [6, 6]);
    const crash = gm.closeAfterWrites(1);
    send(gm, act("fire", ["rifleman"], "target")).catch(() => "The tab closes before it hears.");
    await crash;
    const before = world.stored.ChatMessage.length;
    gm = await world.join("Gm", { canvas: false });

    await expect.poll(() => world.stored.ChatMessage.length).toBe(before + 1);
    await world.settled();
    expect(await rollsIn(ann)).toEqual([
      ["FireRoll", "1d10", [9], 9],
      ["FireRoll", "1d10", [7], 7],
      ["PanicRoll", "1da", [6], 5],
    ]);
  });

  test("a re-roll throws only the poor dice, and a wound keeps the lowest of its dice", async () => {
    const rules = [
      { kind: "addDie", roll: "wound" },
      { kind: "reroll", roll: "wound", worst: 1 },
    ].map((effect) => specialRuleSchema.parse({ name: effect.kind, effect }));
    const battle = firefight();
    const figures = battle.figures.map((each) => (each.id === "rifleman" ? { ...each, rules } : each));
    await openBattle(world, gm, { ...battle, figures }, { players: { red: "Ann" }, dice: [[6, 6]] });
    await gm.loadDice([10, 7], [10, 9], [10, 8], [10, 7], [6, 4]);
    expect(await send(ann, act("fire", ["rifleman"], "target"))).toBeUndefined();
    await world.settled();
    expect((await rollsIn(ann)).slice(1, 3)).toEqual([
      ["FireRoll", "2d10kl", [9, 8], 8],
      ["FireRoll", "2d10kl", [8, 7], 7],
    ]);
  });

  test("initiative is a plain roll, and a cast keeps the best of its dice", async () => {
    const battle = battleOf(heroic, {
      red: { wizard: ["wizard", 20, 20] },
      blue: { raider: ["raider", 40, 20] },
    });
    const figures = battle.figures.map((each) => ({ ...each, profile: { ...each.profile, might: 0 } }));
    await openBattle(
      world,
      gm,
      { ...battle, figures },
      {
        dice: [
          [6, 6],
          [6, 1],
        ],
      },
    );
    expect(await rollsIn(ann)).toEqual([
      ["RuleRoll", "1d6", [6], 6],
      ["RuleRoll", "1d6", [1], 1],
    ]);

    await gm.loadDice([6, 2], [6, 5], [6, 3]);
    expect(await send(gm, act("cast", ["wizard"], "raider", "hold"))).toBeUndefined();
    expect(await send(gm, answerTo((await battleIn(gm)).pending, "3"))).toBeUndefined();
    await world.settled();
    expect(await rollsIn(ann)).toEqual([["CastRoll", "3d6kh", [2, 5, 3], 5]]);
  });

  test("every class of roll that a stored message may name is registered", async () => {
    const names = await run(gm, "return CONFIG.Dice.rolls.map((type) => type.name)");
    const released = ["Rule", "Fire", "Melee", "Panic", "Duel", "Shot", "Cast", "Courage"];
    expect(names).toEqual(expect.arrayContaining(released.map((name) => `${name}Roll`)));
  });

  test("the average die reads 2, 3, 3, 4, 4, 5, in a formula and in Dice So Nice", async () => {
    await gm.loadDice(...[1, 2, 3, 4, 5, 6].map((side) => [6, side]));
    const seen = await run(
      gm,
      `const { total, dice: [die] } = await new Roll("6da").evaluate();
      let preset;
      Hooks.callAll("diceSoNiceReady", { addDicePreset: (...given) => (preset = given) });
      return { total, labels: die.results.map((result) => die.getResultLabel(result)), preset };`,
    );
    const labels = ["2", "3", "3", "4", "4", "5"];
    expect(seen).toEqual({ total: 21, labels, preset: [{ type: "da", labels, system: "standard" }, "d6"] });
  });
});
