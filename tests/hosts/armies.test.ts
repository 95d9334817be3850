import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { catalogue, COLONIAL_ROWS, csv, entry, profile, WARDEN, zipped } from "../formats/made-up.ts";
import { openArmies } from "./army-builder.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { confirm, drop } from "./importing.ts";
import { photoOfTable } from "./photo.ts";
import { enter } from "./set-up.ts";

/** Clicks a button that another window may cover. */
const press = (button) => button.dispatchEvent("click");

describe.each(HOSTS)("on $name", (host) => {
  const play = useHost(host);

  test("a list that is imported while Armies is open outlasts the next edit, under a name of its own", () =>
    play(undefined, {}, async ({ gm }) => {
      const armies = await openArmies(gm);
      await armies.build("forces", "Captain");
      await drop(gm, "forces.csv", csv(COLONIAL_ROWS));
      await gm.page.locator('.sc-import [name="keep"]').check();
      await confirm(gm);
      await expect.poll(() => gm.text(".sc-import [role=status]")).toContain("“forces (2)”");
      expect(await armies.names()).toEqual(["forces", "forces (2)"]);

      await enter(armies.screen.locator('[name="armyName"]'), "Mine");
      await expect.poll(armies.names).toEqual(["forces (2)", "Mine"]);
      await gm.page.locator('[name="openArmy"]').press("Enter");
      await expect
        .poll(() => gm.text('[name="showArmy"][aria-pressed="true"]'))
        .toMatch(/^forces \(2\)\s+Colonial.* points · 12 figures$/);
      await gm.page.reload();
      expect(await (await openArmies(gm)).names()).toEqual(["forces (2)", "Mine"]);
    }));

  test("a photo goes on the row that it was opened for, and on none if that row is gone", () =>
    play(undefined, {}, async ({ gm }) => {
      const { page } = gm;
      const armies = await openArmies(gm);
      await armies.build("Mine", "Captain", "Archer", "Raider");
      const hasPhoto = async (name) =>
        decodeURIComponent(await armies.row(name).locator("img").getAttribute("src")).includes("image/jpeg");
      const usePhotoAfterRemoving = async (wanted, removed) => {
        await armies.row(wanted).locator('[name="pickPicture"]').click();
        await page.locator('.sc-picture [name="photo"]').setInputFiles(await photoOfTable(page));
        await press(armies.row(removed).locator('[name="removeItem"]'));
        await armies.row(removed).waitFor({ state: "detached" });
        await page.locator('[name="usePhoto"]').click();
      };

      await usePhotoAfterRemoving("Archer", "Captain");
      await page.locator(".sc-picture").waitFor({ state: "detached" });
      expect([await hasPhoto("Archer"), await hasPhoto("Raider")]).toEqual([true, false]);

      await usePhotoAfterRemoving("Archer", "Archer");
      expect(await gm.text(".sc-picture [role=alert]")).toMatch(/^This has been removed/);
      expect(await hasPhoto("Raider")).toBe(false);

      await armies.screen.getByRole("button", { name: "Put back Archer" }).press("Enter");
      expect(await hasPhoto("Archer")).toBe(true);
      expect(await armies.screen.locator(".sc-troop-row b").allInnerTexts()).toEqual(["Archer", "Raider"]);
    }));

  test("a quick battle starts with the armies that it shows, after another is deleted", () =>
    play(undefined, {}, async ({ gm }) => {
      const armies = await openArmies(gm);
      await armies.build("First", "Captain");
      await armies.build("Second", "Warlord");
      await armies.build("Third", "Captain", "Archer");
      await gm.openScreen("quickBattle");
      const quick = gm.page.locator(".sc-quick-battle");
      const shown = () => quick.locator(':is([name="west"], [name="east"]) :checked').allInnerTexts();
      await quick.locator('[name="ruleset"]').selectOption("heroic");
      await quick.locator('[name="west"]').selectOption({ label: "Second" });
      await quick.locator('[name="east"]').selectOption({ label: "First" });

      await press(armies.screen.locator('[name="showArmy"]', { hasText: "First" }));
      await press(armies.screen.locator('[name="discardArmy"]'));
      await press(armies.screen.locator('[name="discardArmy"]'));
      await expect.poll(shown).toEqual(["Second", "A random army"]);
      await quick.locator('[name="setUpQuick"]').click();
      await quick.waitFor({ state: "detached" });
      const { sides, figures } = await gm.battle();
      expect(sides.map(({ name }) => name)).toEqual(["Second", "@edge.east"]);
      expect(figures.filter(({ side }) => side === "west")).toMatchObject([
        { name: "@heroic.troop.warlord" },
      ]);
    }));

  test("a name that is empty or taken is refused at its own field, in view", () =>
    play(undefined, {}, async ({ gm }) => {
      const { page } = gm;
      await page.setViewportSize({ width: 1366, height: 650 });
      const armies = await openArmies(gm);
      await armies.build("Theirs", "Warlord");
      await armies.build("Mine", "Captain", "Archer");
      const row = armies.row("Captain");
      await row.locator('[name="editTroop"]').click();
      await row.locator('[name="addRule"]').selectOption({ index: 1 });
      const expectFault = async (control, text, message) => {
        await enter(control, text);
        const fault = control.locator("..").getByRole("alert");
        expect(await fault.innerText()).toBe(message);
        const { y, height } = await fault.boundingBox();
        expect(y).toBeGreaterThan(0);
        expect(y + height).toBeLessThan(650);
      };
      const name = armies.screen.locator('[name="armyName"]');
      for (const control of [
        row.getByLabel("Name of the rule"),
        row.getByLabel("Name", { exact: true }),
        armies.screen.locator('[name="squadName"]'),
        name,
      ])
        await expectFault(control, " ", "This cannot be left empty.");
      await expectFault(name, "Theirs", "This name is already in use.");
      expect(await armies.names()).toEqual(["Mine", "Theirs"]);
    }));

  test("a player keeps a profile, saves their army as a sheet, and brings it to the table", () => {
    const ford = GAMES.openScenario("ford");
    return play(ford, { squads: [ford.squads[0].id] }, async ({ gm, player }) => {
      const armies = await openArmies(player);
      await armies.build("Mine", "Captain", "Archer");
      await armies.row("Archer").locator('[name="editTroop"]').click();
      await enter(armies.row("Archer").getByLabel("Name", { exact: true }), "Fen bow");
      await enter(armies.row("Fen bow").locator('[name="move"]'), "100 mm");
      await expect.poll(() => armies.row("Fen bow").locator('[name="move"]').inputValue()).toBe("10");
      await armies.row("Fen bow").locator('[name="keepProfile"]').click();
      await armies.screen.locator('[name="addSquad"]').click();
      await armies.screen.locator(".sc-army-squad").nth(1).waitFor();
      await armies.add("addTroops", "Fen bow");
      await expect.poll(() => player.text(".sc-total")).toContain("3 figures");

      const [sheet] = await Promise.all([
        player.page.waitForEvent("download"),
        armies.screen.locator('[name="exportArmy"]').click(),
      ]);
      expect(readFileSync(await sheet.path(), "utf8")).toMatch(/Squad 2.*Fen bow/);
      await gm.accepted(() => armies.screen.locator('[name="bringArmy"]').first().click());
      expect((await gm.battle()).figures.slice(-2)).toMatchObject(
        Array(2).fill({ name: "Fen bow", profile: { move: 10 } }),
      );
    });
  });

  test("the preview of an army says at once that it does not fit", () =>
    play(undefined, {}, async ({ gm }) => {
      await drop(gm, "giants.csv", "Squad,Name,Count,Troops,Role,Base\nGiants,Giant,200,native,leader,40 cm");
      await expect.poll(() => gm.text(".sc-import .sc-warnings")).toMatch(/of “Giants” do not fit/);
    }));

  test("an army's sheet keeps its name and limit through the library", () =>
    play(undefined, {}, async ({ gm }) => {
      const rows =
        "Row type,Name,Count,Troops,Points\narmy,Column,,,750\n,Scout,2,regular,\nmount,Biscuit,,,";
      const armies = await openArmies(gm);
      await drop(gm, "other.csv", rows);
      await gm.page.locator('.sc-import [name="keep"]').check();
      await confirm(gm);
      await expect.poll(armies.names).toEqual(["Column"]);
      await gm.page.locator('[name="openArmy"]').press("Enter");
      const [sheet] = await Promise.all([
        gm.page.waitForEvent("download"),
        armies.screen.locator('[name="exportArmy"]').click(),
      ]);
      expect(readFileSync(await sheet.path(), "utf8")).toMatch(
        /Column.*750.*\s+.*Scout.*\s+"mount".*Biscuit/,
      );
    }));

  test("an imported profile is corrected after the one above it is removed", () =>
    play(undefined, {}, async ({ gm }) => {
      const entries = ["March Warden", "Reeve"].map((name) => entry(profile(name, WARDEN)));
      await drop(gm, "marches.catz", zipped({ "marches.cat": catalogue(entries) }));
      await confirm(gm);
      const { screen } = await openArmies(gm);
      await screen.getByText("Imported profiles (2)").click();
      await screen.getByLabel("Remove March Warden").click();
      await screen.getByText("Imported profiles (1)").waitFor();
      const defence = screen.getByRole("region", { name: "Reeve" }).getByLabel("Defence");
      await enter(defence, 99);
      expect(await screen.getByRole("alert").innerText()).toBe("The most is 10.");
      await enter(defence, "07");
      await expect.poll(() => defence.inputValue()).toBe("7");
    }));
});
