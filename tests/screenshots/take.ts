import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { test } from "vitest";
import { inProject } from "../../scripts/project.ts";
import { GAMES } from "../../src/games/index.ts";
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
  for (const skip of await page.locator('[name="skipCoach"]').all()) await skip.click();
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
  atTheTable(GAMES.openScenario("patrol"), {}, async (sitting) => {
    await openFire(sitting);
    await take(sitting.player, "patrol");
  }));

test("patrol on the Foundry stand-in", () =>
  inFoundry(GAMES.openScenario("patrol"), { squads: ["patrol"] }, async (sitting) => {
    await openFire(sitting);
    await take(sitting.player, "stand-in");
  }));

test("setting up veldt on the practice table", () =>
  atTheTable(GAMES.openScenario("veldt"), {}, async ({ gm }) => {
    await gm.openScreen("setUp");
    await gm.page.locator('[name="openTab"][value="terrain"]').click();
    await take(gm, "set-up");
  }));

/** Each step of a short game, for the README. It needs `ffmpeg`. */
test("a moving picture of the patrol", () => {
  const start = GAMES.openScenario("patrol");
  const squads = start.squads.map((squad) => ({ ...squad, computer: squad.side === "zulu" }));
  return atTheTable({ ...start, squads }, {}, async ({ gm }) => {
    const { page } = gm;
    const folder = inProject(".cache/frames");
    rmSync(folder, { recursive: true, force: true });
    let frames = 0;
    const frame = () => page.screenshot({ path: `${folder}/${String(frames++).padStart(2, "0")}.png` });
    await gm.press("begin");
    await skipTheTips(gm);
    await gm.click("patrol-2");
    await page.waitForTimeout(PAINTING_TIME);
    await frame();
    await page.keyboard.press("v");
    await gm.hold("patrol-2", { x: 34, y: 22 });
    await frame();
    await gm.pointAt({ x: 38.9, y: 22 });
    await frame();
    await gm.accepted(() => page.mouse.up());
    await page.keyboard.press("v");
    await gm.click("patrol-6");
    await gm.pointAt("impi-6");
    await frame();
    await gm.loadDice([D10, 9], [D10, 0]);
    await gm.accepted(() => gm.click("impi-6"));
    await frame();
    await gm.press("takeTurn", "endMove");
    while ((await gm.battle()).round < 2 && !(await gm.battle()).pending) {
      await page.waitForTimeout(1800);
      await frame();
    }
    await frame();
    const filters = "scale=900:-1,split[a][b];[a]palettegen=max_colors=96[p];[b][p]paletteuse=dither=none";
    execFileSync("ffmpeg", [
      "-y",
      "-loglevel",
      "error",
      "-framerate",
      "0.7",
      "-i",
      `${folder}/%02d.png`,
      "-vf",
      filters,
      inProject("docs/pictures/play.gif"),
    ]);
  });
});
