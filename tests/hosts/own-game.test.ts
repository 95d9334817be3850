import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { centroid } from "../../src/rules/geometry/point.ts";
import { shoot } from "../browser.ts";
import { openArmies } from "./army-builder.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { playToTheEnd } from "./forms.ts";
import { photoOfTable } from "./photo.ts";
import { control, dropSquad, enter, openTab, press } from "./set-up.ts";

describe.each(HOSTS.slice(0, 2))("on $name", (host) => {
  const play = useHost(host);

  test("a new user builds two armies, one with a photo and a rule of their own, and plays them", () =>
    play(undefined, {}, async ({ gm }) => {
      const { page } = gm;
      const armies = await openArmies(gm);
      for (const [name, leader, troops] of [
        ["Mine", "Captain", "Archer"],
        ["Theirs", "Warlord", "Raider"],
      ]) {
        await armies.build(name, leader, troops);
        const row = armies.row(troops);
        await enter(row.locator('[name="count"]'), 60);
        await expect.poll(() => gm.text(".sc-total")).toMatch(/over/i);
        await enter(row.locator('[name="count"]'), 3);
        await expect.poll(() => gm.text(".sc-total")).not.toMatch(/over/i);
        if (name === "Theirs") break;
        await row.locator('[name="editTroop"]').click();

        await row.locator('[name="addRule"]').selectOption({ index: 1 });
        await enter(row.getByLabel("Name of the rule"), "Hawk eye");
        await row.locator('[name="pickPicture"]').click();
        await page.locator('.sc-picture [name="photo"]').setInputFiles(await photoOfTable(page));
        await shoot(page, `picture ${host.name}`);
        await page.locator('[name="usePhoto"]').click();
        await page.locator(".sc-picture").waitFor({ state: "detached" });
        await shoot(page, `builder ${host.name}`);
      }
      await gm.openScreen("quickBattle");
      const quick = page.locator(".sc-quick-battle");
      await quick.locator('[name="ruleset"]').selectOption("heroic");
      await quick.locator('[name="west"]').selectOption({ label: "Mine" });
      await quick.locator('[name="east"]').selectOption({ label: "Theirs" });
      await shoot(page, `quick battle ${host.name}`);
      await quick.locator('[name="setUpQuick"]').click();
      await quick.waitFor({ state: "detached" });
      await armies.close();
      await gm.press("begin");
      await gm.showAll();
      const archers = (await gm.battle()).figures.filter(({ rules }) => rules.length > 0);
      expect(archers.map(({ rules, art }) => [rules[0].name, art.slice(0, 15)])).toEqual(
        Array(3).fill(["Hawk eye", "data:image/jpeg"]),
      );
      await shoot(page, `own armies ${host.name}`);
      expect((await playToTheEnd(gm)).stage).toBe("over");
    }));

  test("a GM builds the convoy through the screens alone, and it plays to a result", () =>
    play(undefined, {}, async ({ gm }) => {
      const { page } = gm;
      const set = (change) => gm.accepted(change);
      await gm.openScreen("newTable");
      await page.locator('[name="width"]').fill("90");
      await page.locator('[name="height"]').fill("60");
      await page.locator('[name="height"]').press("Enter");
      await openTab(gm, "squads");
      await gm.showAll();
      await dropSquad(gm, "side1", { private: 2 }, { x: 55, y: 30 });
      await dropSquad(gm, "side2", { warrior: 2 }, { x: 30, y: 10 });
      const relief = await dropSquad(gm, "side1", { lancer: 2 }, { x: 20, y: 50 });
      await openTab(gm, "story");
      await press(gm, "addThing", "wagon");
      await set(() => gm.click({ x: 50, y: 30 }));
      await set(() => press(gm, "weather", "night"));
      await set(() => press(gm, "addEvent"));
      await set(() => enter(control(gm, "round"), 3));
      await set(() => control(gm, "addEffect").selectOption({ label: "Reserves arrive" }));
      await shoot(page, `story ${host.name}`);
      await openTab(gm, "aims");
      await set(() => enter(control(gm, "briefing").first(), "Get the wagon out."));
      for (const [side, label] of ["Leave by an edge", "Hunt or capture"].entries())
        await set(() => control(gm, "addAim").nth(side).selectOption({ label }));
      await set(() => control(gm, "tag").first().selectOption("wagon"));
      await shoot(page, `aims ${host.name}`);
      await set(() => press(gm, "begin"));
      expect((await gm.figure(`${relief}-1`)).presence).toBe("reserve");
      const battle = await playToTheEnd(gm);
      expect(battle).toMatchObject({
        stage: "over",
        conditions: { sight: 25 },
        things: [{ side: expect.any(String) }],
      });
      expect(battle.events[0].happened !== null).toBe(battle.round >= 3);
      await shoot(page, `convoy result ${host.name}`);
    }));

  test("the table says what a figure can do, gives a hint, and recaps the hard opponent's move", () => {
    const start = GAMES.openScenario("patrol");
    const squads = start.squads.map((squad) =>
      squad.side === "zulu" ? { ...squad, computer: true, level: "hard" } : squad,
    );
    return play({ ...start, squads }, {}, async ({ gm }) => {
      const { page } = gm;
      await gm.press("begin");
      await gm.click("patrol-2");
      await shoot(page, `reach ${host.name}`);
      await page.keyboard.press("v");
      await gm.hold("patrol-2", { x: 36, y: 23 });
      await expect.poll(() => gm.text(".sc-tip-holder")).toMatch(/Targets from here: \d/);
      await shoot(page, `outlook ${host.name}`);
      await gm.accepted(() => page.mouse.up());
      await page.keyboard.press("v");
      await gm.pointAt(centroid(start.table.areas.find(({ ground }) => ground === "difficult").outline));
      await expect.poll(() => gm.text(".sc-tip-holder")).toMatch(/Slows those who cross it/);
      await page.locator('[name="hint"]').click();
      await gm.press("accept");
      await gm.press("takeTurn", "endMove");
      await page.locator('[name="hurry"]').dispatchEvent("click");
      await expect.poll(() => gm.text(".sc-tracker"), { timeout: 60_000 }).toMatch(/Round 2/i);
      expect(await page.locator(".sc-recap p").count()).toBeGreaterThan(0);
      await gm.click("impi-1");
      await shoot(page, `recap ${host.name}`);
    });
  });
});
