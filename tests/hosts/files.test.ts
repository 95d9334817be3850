import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { readBattleFile, writeBattleFile } from "../../src/formats/battles/battle-file.ts";
import { digestOf } from "../../src/formats/battles/digest.ts";
import { withPictures } from "../../src/formats/battles/pictures.ts";
import { pictureIn } from "../../src/formats/picture.ts";
import { GAMES } from "../../src/games/index.ts";
import {
  catalogue,
  COLONIAL_ROWS,
  csv,
  entry,
  HOSTILE_NAMES,
  profile,
  universalVtt,
  WARDEN,
  workbook,
  zipped,
} from "../formats/made-up.ts";
import { quartered } from "../formats/made-up-pictures.ts";
import { played } from "../formats/played.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { accept, confirm, drop, paste } from "./importing.ts";

const PATROL = GAMES.openScenario("patrol");

async function download({ page }, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.locator(button).first().click()]);
  return readFileSync(await file.path(), "utf8");
}

describe.each(HOSTS)("on $name", (host) => {
  const play = useHost(host);

  test("a dropped army and map are shown first, then join the battle; a bad file changes nothing", () =>
    play(PATROL, {}, async ({ gm }) => {
      const { page } = gm;
      const [ours, theirs] = PATROL.sides;
      await drop(gm, "bad.csv", csv(COLONIAL_ROWS).replace("6,native", "six,native"));
      expect(await gm.text(".sc-import [role=alert]")).toMatch(/^bad\.csv: Row 5, column “count”: “six”/);

      await drop(gm, "forces.xlsx", workbook({ Army: COLONIAL_ROWS }));
      expect(await gm.text(".sc-import")).toMatch(/2 squads · 12 figures/);
      expect((await gm.journal()).entries).toEqual([]);
      await page.locator('.sc-import [name="side"]').selectOption(`current ${ours.id}`);
      await page.getByLabel("Side of Drovers").selectOption(theirs.id);
      await accept(gm);
      expect((await gm.battle()).squads.slice(-2)).toMatchObject([
        { name: "Picket", side: ours.id, strength: 5 },
        { name: "Drovers", side: theirs.id, strength: 7 },
      ]);

      await drop(gm, "yard.dd2vtt", universalVtt());
      await page.locator('.sc-import [name="battle"]').selectOption("current");
      await page.getByLabel("Centimetres a square").fill("wide");
      await confirm(gm);
      await expect
        .poll(() => gm.text('.sc-import label:has([name="square"]) [role=alert]'))
        .toMatch(/^Type a length/);
      await page.getByLabel("Centimetres a square").fill("4,5");
      await accept(gm);
      await gm.reload();
      const { entries, battle } = await gm.journal();
      expect(entries).toHaveLength(2);
      expect(battle.picture).toMatchObject({ width: 200, height: 160 });
      expect(battle.table).toMatchObject({
        width: 90,
        height: 72,
        walls: [
          { from: { x: 18, y: 27 }, to: { x: 40.5, y: 27 }, kind: "tall" },
          {},
          { kind: "tall", door: "shut" },
        ],
      });
    }));

  test("a pasted list is matched to a catalogue, and the profile that it still lacks is asked for once", () =>
    play(PATROL, {}, async ({ gm }) => {
      const { page } = gm;
      const list = "(Reeve: Shield)\n  (3x March Warden: Spear)";
      await drop(
        gm,
        "marches.catz",
        zipped({ "marches.cat": catalogue([entry(profile("March Warden", WARDEN))]) }),
      );
      await confirm(gm);
      await paste(gm, list);
      await confirm(gm);
      await expect.poll(() => gm.text(".sc-import [role=alert]")).toMatch(/^The profile of Reeve/);

      const numbers = {
        Move: '5"',
        Fight: "5",
        Strength: "4",
        Defence: "5",
        Attacks: "2",
        Wounds: "2",
        Courage: "4",
        Might: "3",
        Will: "1",
        Fate: "0",
      };
      for (const [stat, value] of Object.entries(numbers))
        await page.getByLabel(`Reeve: ${stat}`).fill(value);
      await accept(gm);
      const { ruleset, figures } = await gm.battle();
      expect(ruleset).toBe("heroic");
      expect(figures.map((figure) => figure.profile)).toMatchObject([
        { move: 12, fight: 5, might: 3, gear: ["shield"] },
        ...Array(3).fill({ move: 14, defence: 4, gear: ["spear"] }),
      ]);

      await gm.reload();
      await gm.openScreen("import");
      await paste(gm, list);
      expect(await page.locator(".sc-profiles").count()).toBe(0);
    }));

  test("a set-up is kept as a scenario, and a replay steps forward and back", () =>
    play(PATROL, {}, async ({ gm }) => {
      const { page } = gm;
      const journal = played("patrol", 12);
      await drop(gm, "patrol.json", writeBattleFile(journal));
      await accept(gm);
      await gm.openScreen("replay");
      const drawn = () =>
        page
          .locator(".sc-replay circle[cx]")
          .evaluateAll((all) => all.map((each) => Number(each.getAttribute("cx"))));
      const across = ({ figures }) => figures.map(({ at }) => at.x);
      await expect.poll(drawn).toEqual(across(PATROL));
      await page.locator('.sc-replay [name="step"][value="forward"]').click();
      expect(await gm.text(".sc-replay")).toMatch(/Step 1 of 12[^]*orders/i);
      await page.locator(".sc-replay input").press("End");
      expect(await drawn()).toEqual(across(journal.battle));
      expect(across(journal.battle)).not.toEqual(across(PATROL));
      await page.locator(".sc-replay input").press("Home");
      expect(await drawn()).toEqual(across(PATROL));

      await gm.openScreen("save");
      await page.locator(".sc-save input").fill("Dawn patrol");
      await page.locator(".sc-save input").press("Enter");
      await expect.poll(() => gm.text(".sc-save [role=status]")).toMatch(/now under Scenarios/);
      await gm.reload();
      await gm.openScreen("scenarios");
      await page.locator('[name="openOwn"]').click();
      await expect.poll(() => gm.battle()).toEqual({ ...PATROL, name: "Dawn patrol" });
    }));

  test("names that look like markup, rolls or formulas stay text", () =>
    play(PATROL, {}, async ({ gm }) => {
      const { page } = gm;
      const rows = HOSTILE_NAMES.map((name) => [name, name, 1, "regular", "leader", "rifle", "", ""]);
      const expectText = async (selector) => {
        for (const name of HOSTILE_NAMES)
          await expect.poll(() => page.locator(selector).allTextContents().then(String)).toContain(name);
        expect(await page.locator('img[src="x"], .inline-roll').count()).toBe(0);
      };
      await drop(gm, "odd.csv", csv([COLONIAL_ROWS[0], ...rows]));
      await expectText(".sc-import");
      await page.locator('.sc-import [name="side"]').selectOption(`current ${PATROL.sides[0].id}`);
      await accept(gm);
      await expectText(".sc-panel");
      await gm.press("begin");
      await expectText(".sc-card");
      await gm.openScreen("replay");
      await page.locator(".sc-replay input").press("End");
      await expectText(".sc-replay");

      await gm.reload();
      await gm.openScreen("save");
      const cells = Papa.parse(await download(gm, '[name="saveArmy"]')).data.flat();
      expect(cells).toEqual(
        expect.arrayContaining(["<img src=x onerror=alert(1)>", "{{x}}", "[[1d6]]", "'=1+1"]),
      );
      expect(cells).not.toContain("=1+1");
    }));
});

describe("between the two hosts", () => {
  const [onTheTable, inFoundry] = HOSTS.map(useHost);

  test("a half-played battle goes to Foundry and back with its picture, and nothing is lost", async () => {
    const picture = pictureIn(new Uint8Array(await quartered(90, 60).png().toBuffer()));
    const first = played({ ...PATROL, picture: { source: "scan", width: 90, height: 60 } }, 30);
    const playOn = (play, file) =>
      play(PATROL, {}, async ({ gm }) => {
        await drop(gm, "post.json", file);
        await accept(gm);
        expect(digestOf(await gm.battle())).toBe(digestOf(readBattleFile(GAMES, file).journal.battle));
        await gm.press("takeTurn", "endMove");
        await gm.openScreen("save");
        return download(gm, '[name="saveBattle"]');
      });

    let file = writeBattleFile(first, new Map([["scan", picture]]));
    for (const play of [onTheTable, inFoundry, onTheTable]) {
      const sent = readBattleFile(GAMES, file).journal;
      file = await playOn(play, file);
      const { journal, pictures } = readBattleFile(GAMES, file);
      const history = (each) => withPictures(each, () => "scan");
      expect(history(journal)).toEqual({
        ...history(sent),
        entries: [...history(sent).entries, expect.anything()],
      });
      expect([...pictures.values()]).toEqual([picture]);
    }
  });
});
