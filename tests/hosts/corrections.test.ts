import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { catalogue, COLONIAL_ROWS, csv, entry, profile, REEVE, WARDEN } from "../formats/made-up.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { accept, confirm, drop, paste } from "./importing.ts";

const PATROL = GAMES.openScenario("patrol");

async function correct({ page }, id) {
  await page.locator(`[name="correctLine"][value="${id}"]`).click();
  return page.locator(`[data-line="${id}"]`);
}

describe.each(HOSTS)("on $name", (host) => {
  const play = useHost(host);

  test("a paste is deployed as corrected, after a change of side and with its missing numbers", () =>
    play(PATROL, {}, async ({ gm }) => {
      const { page } = gm;
      const profiles = [profile("Reeve", REEVE), profile("Warden", { ...WARDEN, Courage: "?" })];
      await drop(gm, "marches.cat", catalogue(profiles.map((each) => entry(each))));
      await confirm(gm);
      await paste(gm, "Reeve w/ shield\n- 3 Wardens (spear)\nand I have her brother too");

      const brother = await correct(gm, 3);
      await brother.locator('[name="isFigure"]').check();
      await brother.locator('[name="profile"]').selectOption("Reeve");
      await brother.locator('[name="squad"]').selectOption("own 3");
      await brother.locator('[name="mount"]').selectOption("@heroic.troop.warhorse");
      const wardens = await correct(gm, 2);
      await wardens.locator('[name="count"]').fill("2");
      await wardens.locator('[name="count"]').press("Enter");
      await wardens.locator('[name="squad"]').selectOption("own 3");
      await wardens.locator('[name="gear"][value="spear"]').click();
      await wardens.locator('[name="weapons"][value="bow"]').click();
      expect(await page.locator(".sc-army h4").count()).toBe(2);
      await page.locator('.sc-import [name="side"]').selectOption({ index: 1 });
      await page.getByLabel("Warden: Courage").fill("2");
      await accept(gm);

      const { squads, figures } = await gm.battle();
      expect(squads.map(({ strength }) => strength)).toEqual([1, 3]);
      expect(figures.filter(({ kind }) => kind === "mount")).toHaveLength(1);
      expect(figures.filter(({ name }) => name === "Warden")).toMatchObject(
        Array(2).fill({ profile: { courage: 2, weapons: ["bow"], gear: [] } }),
      );
    }));

  test("a paste is kept under its title or a typed name, and its rows show their kit", () =>
    play(PATROL, {}, async ({ gm }) => {
      const { page } = gm;
      await drop(
        gm,
        "marches.cat",
        catalogue([entry(profile("Reeve", REEVE)), entry(profile("Warden", WARDEN))]),
      );
      await confirm(gm);
      await paste(gm, "[b]Ede's raiders[/b]\nReeve w/ horse\n3 Wardens (spear)\n2 Wardens (bow)");
      await page.locator('.sc-import [name="keep"]').check();
      expect((await gm.text(".sc-import form")).match(/is given the profile/g)).toHaveLength(1);
      const name = page.locator('[name="keptName"]');
      expect(await name.inputValue()).toBe("Ede's raiders");
      await name.fill("Night raid");
      await confirm(gm);
      await page.locator('[name="openArmy"]').press("Enter");
      await expect.poll(() => gm.text('[name="showArmy"][aria-pressed="true"]')).toMatch(/^Night raid/);
      expect((await page.locator(".sc-troop-row").allInnerTexts()).join()).toMatch(/Warhorse.*Spear.*Bow/s);
    }));

  test("a sheet whose headings fit both games can be switched to the other", () =>
    play(PATROL, {}, async ({ gm }) => {
      await drop(gm, "picket.csv", "Unit;Name;Qty;Type;Weapon\nPicket;Men;8;Regular;rifle, sword");
      expect(await gm.text(".sc-import form")).toMatch(/Colonial · /);
      await gm.page.locator('.sc-import [name="ruleset"]').selectOption({ label: "Heroic" });
      await expect.poll(() => gm.text(".sc-import form")).toMatch(/Heroic · /);
    }));

  test("a sheet with an unknown weapon is shown, and joins the battle only once that is corrected", () =>
    play(PATROL, {}, async ({ gm }) => {
      await drop(gm, "drovers.csv", csv(COLONIAL_ROWS).replace("musket", "laser"));
      await confirm(gm);
      await expect.poll(() => gm.text(".sc-import footer [role=alert]")).toMatch(/Correct it first/);
      expect(await gm.text('[data-line="5"]')).toMatch(/Row 5, column “weapon”: “laser”/);
      await gm.page.locator('[data-line="5"] [name="weapon"][value="rifle"]').click();
      await accept(gm);
      expect((await gm.battle()).figures.at(-1)).toMatchObject({
        name: "Drover",
        profile: { weapons: ["rifle"] },
      });
    }));
});
