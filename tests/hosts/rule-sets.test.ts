import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { writeHouseRulesFile } from "../../src/formats/house-rules/house-rules.ts";
import { withValue } from "../../src/formats/house-rules/path.ts";
import { writeScenarioFile } from "../../src/formats/scenario.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { accept, confirm, drop } from "./importing.ts";
import { field } from "./new-table.ts";

const PATROL = GAMES.openScenario("patrol");
const SUDAN = writeHouseRulesFile(
  GAMES,
  { colonial: withValue(colonial.tables, ["melee", "margin"], 4) },
  "Sudan",
);

const choice = ({ page }, within) => page.locator(`${within} select[name="houseRules"]`);
const press = ({ page }, name) => page.locator(`.sc-book [name="${name}"]`).click();
const marginOf = async (gm) => (await gm.battle()).tables.melee?.margin;

async function close({ page }, screen) {
  const frame = page.locator(`dialog:has(${screen}), .application:has(${screen})`);
  await frame.locator('.window-bar .sc-close, [data-action="close"]').first().click();
  await frame.waitFor({ state: "detached" });
}

async function addSudan(gm) {
  await drop(gm, "club.json", SUDAN);
  expect(await gm.text(".sc-import form")).toMatch(/“Sudan”[^]*Colonial: 1 change[^]*Melee/);
  await confirm(gm);
  await expect.poll(() => gm.text(".sc-import [role=status]")).toContain("“Sudan” was added");
  await close(gm, ".sc-import");
}

describe.each(HOSTS)("sets of house rules on $name", (host) => {
  const play = useHost(host);

  test("the GM imports, copies, renames, exports and deletes a set", () =>
    play(PATROL, {}, async ({ gm }) => {
      const offered = () => choice(gm, ".sc-book").locator("option").allInnerTexts();
      await addSudan(gm);
      await gm.openScreen("houseRules");
      await press(gm, "copySet");
      await expect.poll(offered).toEqual(["Default rules", "Sudan", "Sudan (2)"]);
      await gm.page.locator('[name="setName"]').fill("<b>Boer</b>");
      const [download] = await Promise.all([gm.page.waitForEvent("download"), press(gm, "exportRules")]);
      expect(JSON.parse(readFileSync(await download.path(), "utf8")).name).toBe("<b>Boer</b>");

      await press(gm, "discardSet");
      expect(await offered()).toEqual(["Default rules", "Sudan", "<b>Boer</b>"]);
      await press(gm, "discardSet");
      await expect.poll(offered).toEqual(["Default rules", "Sudan"]);
    }));

  test("a scenario file and a campaign begin under the set that is chosen for each", () =>
    play(PATROL, {}, async ({ gm }) => {
      await gm.openScreen("scenarios");
      await gm.page.locator(".sc-scenarios").waitFor();
      expect(await choice(gm, ".sc-scenarios").count()).toBe(0);
      await close(gm, ".sc-scenarios");
      await addSudan(gm);

      const file = JSON.parse(writeScenarioFile(colonial, { ...PATROL, name: "Mine" }));
      await drop(gm, "mine.json", JSON.stringify({ ...file, tables: undefined }));
      const preview = await gm.page.locator(".sc-import form").elementHandle();
      await choice(gm, ".sc-import").selectOption({ label: "Default rules" });
      await preview.waitForElementState("hidden");
      await accept(gm);
      await expect.poll(async () => (await gm.battle()).name).toBe("Mine");
      expect(await marginOf(gm)).toBe(colonial.tables.melee.margin);

      await gm.openScreen("scenarios");
      await choice(gm, ".sc-scenarios").selectOption({ label: "Sudan" });
      await gm.page.locator('[name="openScenario"][value="veldtMap"]').click();
      await expect.poll(async () => (await gm.battle()).tables.battles?.melee.margin).toBe(4);
    }));

  test("a form that is submitted at once waits for the set that was just chosen", () =>
    play(PATROL, {}, async ({ gm }) => {
      await addSudan(gm);
      await gm.openScreen("newTable");
      await field(gm, "name").fill("Hasty");
      await field(gm, "name").blur();
      await field(gm, "houseRules").evaluate((select) => {
        select.selectedIndex = 0;
        select.dispatchEvent(new Event("change", { bubbles: true }));
        select.form.querySelector("[type=submit]").click();
      });
      await expect.poll(async () => (await gm.battle()).name).toBe("Hasty");
      expect(await marginOf(gm)).toBe(colonial.tables.melee.margin);
    }));
});

describe.each(HOSTS.slice(1))("an adventure on $name", (host) => {
  const play = useHost(host);

  test("asks which set its battle uses", () =>
    play(PATROL, {}, async ({ gm }) => {
      await addSudan(gm);
      await gm.page.evaluate(async () => {
        const [adventure] = await game.packs.get("scaramuccia.scenarios").getDocuments();
        await adventure.import();
      });
      await choice(gm, ".sc-form").waitFor();
      const battles = () => gm.page.evaluate(() => internals.host.seats.length);
      expect(await battles()).toBe(1);
      await gm.page.locator('[name="importAdventure"]').click();
      await expect.poll(battles).toBeGreaterThan(1);
    }));
});
