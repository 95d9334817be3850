import { test } from "vitest";
import { inProject } from "../../scripts/project.ts";
import { openScenario } from "../../src/games/index.ts";
import { AVERAGE_DIE, D10, D6 } from "../../src/rules/dice/die.ts";
import { HOSTS, useHost } from "../hosts/both-hosts.ts";

const [atTheTable, inFoundry] = HOSTS.map(useHost);

/** Nothing on the page says when the painted ground has reached the screen. */
const PAINTING_TIME = 3000;

async function take({ page }, name) {
  await page.waitForTimeout(PAINTING_TIME);
  await page.screenshot({ path: inProject(`docs/pictures/${name}.jpg`), quality: 88 });
}

async function skipTheTips({ page }) {
  for (const skip of await page.locator('[data-action="skip"]').all()) await skip.click();
}

/** Two shots have been fired, and a third is being lined up. */
async function openFire({ gm, player }) {
  await gm.loadDice([AVERAGE_DIE, 4]);
  await gm.press("begin");
  await skipTheTips(player);
  await player.accepted(() => player.drag("patrol-2", { x: 38.9, y: 22 }));
  await player.click("patrol-6");
  await player.loadDice([D10, 8], [D10, 3], [D6, 2]);
  await player.accepted(() => player.click("impi-6"));
  await player.click("patrol-5");
  await player.loadDice([D10, 7], [D10, 6], [D6, 2]);
  await player.accepted(() => player.click("impi-5"));
  await player.click("patrol-4");
  await player.pointAt("impi-4");
}

test("patrol on the practice table", () =>
  atTheTable(openScenario("patrol"), {}, async (sitting) => {
    await openFire(sitting);
    await take(sitting.player, "patrol");
  }));

test("patrol on the Foundry stand-in", () =>
  inFoundry(openScenario("patrol"), { squads: ["patrol"] }, async (sitting) => {
    await openFire(sitting);
    await take(sitting.player, "stand-in");
  }));

test("setting up veldt on the practice table", () =>
  atTheTable(openScenario("veldt"), {}, async ({ gm }) => {
    await gm.openScreen("setUp");
    await gm.page.locator('[data-action="openTab"][data-id="terrain"]').click();
    await take(gm, "set-up");
  }));
