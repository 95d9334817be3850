import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { battleOf } from "../rules/game.ts";
import { GENERATIONS, openBattle, run, startEvening } from "./evening.ts";

const BATTLE = battleOf(
  colonial,
  { red: { a: ["private", 10, 10] }, blue: { b: ["private", 30, 10] } },
  { name: "Home" },
);

describe.each(GENERATIONS)("the self-check on v%i", (generation) => {
  let world, gm;

  beforeAll(async () => {
    world = await startEvening(generation);
    gm = await world.join("Gm");
    await openBattle(world, gm, BATTLE, { dice: [] });
  });
  afterAll(() => world.close());

  /** Runs it from the settings, and demands that it leaves the world as it was. */
  async function check(tab) {
    const before = structuredClone(world.stored);
    const screen = tab.page.locator(".sc-self-check");
    if ((await screen.count()) === 0)
      await tab.page.dispatchEvent('[data-key="scaramuccia.selfCheck"]', "click");
    await screen.locator("[name=runCheck]").click();
    await screen.getByText(/^\d+ passed/).waitFor({ timeout: 200_000 });
    await world.settled();

    expect(world.stored).toEqual(before);
    expect(await run(gm, "return canvas.scene.name")).toBe("Home");
    expect(await tab.page.locator(".application.sheet, .journal-entry").count()).toBe(0);
    const report = await screen.locator("textarea").inputValue();
    const stepsThat = (verdict) =>
      [...report.matchAll(new RegExp(`^\\[${verdict}] (\\w+)`, "gm"))].map(([, id]) => id);
    return { report, passed: stepsThat("ok"), failed: stepsThat("FAILED"), skipped: stepsThat("skipped") };
  }

  /** As a module might that meddles with the system's documents. */
  async function checkDespite(hook, listener) {
    const id = await run(gm, `return Hooks.on("${hook}", ${listener})`);
    return check(gm).finally(() => run(gm, `Hooks.off("${hook}", ${id})`));
  }

  test("every step passes, and the report names the versions and no user", async () => {
    const mark = world.requests.length;
    const ann = await world.join("Ann", { canvas: false });
    // A new world is paused, and that is where the check is first run.
    await run(gm, "game.togglePause(true, { broadcast: true })");
    const { report, passed } = await check(gm).finally(() => ann.close());
    expect(world.requests.slice(mark).some(({ user, payload }) => user === "Ann" && payload?.command)).toBe(
      true,
    );
    expect(passed.join(" "), report).toBe(
      "build begin picture move fire mark onePage edits draw veto hud sheets rules playerCommand playerRights cleanUp",
    );
    expect(report).toMatch(new RegExp(`^Scaramuccia [\\d.]+, Foundry ${generation}\\.`));
    expect(report).not.toMatch(/SCARAMUCCIA|\{\w+\}|user0|Ann/);
    const scenes = world.requests.slice(mark).filter(({ documentName }) => documentName === "Scene");
    expect(scenes.flatMap(({ entries }) => entries).filter(({ active }) => active)).toEqual([]);
    expect(world.errors()).toEqual([]);
    // The window has grown by its report, and must not run off the page.
    const { y, height } = await gm.page.locator(".scaramuccia-screen").boundingBox();
    expect(y + height).toBeLessThanOrEqual(gm.page.viewportSize().height + 1);
  });

  test("with no canvas it skips what needs one, and from an assistant's tab it tries the socket", async () => {
    const aide = await world.join("Aide", { canvas: false });
    const { report, failed, skipped } = await check(aide);
    expect([failed, skipped], report).toEqual([[], ["draw", "veto", "hud", "playerCommand", "playerRights"]]);
    expect(report).toContain("went over the socket");
    await aide.close();
  });

  test("a step that fails says what it found, and the others still run", async () => {
    const { report, failed, passed } = await checkDespite("preCreateChatMessage", "() => false");
    expect([failed, passed.length], report).toEqual([["fire"], 13]);
    expect(report).toContain("ChatMessage is missing");
  });

  test.each(["Scene", "JournalEntry"])(
    "if no %s can be made, what was made before it is removed",
    async (name) => {
      const { failed, passed } = await checkDespite(`preCreate${name}`, "() => false");
      expect([failed, passed]).toEqual([["build"], ["cleanUp"]]);
    },
  );
});
