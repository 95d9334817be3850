import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { readBattleFile } from "../../src/formats/battles/battle-file.ts";
import { GAMES } from "../../src/games/index.ts";
import { useTable } from "./practice-table.ts";

const table = useTable();
const battle = GAMES.openScenario("patrol");
const { id: FIGURE, at: START } = battle.figures[3];

async function saved({ page }) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator('[name="saveCopy"]').click(),
  ]);
  return readFile(await download.path(), "utf8");
}

describe("the practice table keeps its game", () => {
  test("undo takes back one drag, also after a reload, but not a move that has ended", async () => {
    const visit = await table.visit({ battle });
    const keys = async (...pressed) => {
      for (const key of pressed) await visit.page.keyboard.press(key);
    };
    await visit.press("begin");
    await visit.click(FIGURE);
    await visit.accepted(() => keys(...Array(5).fill("ArrowRight"), "Enter"));
    await visit.accepted(() => keys(...Array(4).fill("ArrowRight"), "Enter"));
    await visit.accepted(() => keys("Control+z"));
    await visit.reload();
    expect((await visit.figure(FIGURE)).at).toEqual({ x: START.x + 5, y: START.y });
    await visit.click(FIGURE);
    await expect.poll(() => visit.text('[name="gait"][value="walk"]')).toMatch(/\b7 cm/);

    await visit.press("takeTurn", "endMove");
    await keys("Control+z");
    await expect.poll(() => visit.text(".sc-notice")).toContain("has ended");
    expect((await visit.figure(FIGURE)).at.x).toBe(START.x + 5);
    expect(visit.errors).toEqual([]);
    await visit.close();
  });

  test("a full store is reported, play goes on, and the battle can be saved to a file", async () => {
    const visit = await table.visit({ battle });
    await visit.page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await visit.page.locator("[name=begin]").click();
    await expect.poll(() => visit.text("#warnings")).toContain("could not keep the game");
    await expect.poll(() => visit.text(".sc-tracker")).toContain("to move");
    expect(readBattleFile(GAMES, await saved(visit)).journal.battle.stage).toBe("playing");
    await visit.close();
  });

  test.each([
    ["damaged", { version: 1, start: { ...battle, table: null } }, "table"],
    ["from a newer version", { version: 99, start: battle }, "99"],
  ])("a battle that is %s is reported, offered as a file and left untouched", async (_, head, cause) => {
    const visit = await table.visit({ battle });
    await visit.store({ "battle/given": head }, table.address);
    await visit.page.goto(table.address);
    await expect.poll(() => visit.text("#warnings")).toMatch(new RegExp(`cannot be read[^]*${cause}`));
    expect(JSON.parse(await saved(visit))).toMatchObject(head);
    expect(await visit.stored()).toEqual({ "battle/given": head, "pocket/battle": "given" });
    await visit.close();
  });

  test("a second tab waits for the first, so that they never write over each other", async () => {
    const first = await table.visit({ battle });
    const second = await first.page.context().newPage();
    await second.goto(table.address);
    await expect.poll(() => second.locator("body").innerText()).toContain("open in another tab");
    await first.press("begin");
    await first.page.close();
    await expect.poll(() => second.locator("body").innerText()).toContain("to move");
    await first.close();
  });
});
