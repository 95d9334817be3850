import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { eventSchema } from "../../src/rules/scenario/scenario-event.ts";
import { wall } from "../rules/game.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { control, enter, openTab, press } from "./set-up.ts";

const PATROL = GAMES.openScenario("patrol");
const STORY = {
  ...PATROL,
  table: { ...PATROL.table, walls: [wall([2, 2], [8, 2], { id: "gate" })] },
  figures: PATROL.figures.map((each) => (each.id === "patrol-2" ? { ...each, tags: ["runner"] } : each)),
  events: [
    eventSchema.parse({
      id: "alarm",
      name: "Alarm",
      triggers: [
        { kind: "falls", who: "runner" },
        { kind: "breaks", squad: "patrol" },
      ],
      effects: [{ kind: "terrain", piece: "gate", becomes: "doorway" }],
    }),
  ],
};

describe.each(HOSTS.slice(0, 2))("references on $name", (host) => {
  const play = useHost(host);

  test("follow a rename, are named before a removal, and show as broken after it", () =>
    play(STORY, {}, async ({ gm }) => {
      const answer = (name) => gm.page.locator(`.sc-notice [name="${name}"]`).click();
      await gm.openScreen("setUp");
      await press(gm, "openSquad", "patrol");
      await gm.accepted(() => enter(control(gm, "tag").nth(1), "rider"));
      expect((await gm.battle()).events[0].triggers[0].who).toBe("rider");

      await press(gm, "removeSquad", "patrol");
      await expect.poll(() => gm.text(".sc-notice")).toContain("Event “Alarm”");
      await answer("dismiss");
      expect((await gm.battle()).squads).toHaveLength(PATROL.squads.length);
      await press(gm, "removeSquad", "patrol");
      await gm.accepted(() => answer("confirm"));

      await openTab(gm, "story");
      await expect
        .poll(() => gm.text(".sc-set-up .sc-faults"))
        .toContain("Event “Alarm” names a squad that does not exist: “patrol”.");
      const squad = control(gm, "squad");
      expect(await squad.getAttribute("aria-invalid")).toBe("true");
      expect(await squad.locator("option:checked").textContent()).toBe("Missing: patrol");
      expect(await control(gm, "mend").count()).toBe(0);
    }));
});

describe.each(HOSTS.slice(1, 2))("references on $name", (host) => {
  const play = useHost(host);

  test("to a wall are named when Foundry deletes it, and whole when it restores it", () =>
    play(STORY, {}, async ({ gm }) => {
      const { page } = gm;
      const source = await page.evaluate(() => canvas.scene.walls.contents[0].toObject());
      await gm.accepted(() =>
        page.evaluate((id) => void canvas.scene.deleteEmbeddedDocuments("Wall", [id]), source._id),
      );
      await expect
        .poll(() => gm.tab.notifications.at(-1)?.message)
        .toContain("This depends on what is removed: Event “Alarm”.");
      await gm.accepted(() =>
        page.evaluate(
          (data) => void canvas.scene.createEmbeddedDocuments("Wall", [data], { keepId: true }),
          source,
        ),
      );
      expect((await gm.battle()).table.walls.map(({ id }) => id)).toEqual(["gate"]);
    }));
});
