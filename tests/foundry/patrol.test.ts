import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { act, Game, move } from "../rules/game.ts";
import { openScreen } from "../table/practice-table.ts";
import {
  battleIn,
  click,
  cornerOf,
  drag,
  entering,
  entriesIn,
  GENERATIONS,
  look,
  noticeIn,
  pointAt,
  run,
  send,
  startEvening,
  statusesIn,
  storedScene,
  storedToken,
  token,
  writesSince,
} from "./evening.ts";

describe.each(GENERATIONS)("the patrol, played by a GM and a player on v%i", (generation) => {
  let world, gm, ann;
  /** The same commands and dice, given straight to the rules. */
  const rules = new Game(colonial, GAMES.openScenario("patrol"));

  beforeAll(async () => {
    world = await startEvening(generation);
    [gm, ann] = [await world.join("Gm"), await world.join("Ann")];
  });
  afterAll(() => world.close());

  async function endMove(tab, sides, faces) {
    await gm.loadDice(...sides.map((side) => [6, side]));
    await entering(world, tab, () => tab.page.click("[name=takeTurn][value=endMove]"));
    rules.send(act("endMove"), faces);
  }

  test("a new world tells its GM what to do, and a scenario builds a scene in centimetres", async () => {
    expect(await gm.page.locator("#combat").innerText()).toContain("Your first battle");
    await openScreen(gm.page, "scenarios");
    await gm.page.click("[name=openScenario][value=patrol]");
    await expect.poll(() => run(ann, "return canvas.ready && canvas.scene.name")).toBe("The patrol");
    await world.settled();

    expect(storedScene(world)).toMatchObject({
      width: 3600,
      height: 2400,
      tokenVision: false,
      grid: { type: 0, size: 40, distance: 1, units: "cm" },
    });
    const { tokens, walls, regions } = storedScene(world);
    expect([tokens.length, walls.length, regions.length]).toEqual([23, 6, 13]);
    expect(world.stored.Actor).toHaveLength(5);
    expect(await ann.page.locator(".sc-tracker").isVisible()).toBe(true);
  });

  test("a squad's player owns its actors and no others", async () => {
    const assign = { type: "assign", squads: ["patrol"], player: ann.userId };
    await entering(world, ann, () => send(gm, assign));
    rules.send(assign);
    expect(
      await run(ann, "return game.actors.filter((actor) => actor.isOwner).map(({ name }) => name)"),
    ).toEqual(["Lieutenant", "Private"]);

    await gm.loadDice([6, 6]);
    await entering(world, ann, () => gm.page.click("[name=begin]"));
    rules.send({ type: "begin" }, [5]);
    expect(world.stored.Combat).toMatchObject([
      { type: "battle", round: 1, system: { stage: "playing", due: ["british"] } },
    ]);
  });

  test("a legal drag is an entry and one token write, both by the referee", async () => {
    await look(ann, [50, 30], 0.25);
    const mark = world.requests.length;
    await entering(world, ann, () => drag(ann, [28, 30], [36, 30]));
    rules.send(move("patrol-4", [[36, 30]]));

    expect(writesSince(world, mark)).toEqual(["create JournalEntryPage", "update Token"]);
    expect(
      world.requests
        .slice(mark)
        .filter(({ user }) => user === "Ann")
        .map(({ kind }) => kind),
    ).not.toContain("write");
    // The token is 2.5 cm wide, so its corner is 50 px from its centre.
    expect(cornerOf(world, "patrol-4")).toEqual({ x: 1390, y: 1150 });
    expect(storedToken(world, "patrol-4").flags.scaramuccia.at).toEqual({ x: 36, y: 30 });
  });

  test("a drag past the allowance says why while it lasts, and is refused with the figures", async () => {
    const mark = world.requests.length;
    await pointAt(ann, [28, 33.5]);
    await ann.page.mouse.down();
    await pointAt(ann, [34, 33.5]);
    const tip = () => ann.page.locator(".sc-tip-holder").innerText();
    await expect.poll(tip).toMatch(/Walk.*6 of 12 cm[^]*6 cm left/i);
    await pointAt(ann, [58, 33.5]);
    await expect.poll(tip).toMatch(/30 cm.*12/);
    await ann.page.mouse.up();

    await expect.poll(() => noticeIn(ann)).toMatch(/30 cm.*12/);
    expect(writesSince(world, mark)).toEqual([]);
    await ann.page.keyboard.press("Escape");
    expect(await noticeIn(ann)).toBe("");
  });

  test("a click on an enemy fires; the hit, the wound and the panic test make one card", async () => {
    await pointAt(ann, [67, 33]);
    await expect.poll(() => ann.page.locator(".sc-tip-holder").innerText()).toMatch(/\d+%/);
    await gm.loadDice([10, 9], [10, 5], [6, 2]);
    const mark = world.requests.length;
    await entering(world, ann, () => click(ann, [67, 33]));
    rules.send(act("fire", "patrol-5", "impi-5"), [9, 5, 2]);

    expect(writesSince(world, mark)).toEqual([
      "create JournalEntryPage",
      "create ChatMessage",
      "update Token",
    ]);
    expect(world.stored.ChatMessage.at(-1).rolls).toHaveLength(3);
    expect(await statusesIn(ann, "patrol-5")).toEqual(["unloaded"]);
    expect(await statusesIn(ann, "impi-5")).toEqual(["hesitant"]);
  });

  test("a serious wound lays an enemy low, and gives the player no right to it", async () => {
    await click(ann, [28, 37]);
    await gm.loadDice([10, 9], [10, 3], [6, 2]);
    await entering(world, ann, () => click(ann, [68, 38]));
    rules.send(act("fire", "patrol-6", "impi-6"), [9, 3, 2]);

    for (const tab of [gm, ann])
      expect(await statusesIn(tab, "impi-6")).toEqual(["seriousWound", "lyingProne", "counter"]);
    expect(await run(ann, `return ${token("impi-6")}.isOwner`)).toBe(false);
    expect(await send(ann, { type: "face", figures: ["impi-6"], facing: 0 })).toBe("notYours");
  });

  test("the GM runs a warrior, and the player charges it and fights", async () => {
    await endMove(ann, [3], [3]);
    await look(gm, [50, 30], 0.25);
    await click(gm, [67, 28]);
    await gm.page.click("[name=gait][value=run]");
    await gm.loadDice([6, 3]);
    await entering(world, gm, () => drag(gm, [67, 28], [48, 30]));
    rules.send(move("impi-4", [[48, 30]], "run"), [3]);
    expect(await statusesIn(ann, "impi-4")).toEqual(["ran"]);
    // The hesitant warrior recovers, and the lieutenant has five orders.
    await endMove(gm, [6, 6], [6, 5]);

    // Dropped half a centimetre short, it snaps to base contact.
    await entering(world, ann, () => drag(ann, [36, 30], [45, 30]));
    const { x } = storedToken(world, "patrol-4").flags.scaramuccia.at;
    expect(x).toBeCloseTo(48 - 2.5, 1);
    rules.send(move("patrol-4", [[x, 30]]));
    await gm.loadDice([6, 1], [6, 6], [10, 3], [6, 2]);
    await endMove(ann, [3], [1, 6, 3, 2, 3]);
    const fight = (await entriesIn(ann)).at(-1).events.filter(({ reason }) => reason === "melee");
    expect(fight).toHaveLength(2);
    expect(await statusesIn(ann, "impi-4")).toContain("seriousWound");
  });

  test("both clients end where the rules do, also after a reload", async () => {
    expect(await battleIn(gm)).toEqual(rules.battle);
    await ann.reload();
    expect(await battleIn(ann)).toEqual(rules.battle);
    expect(await statusesIn(ann, "impi-6")).toEqual(
      rules.markers("impi-6").map((marker) => marker.split(" ")[0]),
    );
    expect(world.errors()).toEqual([]);
  });
});
