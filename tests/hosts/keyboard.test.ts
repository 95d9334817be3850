import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { AVERAGE_DIE, D10 } from "../../src/rules/dice/die.ts";
import { HOSTS, useHost } from "./both-hosts.ts";

const PATROL = GAMES.openScenario("patrol");
const placeOf = (id) => PATROL.figures.find((figure) => figure.id === id).at;
const times = (count, key) => Array(count).fill(key);

async function type({ page }, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Goes on with Tab until the control has the focus, and presses it. */
async function tabTo(visit, selector) {
  const isThere = () => visit.page.evaluate((wanted) => document.activeElement.matches(wanted), selector);
  for (let tabs = 0; tabs < 30 && !(await isThere()); tabs++) await type(visit, "Tab");
  expect(await isThere(), selector).toBe(true);
  await type(visit, "Enter");
}

async function drawAWood(gm) {
  await gm.page.locator('.sc-menu details:has([value="setUp"]) summary').press("Enter");
  await gm.page.locator('.sc-menu [value="setUp"]').press("Enter");
  await gm.page.locator('[name="openTab"][value="terrain"]').press("Enter");
  await gm.page.locator('[name="draw"]').first().press("Enter");
  const sides = ["ArrowLeft", "ArrowUp", "ArrowRight"].flatMap((arrow) => [...times(3, arrow), "Enter"]);
  await gm.accepted(() => type(gm, ...sides, "Enter"));
  const { width, height, areas } = (await gm.battle()).table;
  const corners = [
    [-3, 0],
    [-3, -3],
    [0, -3],
  ];
  expect(areas.at(-1).outline).toEqual(corners.map(([x, y]) => ({ x: width / 2 + x, y: height / 2 + y })));
  await type(gm, "Escape", "Escape");
}

describe.each(HOSTS.slice(0, 2))("the keyboard alone on $name", (host) => {
  const play = useHost(host);

  test("draws terrain, moves round a corner, measures, shoots and ends the move", () =>
    play(PATROL, {}, async ({ gm }) => {
      await drawAWood(gm);
      await gm.loadDice([AVERAGE_DIE, 4]);
      await type(gm, "p");
      await gm.accepted(() => tabTo(gm, "[name=begin]"));

      await type(gm, ...times(4, "n"), ...times(3, "ArrowRight"), "Space", "ArrowUp", "Shift+ArrowUp");
      await expect.poll(() => gm.text(".sc-tip")).toMatch(/4\.25 of 12 cm/);
      await gm.accepted(() => type(gm, "Enter"));
      const { x, y } = placeOf("patrol-4");
      expect((await gm.figure("patrol-4")).at).toEqual({ x: x + 3, y: y - 1.25 });

      // The cross is still where the wood was finished, on open ground.
      await type(gm, "m", "ArrowUp", "Enter", ...times(3, "ArrowUp"), ...times(4, "ArrowRight"), "Enter");
      await expect.poll(() => gm.text(".sc-tip strong")).toBe("5 cm");
      await type(gm, "Escape", "n", "p");

      await tabTo(gm, '[name="take"][value="fire"]');
      await gm.loadDice([D10, 0]);
      const { command } = await gm.accepted(() => tabTo(gm, '[name="target"]'));
      expect(command).toMatchObject({ action: "fire", figures: ["patrol-5"] });

      // The next rifleman is taken up unasked.
      const selected = gm.page.locator('.sc-member[aria-pressed="true"]');
      await expect.poll(() => selected.getAttribute("value")).toBe("patrol-6");

      await type(gm, "Escape");
      await gm.accepted(() => gm.page.locator('[name="takeTurn"]').first().press("Enter"));
      await type(gm, "Shift+N");
      await expect.poll(() => selected.count()).toBe(12);
    }));
});
