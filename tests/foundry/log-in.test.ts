import { describe, expect, onTestFinished, test } from "vitest";
import { GENERATIONS, run, startEvening } from "./evening.ts";

describe.each(GENERATIONS)("Foundry's user configuration on v%i", (generation) => {
  async function annIn(doubts) {
    const world = await startEvening(generation, { doubts });
    onTestFinished(() => world.close());
    const ann = await world.join("Ann", { canvas: false });
    const windows = async () => {
      await world.settled();
      expect(world.errors()).toEqual([]);
      return ann.page.locator(".user-config").count();
    };
    return { world, ann, windows };
  }
  const openByHand = (tab) => run(tab, "await game.user.sheet.render({ force: true })");

  test.each([[[]], [["userConfigAfterReady"]]])(
    "is not left open at any log-in, and opens when the player asks, with the doubts %j",
    async (doubts) => {
      const { ann, windows } = await annIn(doubts);
      expect(await windows()).toBe(0);
      await ann.reload();
      expect(await windows()).toBe(0);
      await openByHand(ann);
      expect(await windows()).toBe(1);
    },
  );

  test("stays open for a player whom Foundry did not prompt", async () => {
    const { ann, windows } = await annIn(["noUserConfig"]);
    await ann.page.mouse.click(400, 400);
    await openByHand(ann);
    expect(await windows()).toBe(1);
  });

  test("opens at the first asking for a GM, and for a player who has a character", async () => {
    const { world, ann, windows } = await annIn([]);
    const gm = await world.join("Gm", { canvas: false });
    await run(
      gm,
      `const { id } = await Actor.create({ name: "Tom", type: "figure" });
      await game.users.getName("Ann").update({ character: id });`,
    );
    await ann.reload();
    for (const tab of [gm, ann]) await openByHand(tab);
    expect([await windows(), await gm.page.locator(".user-config").count()]).toEqual([1, 1]);
  });
});
