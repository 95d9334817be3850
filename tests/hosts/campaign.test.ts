import { describe, expect, onTestFinished, test } from "vitest";
import { writeBattleFile } from "../../src/formats/battles/battle-file.ts";
import { groundAt } from "../../src/games/colonial/campaign/rules/ground.ts";
import { D10 } from "../../src/rules/dice/die.ts";
import { openBattle, startEvening } from "../foundry/evening.ts";
import { centre, mapOf } from "../rules/campaign/map.ts";
import { notesOf } from "../rules/game.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { accept, drop } from "./importing.ts";

const OPEN = "......~.........";
const withSquadsAt = (red, blue) =>
  mapOf([OPEN, OPEN, OPEN, "======:=========", OPEN, OPEN, OPEN, OPEN], {
    red: [["lancer", "lancer", "mountedOfficer"], red, 3],
    blue: [["warrior", "warrior", "warrior", "induna"], blue, 3],
  });
const [MAP, MEETING] = [withSquadsAt(1, 15), withSquadsAt(5, 14)];

const rulesetOf = async (visit) => (await visit.battle()).ruleset;
const button = (visit, name) => visit.page.locator(".sc-panel-offer").getByRole("button", { name });

test("only those who meet are taken to the table, and nobody else hears of it", async () => {
  const map = mapOf([OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, OPEN, ...Array(12).fill(OPEN)], {
    red: [["private", "lieutenant"], 8, 1],
    blue: [["warrior", "induna"], 11, 1],
    green: [["warrior", "induna"], 1, 19],
  });
  const world = await startEvening(14);
  onTestFinished(() => world.close());
  const [gm, ann, bob] = [await world.join("Gm"), await world.join("Ann"), await world.join("Bob")];
  const inView = (tab) => tab.page.evaluate(() => internals.host.seat.journal.battle.ruleset);
  await openBattle(world, gm, map, { players: { red: "Ann", green: "Bob" }, dice: [] });
  await button(gm, "Open a table").click();
  await expect.poll(() => inView(ann)).toBe("colonial");
  await world.settled();
  expect(await inView(bob)).toBe("campaign");
  expect(await bob.page.locator(".sc-foundry-tracker").innerText()).not.toMatch(/red and blue|table/i);
  expect(await bob.page.locator('.sc-member[value="red"]').count()).toBe(0);
  expect(world.errors()).toEqual([]);
});

describe.each(HOSTS)("the campaign map on $name", (host) => {
  const play = useHost(host);

  test("the GM starts a blank map, paints its ground and puts a squad on it", () =>
    play(MAP, {}, async ({ gm }) => {
      const { page } = gm;
      await gm.openScreen("campaign");
      await page.getByText("Start a blank map").click();
      await page.getByLabel("Squares across").fill("12");
      await page.getByLabel("Squares down").fill("9");
      await page.getByRole("button", { name: "Start the map" }).click();
      await expect.poll(async () => (await gm.battle()).table).toMatchObject({ width: 120, height: 90 });
      await gm.showAll();

      await page.locator('[name="paint"][value="hill"]').click();
      await gm.accepted(() => gm.drag(centre(1, 7), centre(3, 7)));
      await page.locator('[name="paint"][value="hillRoad"]').click();
      await gm.accepted(() => gm.click(centre(2, 7)));
      const { table } = await gm.battle();
      const row = [0, 1, 2, 3, 4].map((column) => groundAt(table, centre(column, 7)));
      expect(row).toEqual(["flat", "hill", "hillRoad", "hill", "flat"]);

      await page.getByText("Add a squad").click();
      await page.getByLabel("Name").fill("<b>Scouts</b>");
      await page.locator("form").getByLabel("How many").filter({ visible: true }).fill("5");
      await page.getByRole("button", { name: "Choose its square" }).click();
      await gm.accepted(() => gm.click({ x: 12, y: 83 }));
      expect((await gm.battle()).figures).toMatchObject([{ at: centre(1, 8), hidden: true }]);
      await expect.poll(() => gm.text(".sc-forces")).toMatch(/<b>Scouts<\/b>[^]*6 of 6/);
    }));

  test("a campaign that is opened mid-battle never says that its table is gone", () =>
    play(withSquadsAt(6, 8), {}, async ({ gm }) => {
      await gm.press("begin");
      await button(gm, "Open a table").click();
      await button(gm, "Go to the map").waitFor();
      const table = await gm.journal();
      await button(gm, "Go to the map").click();
      await expect.poll(() => rulesetOf(gm)).toBe("campaign");
      // Under another id, the meeting is one of which this host has no table yet.
      const file = writeBattleFile(await gm.journal(), new Map(), [{ start: table.start, entries: [] }]);
      await drop(gm, "campaign.json", file.replaceAll(table.start.meeting, "meeting-elsewhere"));

      await gm.page.evaluate(() => {
        window.offered = new Set();
        const note = () =>
          document.querySelectorAll(".sc-panel-offer button").forEach(({ value }) => offered.add(value));
        new MutationObserver(note).observe(document.body, {
          childList: true,
          subtree: true,
          attributes: true,
        });
      });
      await accept(gm);
      await gm.page.locator('[name="campaign"][value="toTable meeting-elsewhere"]').waitFor();
      expect(await gm.page.evaluate(() => [...offered].join())).not.toContain("bringBack");
    }));

  test("a march is measured in squares and turns, and kept from the enemy", () =>
    play(MAP, { squads: ["red"] }, async ({ gm, player }) => {
      await gm.press("begin");
      await player.click("red");
      await player.hold("red", { x: 93, y: 38 });
      await expect.poll(() => player.text(".sc-tip")).toMatch(/^4 squares · 1 round\s+Road\s*$/);
      await player.accepted(() => player.page.mouse.up());
      expect((await player.figure("red")).at).toEqual(centre(5, 3));
      await expect.poll(() => player.text(".sc-log")).toContain("red marches");

      // The enemy's march is in neither the log nor the list of banners.
      await player.press("takeTurn", "endMarch");
      await gm.accepted(() => gm.drag("blue", centre(15, 2)));
      await gm.press("takeTurn", "endMarch");
      await expect.poll(() => player.text(".sc-log")).toContain("Round 2");
      expect(await player.text("body")).not.toContain("blue marches");
      expect(await player.page.locator('.sc-member[value="blue"]').count()).toBe(0);
    }));

  test("a meeting becomes a battle, and its losses come back once", () =>
    play(MEETING, { squads: ["red"] }, async ({ gm, player }) => {
      await gm.press("begin");
      await player.loadDice([D10, 5]);
      const march = await player.accepted(() => player.drag("red", centre(6, 3)));
      expect(notesOf(march)).toEqual(["marched", "squadsMeet"]);

      await button(gm, "Open a table").dblclick();
      await expect.poll(() => rulesetOf(player)).toBe("colonial");
      expect((await gm.battle()).squads).toMatchObject([{ strength: 3 }, { strength: 4 }]);
      await button(gm, "Go to the map").waitFor();
      await gm.showAll();
      await gm.press("begin");
      await gm.click("red-1");
      await gm.page.locator('[name="take"][value="aimedFire"]').click();
      await gm.loadDice([D10, 9], [D10, 0]);
      const { figures } = await gm.battle();
      const [firer, ...others] = figures.filter(({ presence }) => presence === "table");
      const range = ({ at }) => Math.hypot(at.x - firer.at.x, at.y - firer.at.y);
      const [nearest] = others
        .filter(({ squad, kind }) => squad === "blue" && kind === "figure")
        .sort((a, b) => range(a) - range(b));
      await gm.accepted(() => gm.click(nearest.id));
      expect((await gm.figure(nearest.id)).presence).toBe("casualty");

      await gm.accepted(() => button(gm, "Break off the fight").click());
      await button(gm, "Bring the losses back").click();
      await expect.poll(() => rulesetOf(player)).toBe("campaign");
      await expect.poll(() => player.text('[data-squad="blue"]')).toContain("3 of 4");
      expect(await player.text('[data-squad="red"]')).toContain("3 of 3");
      expect(await button(gm, "Bring the losses back").count()).toBe(0);
      const reports = (await gm.journal()).entries.filter(({ command }) => command.type === "report");
      expect(reports.map(({ command }) => command.news.kind)).toEqual(["opened", "fought"]);
    }));
});
