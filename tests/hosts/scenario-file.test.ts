import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { pictureIn } from "../../src/formats/picture.ts";
import { writeScenarioFile } from "../../src/formats/scenario.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { quartered } from "../formats/made-up-pictures.ts";
import { read } from "../formats/reading.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { accept, drop } from "./importing.ts";

const PATROL = GAMES.openScenario("patrol");

async function savedAsFile({ page }) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.locator('[name="saveScenarioFile"]').click(),
  ]);
  return (await read(readFileSync(await file.path(), "utf8"))).saved;
}

describe.each(HOSTS)("on $name", (host) => {
  const play = useHost(host);

  test("a scenario file brings its picture and its wounded, and takes them away again", () =>
    play(PATROL, {}, async ({ gm }) => {
      const photo = pictureIn(new Uint8Array(await quartered(90, 60).png().toBuffer()));
      const [first, ...others] = PATROL.figures;
      const figures = [{ ...first, facing: 33, condition: { ...first.condition, wounds: 1 } }, ...others];
      const battle = {
        ...PATROL,
        name: "Aftermath",
        figures,
        picture: { source: "mat", width: 90, height: 60 },
      };
      await drop(gm, "aftermath.json", writeScenarioFile(colonial, battle, new Map([["mat", photo]])));
      await accept(gm);
      await expect.poll(async () => (await gm.battle()).figures).toEqual(figures);
      await gm.openScreen("save");
      const { journal, pictures } = await savedAsFile(gm);
      expect(journal.start).toEqual(await gm.battle());
      expect(pictures.get(journal.start.picture.source)).toMatchObject({ width: 90, height: 60 });
      await expect.poll(() => gm.text(".sc-save [role=status]")).toBe("The file is in your downloads.");
    }));

  test("a scenario from a solo game gives the computer a side only if that is ticked", () =>
    play(PATROL, {}, async ({ gm }) => {
      const { page } = gm;
      const computers = async () =>
        (await savedAsFile(gm)).journal.start.squads.map(({ computer }) => computer);
      await gm.openScreen("scenarios");
      await page.locator(`[name="playSolo"][value="patrol ${PATROL.sides[0].id}"]`).click();
      await expect.poll(async () => (await gm.battle())?.stage).toBe("playing");
      await gm.openScreen("save");
      expect(await computers()).not.toContain(true);
      await page.locator('[name="keepComputer"]').check();
      expect(await computers()).toEqual(PATROL.squads.map(({ side }) => side !== PATROL.sides[0].id));
    }));
});
