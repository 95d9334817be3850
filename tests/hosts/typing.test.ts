/** What a user has typed goes where it was meant to, whatever happens to its window. */
import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { openArmies } from "./army-builder.ts";
import { HOSTS, useHost } from "./both-hosts.ts";
import { control, enter, openTab, press } from "./set-up.ts";

const PATROL = GAMES.openScenario("patrol");

const isInFront = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

describe.each(HOSTS.slice(0, 2))("on $name", (host) => {
  const play = useHost(host);

  test("a button that is pressed as a field is left, as by a tap, acts on what was typed", () =>
    play(GAMES.openScenario("ford"), {}, async ({ gm }) => {
      const before = (await gm.battle()).figures.length;
      const armies = await openArmies(gm);
      await armies.build("Mine", "Captain", "Archer");
      const count = armies.row("Archer").locator('[name="count"]');
      await count.fill("7");
      await gm.accepted(() =>
        count.evaluate((field) => {
          field.blur();
          document.querySelector('[name="bringArmy"]').click();
        }),
      );
      expect((await gm.battle()).figures.length - before).toBe(8);
    }));

  test("a window that is chosen again comes forward as it was left", () =>
    play(PATROL, {}, async ({ gm }) => {
      const pasted = gm.page.locator(".sc-import textarea");
      await gm.openScreen("import");
      await pasted.fill("half a list");
      await gm.openScreen("houseRules");
      await expect.poll(() => isInFront(pasted)).toBe(false);
      // House rules may cover Foundry's menu.
      await gm.page.locator('.sc-menu [value="import"]').dispatchEvent("click");
      await expect.poll(() => isInFront(pasted)).toBe(true);
      expect(await pasted.inputValue()).toBe("half a list");
    }));

  test("a number goes to its own aim when the aim above is removed during the typing", () =>
    play(PATROL, {}, async ({ gm }) => {
      const aims = async () => (await gm.battle()).sides[0].aims;
      await gm.openScreen("setUp");
      await openTab(gm, "aims");
      await gm.accepted(() => control(gm, "addAim").first().selectOption({ index: 1 }));
      const [, second, ...others] = await aims();
      await control(gm, "points").nth(1).fill("77");
      // As another user would remove it: the focus stays where it is.
      await gm.page
        .locator('.sc-set-up .sc-box:has([name="points"]) > .sc-line > [name="removeItem"]')
        .first()
        .dispatchEvent("click");
      await expect.poll(aims).toEqual([{ ...second, points: 77 }, ...others]);
    }));

  test("the arrow keys browse a list of things to add, and Enter adds one", () =>
    play(PATROL, {}, async ({ gm }) => {
      await gm.openScreen("setUp");
      await openTab(gm, "aims");
      const menu = control(gm, "addAim").first();
      for (const key of ["ArrowDown", "ArrowDown"]) await menu.press(key);
      await gm.accepted(() => menu.press("Enter"));
      expect((await gm.battle()).sides[0].aims.slice(PATROL.sides[0].aims.length)).toMatchObject([
        { kind: "hold" },
      ]);
    }));

  test("a half-filled squad outlasts a change of tab, and one figure can be taken out of a squad", () =>
    play(PATROL, {}, async ({ gm }) => {
      await gm.openScreen("setUp");
      await control(gm, "troop-private").fill("7");
      await openTab(gm, "aims");
      await openTab(gm, "squads");
      expect(await control(gm, "troop-private").inputValue()).toBe("7");

      await press(gm, "openSquad", "patrol");
      await gm.accepted(() => gm.page.getByRole("button", { name: "Remove Private 3" }).click());
      const { squads, figures } = await gm.battle();
      expect([squads[0].strength, figures.length]).toEqual([
        PATROL.squads[0].strength - 1,
        PATROL.figures.length - 1,
      ]);
    }));

  test("each of the GM's notes begins in an empty box", () =>
    play(PATROL, {}, async ({ gm }) => {
      await gm.page.locator(".sc-gm-tools summary").click();
      const box = gm.page.locator('form[name="note"] input');
      for (const text of ["one", "two"]) {
        await box.pressSequentially(text);
        expect((await gm.accepted(() => box.press("Enter"))).command.text).toBe(text);
        await expect.poll(() => box.inputValue()).toBe("");
      }
    }));
});

describe("on the practice table", () => {
  const play = useHost(HOSTS[0]);

  test("a text that is still being typed outlasts a reload", () =>
    play(PATROL, {}, async ({ gm }) => {
      await gm.openScreen("setUp");
      await openTab(gm, "aims");
      await control(gm, "briefing").first().click();
      await control(gm, "briefing").first().fill("Hold until noon");
      await gm.reload();
      expect((await gm.battle()).sides[0].briefing).toBe("Hold until noon");
    }));

  test("the click that follows a corrected value is not lost", () =>
    play(PATROL, {}, async ({ gm }) => {
      const points = gm.page.locator('.sc-quick-battle [name="points"]');
      await gm.openScreen("quickBattle");
      await enter(points, 2000);
      await gm.page.getByText("The most is 1000.").waitFor();
      await points.fill("100");
      await gm.page.locator('[name="setUpQuick"]').click({ delay: 150 });
      await expect.poll(async () => (await gm.battle()).name).not.toBe(PATROL.name);
    }));

  test("a click on a window brings it forward", () =>
    play(PATROL, {}, async ({ gm }) => {
      await gm.openScreen("armies");
      await gm.page.locator('dialog[data-screen="armies"]').waitFor();
      await gm.openScreen("import");
      const bar = gm.page.locator('dialog[data-screen="armies"] .window-bar');
      await expect.poll(() => isInFront(bar)).toBe(false);
      await bar.click({ position: { x: 8, y: 8 } });
      expect(await isInFront(bar)).toBe(true);
    }));
});
