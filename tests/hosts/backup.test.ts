import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { writeBattleFile } from "../../src/formats/battles/battle-file.ts";
import { pictureIn } from "../../src/formats/picture.ts";
import { GAMES } from "../../src/games/index.ts";
import { shoot } from "../browser.ts";
import { COLONIAL_ROWS, csv, photo, png, withPhoto } from "../formats/made-up.ts";
import { played } from "../formats/played.ts";
import { read } from "../formats/reading.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { accept, confirm, drop } from "./importing.ts";

const PICTURE = { source: "scan", width: 30, height: 20 };
const RAID = played(
  { ...withPhoto(GAMES.openScenario("patrol"), photo("ann")), name: "Raid", picture: PICTURE },
  6,
);
const FILE = writeBattleFile(RAID, new Map([["scan", pictureIn(new Uint8Array(png(30, 20, null)))]]));
const WINDOW = ":is(dialog.window, .scaramuccia-screen)";

async function closeWindow({ page }) {
  await page.locator(WINDOW).locator('[name="closeWindow"], .window-header [data-action="close"]').click();
  await page.locator(WINDOW).waitFor({ state: "detached" });
}

async function downloaded({ page }, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator(button).click()]);
  return readFile(await download.path());
}

async function backUp(visit) {
  await visit.openScreen("backup");
  const zip = await downloaded(visit, '[name="backUp"]');
  await expect.poll(() => visit.text(".sc-backup [role=status]")).toBe("The backup is in your downloads.");
  return zip;
}

async function choose({ page }, buffer) {
  await page
    .locator('[name="backupFile"]')
    .setInputFiles({ name: "club.zip", mimeType: "application/zip", buffer });
  await page.locator(".sc-restoring").waitFor();
}

/** Takes a stored command away, as a failed write or a careless hand may. */
async function loseCommand(visit, place) {
  if (visit.world) {
    await visit.world.settled();
    const record = visit.world.stored.JournalEntry.at(-1);
    record.pages = record.pages.filter(({ sort }) => sort !== place);
    await visit.tab.reload();
    return;
  }
  const key = `entry/${(await visit.stored())["pocket/battle"]}/0000000${place}`;
  const address = visit.page.url();
  await visit.store({ [key]: null }, address);
  await visit.page.goto(address);
}

describe.each(HOSTS)("on $name", (host) => {
  const play = useHost(host);

  test("a backup brings a battle, its picture, an army and a scenario to a new browser or world", async () => {
    const zip = await play(undefined, {}, async ({ gm }) => {
      await drop(gm, "raid.json", FILE);
      await accept(gm);
      await gm.openScreen("save");
      await gm.page.locator('[name="keepScenario"]').click();
      await expect.poll(() => gm.text(".sc-save-result")).toContain("Raid");
      await closeWindow(gm);
      await drop(gm, "Picket.csv", csv(COLONIAL_ROWS));
      await gm.page
        .getByLabel(/Armies/)
        .and(gm.page.locator("[type=checkbox]"))
        .check();
      await confirm(gm);
      await gm.page.locator('[name="openArmy"]').waitFor();
      await closeWindow(gm);
      const made = await backUp(gm);
      await shoot(gm.page, `backup ${host.name}`);
      return made;
    });

    await play(undefined, {}, async ({ gm }) => {
      await gm.openScreen("backup");
      await choose(gm, zip);
      expect(await gm.text(".sc-restoring")).toMatch(
        /Armies\s+1 to add, of 1\s+Picket\s+Scenarios\s+1 to add[^]*Raid/,
      );
      await shoot(gm.page, `restoring ${host.name}`);
      await confirm(gm);
      await expect.poll(() => gm.text(".sc-backup [role=status]")).toBe("The backup has been restored.");
      await choose(gm, zip);
      expect((await gm.text(".sc-restoring")).match(/nothing to add/g)).toHaveLength(3);
      await closeWindow(gm);

      await (gm.tab ?? gm).reload();
      await gm.tab?.page.evaluate(() => ui.combat.activate());
      const [{ backup: first }, { backup: again }] = [await read(zip), await read(await backUp(gm))];
      const raidIn = ({ battles }) => battles.find(({ journal }) => journal.battle.name === "Raid");
      const { journal, created } = raidIn(again);
      expect([journal.battle.figures, created]).toEqual([RAID.battle.figures, raidIn(first).created]);
      expect(again.pictures.get(journal.battle.picture.source)).toMatchObject({ width: 30, height: 20 });
      expect([again.armies, again.scenarios.length, again.pictures.size]).toEqual([first.armies, 1, 1]);
    });
  });

  test("a stored battle that has lost a command goes on from before it, and its original is kept", () =>
    play(undefined, {}, async ({ gm }) => {
      await drop(gm, "raid.json", FILE);
      await accept(gm);
      await loseCommand(gm, 3);
      await expect.poll(() => gm.text(".sc-damaged")).toMatch(/Raid[^]*after its first 3 commands/);
      await shoot(gm.page, `damaged ${host.name}`);
      await gm.page.locator('[name="acknowledge"]').click();
      expect((await gm.journal()).entries.map(({ id }) => id)).toEqual(
        RAID.entries.slice(0, 3).map(({ id }) => id),
      );
      await gm.press("takeTurn");

      await gm.reload();
      expect((await gm.journal()).entries).toHaveLength(4);
      await gm.openScreen("battles");
      const rescue = await downloaded(gm, '.sc-battles [name="saveCopy"]');
      await shoot(gm.page, `battles ${host.name}`);
      expect(JSON.parse(rescue).entries.at(-1).entry.id).toBe(RAID.entries.at(-1).id);
      await closeWindow(gm);
      await drop(gm, "rescue.json", rescue);
      expect(await gm.text(".sc-warnings")).toContain("after its first 3 commands");
    }));
});
