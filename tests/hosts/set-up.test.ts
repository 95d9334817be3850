import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { points } from "../formats/made-up.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { control, dropSquad, enter, openTab, press } from "./set-up.ts";

const PATROL = GAMES.openScenario("patrol");

describe.each(HOSTS.slice(0, 2))("the set-up on $name", (host) => {
  const play = useHost(host);

  test("gives no new squad, thing or event the id of one that was removed", () =>
    play(PATROL, {}, async ({ gm }) => {
      await gm.openScreen("setUp");
      const addOneOfEach = async () => {
        await openTab(gm, "squads");
        const squad = await dropSquad(gm, "zulu", { warrior: 1 }, { x: 20, y: 10 });
        await openTab(gm, "story");
        await press(gm, "addThing", "loot");
        await gm.accepted(() => gm.click({ x: 30, y: 10 }));
        await gm.press("addEvent");
        const { things, events } = await gm.battle();
        return [squad, things.at(-1).id, events.at(-1).id];
      };
      const first = await addOneOfEach();
      for (const name of ["Remove Loot", "Remove Event 1"])
        await gm.accepted(() => gm.page.getByRole("button", { name }).click());
      await openTab(gm, "squads");
      await gm.press("removeSquad", first[0]);
      expect((await addOneOfEach()).filter((id) => first.includes(id))).toEqual([]);
    }));

  test("edits sides, squads and figures, shows an error at its field, and mends a fault", () =>
    play(PATROL, {}, async ({ gm }) => {
      const { page } = gm;
      const set = (field, text) => gm.accepted(() => enter(field, text));
      await gm.openScreen("setUp");
      await press(gm, "openSquad", "patrol");
      await set(control(gm, "figureName").nth(1), "Hook");
      await set(control(gm, "tag").nth(1), "messenger");
      await gm.accepted(() => control(gm, "reinforce").selectOption({ index: 1 }));
      expect(await gm.figure("patrol-2")).toMatchObject({ name: "Hook", number: null, tags: ["messenger"] });
      expect((await gm.battle()).figures).toHaveLength(PATROL.figures.length + 1);

      await openTab(gm, "sides");
      await enter(control(gm, "name"), "");
      await expect
        .poll(() => gm.text(".sc-set-up label:has([aria-invalid])"))
        .toContain("cannot be left empty");
      await set(control(gm, "name"), "The column");
      await press(gm, "drawZone");
      await gm.accepted(async () => {
        for (const corner of points([2, 2], [40, 2], [40, 18], [2, 18], [2, 2])) await gm.click(corner);
      });
      await gm.accepted(() => page.locator('.sc-set-up .sc-faults [name="mend"]').click());
      await page.locator(".sc-set-up .sc-faults").waitFor({ state: "detached" });
      await gm.press("addSide");
      await gm.accepted(() => control(gm, "ally").nth(1).selectOption({ label: "The column" }));
      const { sides } = await gm.battle();
      expect(sides.map(({ team }) => team === sides[0].team)).toEqual([true, false, true]);
    }));
});
