import { expect, test } from "vitest";
import { D10 } from "../../src/rules/dice/die.ts";
import { launchFirefox } from "../browser.ts";
import { startTable } from "./practice-table.ts";

test("a short game plays in Firefox", async () => {
  const table = await startTable(undefined, launchFirefox);
  try {
    const visit = await table.visit({
      reducedMotion: null,
      deviceScaleFactor: undefined,
      viewport: { width: 900, height: 600 },
    });
    await visit.press("hotSeat");
    const { at } = await visit.figure("patrol-5");
    expect((await visit.accepted(() => visit.drag("patrol-5", { x: at.x + 4, y: at.y }))).command.type).toBe(
      "move",
    );
    await visit.click("patrol-4");
    await visit.loadDice([D10, 0]);
    expect((await visit.accepted(() => visit.click("impi-5"))).command.action).toBe("fire");
    await visit.press("takeTurn", "endMove");
    await visit.reload();
    await expect.poll(() => visit.text(".sc-tracker h2")).toMatch(/Zulu/);
    expect(visit.errors).toEqual([]);
  } finally {
    await table.close();
  }
});
