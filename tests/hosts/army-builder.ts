/** The gestures of the Armies screen. */
import { expect } from "vitest";
import { enter } from "./set-up.ts";

export async function openArmies(visit) {
  await visit.openScreen("armies");
  const { page } = visit;
  const screen = page.locator(".sc-armies");
  const frame = page.locator(":is(dialog.window, .scaramuccia-screen)", { has: screen });
  const names = () => screen.locator('[name="showArmy"] b').allInnerTexts();
  const row = (name) =>
    screen.locator(".sc-troop-row", { has: page.locator("b", { hasText: name }) }).first();
  const add = async (menu, name) => {
    const select = screen.locator(`[name="${menu}"]`).last();
    await select.selectOption(
      await select.locator("option", { hasText: name }).first().getAttribute("value"),
    );
    await row(name).waitFor();
  };
  await screen.waitFor();
  return {
    screen,
    names,
    row,
    add,
    /** Starts a heroic army of one squad. */
    async build(name, leader, ...troops) {
      await screen.locator('[name="newArmy"][value="heroic"]').click();
      await expect.poll(() => screen.locator('[name="armyName"]').inputValue()).toMatch(/^Army \d/);
      await enter(screen.locator('[name="armyName"]'), name);
      await expect.poll(names).toContain(name);
      await add("addLeader", leader);
      for (const each of troops) await add("addTroops", each);
    },
    async close() {
      await frame.locator(':is(.window-bar button, .window-header [data-action="close"])').click();
      await screen.waitFor({ state: "detached" });
    },
  };
}
