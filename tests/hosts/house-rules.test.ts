import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { AVERAGE_DIE, D10 } from "../../src/rules/dice/die.ts";
import { rollsOf } from "../rules/game.ts";
import { openScreen } from "../table/practice-table.ts";
import { HOSTS, useHost } from "./both-hosts.ts";

const [FIRER, TARGET] = ["patrol-5", "impi-5"];
/** The rifle's score at the 36.5 cm between those two. */
const SCORE = "weapons.rifle.scores.2";

const open = ({ page }, screen) => openScreen(page, screen);
const press = ({ page }, action, id) =>
  page.locator(`.sc-book [name="${action}"]${id ? `[value="${id}"]` : ""}`).click();
const box = ({ page }, path) => page.locator(`[data-cell="${path}"] input`);

async function close({ page }) {
  const frame = page.locator("dialog:has(.sc-book), .application:has(.sc-book)");
  await frame.locator('.window-bar .sc-close, [data-action="close"]').first().click();
  await frame.waitFor({ state: "detached" });
}

async function type(visit, path, text) {
  await box(visit, path).fill(text);
  await box(visit, path).press("Enter");
}

async function openWeapons(visit) {
  await open(visit, "houseRules");
  await press(visit, "showTable", "weapons");
}

/** A 6: under the default 7, and enough for the house's 5. */
async function shootASix(gm) {
  await gm.click(FIRER);
  await gm.loadDice([D10, 6], [D10, 0]);
  return rollsOf(await gm.accepted(() => gm.click(TARGET)))[0];
}

async function begin(gm) {
  await gm.loadDice([AVERAGE_DIE, 4]);
  await gm.press("begin");
}

describe.each(HOSTS)("house rules on $name", (host) => {
  const play = useHost(host);

  test("a changed table rules a new battle, and not the one under way", () =>
    play(GAMES.openScenario("patrol"), {}, async ({ gm }) => {
      await begin(gm);
      await openWeapons(gm);
      await type(gm, SCORE, "5,5");
      await expect.poll(() => gm.text(`[data-cell="${SCORE}"] [role=alert]`)).toBe("Type a whole number.");
      await type(gm, SCORE, "4");
      await expect
        .poll(() => gm.text(`[data-cell="${SCORE}"] [role=alert]`))
        .toMatch("a longer shot must not be easier");
      expect(await gm.text("[data-changes]")).toBe("All values are as shipped");

      await type(gm, SCORE, "5");
      await expect.poll(() => gm.text(".sc-samples tbody tr")).toMatch(/rifle hits at 40 cm\s+30%\s+▲ 50%/);
      expect(await gm.text(`[data-cell="${SCORE}"] abbr`)).toBe("★");
      expect(await gm.text(".sc-battle-bar")).toContain("keeps the tables that it began with");
      await close(gm);
      expect(await shootASix(gm)).toMatchObject({ needs: 7, outcome: "miss" });

      await gm.page.locator('.sc-log [data-rule="C21"]').first().click();
      await expect.poll(() => gm.page.evaluate(() => document.activeElement.dataset.entry)).toBe("C21");
      const [pages, rule] = await Promise.all(
        [".sc-pages", '[data-entry="C21"]'].map((each) => gm.page.locator(each).boundingBox()),
      );
      expect(Math.abs(rule.y - pages.y)).toBeLessThan(2);
      expect(await gm.text(`[data-cell="${SCORE}"] span`)).toBe("7");
      await close(gm);

      await open(gm, "scenarios");
      await gm.page.locator('[name="openScenario"][value="patrol"]').click();
      await expect.poll(async () => (await gm.battle()).stage).toBe("setUp");
      await gm.showAll?.();
      await begin(gm);
      expect(await shootASix(gm)).toMatchObject({ needs: 5, outcome: "hit" });
    }));

  test("a set-up takes an added weapon, and the set survives export, reset and import", () =>
    play(GAMES.openScenario("patrol"), {}, async ({ gm }) => {
      const changes = () => gm.page.locator("[data-changes]").getAttribute("data-changes");
      await openWeapons(gm);
      await gm.page.locator('.sc-book [name="newName"]').fill("<b>Gatling</b>");
      await gm.page.locator('.sc-book [type="submit"]').click();
      await press(gm, "showTable", "troops");
      await gm.page.locator('[data-cell="troops.private.weapons"] summary').click();
      await gm.page
        .locator('[data-cell="troops.private.weapons"]')
        .getByLabel("<b>Gatling</b>", { exact: true })
        .click();
      await expect.poll(changes).toBe("2");
      await gm.accepted(() => press(gm, "adopt"));
      expect((await gm.figure(FIRER)).profile.weapons).toEqual(["rifle", "b-gatling-b"]);

      const [download] = await Promise.all([gm.page.waitForEvent("download"), press(gm, "exportRules")]);
      const buffer = readFileSync(await download.path());
      await press(gm, "resetAll");
      await expect.poll(changes).toBe("0");
      await press(gm, "undo");
      await expect.poll(changes).toBe("2");
      await press(gm, "resetAll");
      await expect.poll(changes).toBe("0");
      await gm.page
        .locator('.sc-book [type="file"]')
        .setInputFiles({ name: "club.json", mimeType: "application/json", buffer });
      await expect.poll(changes).toBe("2");
    }));

  test("a weapon is given a special rule, which the reference explains, and loses it again", () =>
    play(GAMES.openScenario("patrol"), {}, async ({ gm }) => {
      const changes = () => gm.page.locator("[data-changes]").getAttribute("data-changes");
      const cell = '[data-cell="weapons.rifle.rules"]';
      await openWeapons(gm);
      await gm.page.locator(`${cell} [name="openRules"]`).click();
      await gm.page.locator('.sc-book [name="addRule"]').selectOption({ label: "Marksman" });
      await expect.poll(changes).toBe("1");
      await press(gm, "closeRules");
      await expect.poll(() => gm.text(cell)).toContain("Marksman");
      await gm.accepted(() => press(gm, "adopt"));
      await close(gm);

      await open(gm, "reference");
      await gm.page.locator(".sc-book input").first().fill("C21");
      await expect.poll(() => gm.text('[data-entry="C21"]')).toMatch(/rifle › Marksman: If the figure/);
      await close(gm);

      await openWeapons(gm);
      await gm.page.locator(`${cell} [name="openRules"]`).click();
      await gm.page.locator('.sc-pages [name="removeItem"]').first().click();
      await expect.poll(changes).toBe("0");
    }));

  test("a value that contradicted another is taken at Enter, once the other has changed", () =>
    play(GAMES.openScenario("patrol"), {}, async ({ gm }) => {
      await openWeapons(gm);
      await type(gm, SCORE, "4");
      await gm.page.locator(`[data-cell="${SCORE}"] [role=alert]`).waitFor();
      await type(gm, "weapons.rifle.scores.1", "4");
      await expect.poll(() => gm.text('[data-cell="weapons.rifle.scores.1"] abbr')).toBe("★");
      await box(gm, SCORE).press("Enter");
      await expect.poll(() => gm.text(`[data-cell="${SCORE}"] abbr`)).toBe("★");
    }));

  test("the reference finds a rule by its words, accents or none, or by its number", () =>
    play(GAMES.openScenario("patrol"), { language: "es" }, async ({ gm }) => {
      const found = () =>
        gm.page.locator("[data-entry]").evaluateAll((all) => all.map(({ dataset }) => dataset.entry));
      await open(gm, "reference");
      await gm.page.locator('.sc-book [type="search"]').fill("PANICO quemarropa");
      await expect.poll(found).toEqual(["C37"]);
      await gm.page.locator('.sc-book [type="search"]').fill("h2");
      await expect.poll(found).toEqual(["H2"]);
    }));
});

describe.each(HOSTS.slice(1))("the rules journal on $name", (host) => {
  const play = useHost(host);

  test("a player reads the house rules, and the journal follows them", () =>
    play(GAMES.openScenario("patrol"), { squads: ["patrol"], language: "it" }, async ({ gm, player }) => {
      await player.page.evaluate(async () => {
        const pack = game.packs.get("scaramuccia.rules");
        const { _id } = pack.index.find(({ name }) => name === "Eroico: le regole");
        await (await pack.getDocument(_id)).sheet.render({ force: true });
      });
      await expect.poll(() => player.text('[data-entry="H6"]')).toContain("Resta a 2 cm");

      await open(gm, "houseRules");
      await press(gm, "showRuleset", "heroic");
      await press(gm, "showTable", "movement");
      await type(gm, "movement.zone", "2,5");
      await expect
        .poll(() => player.text('[data-entry="H6"]'))
        .toMatch(/Regola della casa[^]*Resta a 2,5 cm/);
      expect(await player.text(".journal-entry")).toMatch(/Eroico: le regole[^]*Il turno/);

      await player.page.locator('.journal-entry [data-action="close"]').click();
      await open(player, "houseRules");
      await press(player, "showRuleset", "heroic");
      await press(player, "showTable", "movement");
      expect(await player.text('[data-cell="movement.zone"]')).toMatch(/2,5\s*★/);
      expect(await player.page.locator('.sc-book :is(input, select, [name="resetAll"])').count()).toBe(0);
    }));
});
