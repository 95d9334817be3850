/** Each point that no source settles, turned against us by itself. */
import { expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { battleOf } from "../rules/game.ts";
import { drag, entering, entriesIn, look, openBattle, run, send, startEvening } from "./evening.ts";

const skirmish = () =>
  battleOf(colonial, {
    red: { a: ["private", 10, 10], b: ["private", 10, 14], c: ["private", 10, 18] },
    blue: { foe: ["private", 60, 10] },
  });

async function against(doubt, play) {
  const world = await startEvening(14, { doubts: [doubt] });
  try {
    const gm = await world.join("Gm");
    await openBattle(world, gm, skirmish(), { players: { red: "Ann" }, dice: [] });
    await look(gm, [18, 12]);
    await play(world, gm);
    expect(world.errors()).toEqual([]);
  } finally {
    await world.close();
  }
}

test("with a pause between vetoes, a drop and a key press are still one command each", () =>
  against("pauseBetweenVetoes", async (world, gm) => {
    await drag(gm, [5, 5], [14, 22]);
    await entering(world, gm, () => drag(gm, [10, 10], [14, 10]));
    await entering(world, gm, () => run(gm, "await canvas.tokens.moveMany({ dx: 1 })"));
    const moved = (await entriesIn(gm))
      .slice(1)
      .map(({ command }) => command.moves.map(({ through }) => through[0].x));
    expect(moved).toEqual([
      [14, 14, 14],
      [15, 15, 15],
    ]);
  }));

test("a GM who counts as gone once a second tab closes still referees, and only silence means no referee", () =>
  against("inactiveWhenAnyTabCloses", async (world, gm) => {
    const ann = await world.join("Ann", { canvas: false });
    const turn = { type: "face", figures: ["a"], facing: 90 };
    await (await world.join("Gm", { canvas: false })).close();
    await expect.poll(() => run(ann, "return game.users.activeGM?.id ?? null")).toBe(null);
    expect(await send(ann, turn)).toBeUndefined();
    expect(await ann.page.locator(".sc-foundry-absent").count()).toBe(0);
    await gm.close();
    expect(await send(ann, turn)).toBe("noReferee");
    expect(await ann.page.locator(".sc-foundry-absent").count()).toBe(1);
  }));

test("a board that takes presses first leaves them to the tool in session", () =>
  against("boardTakesPresses", async (world, gm) => {
    await gm.page.click('[name="tape"]');
    await drag(gm, [5, 5], [14, 17]);
    expect(
      await run(gm, "return [internals.session.pointer.tool.hint(), canvas.tokens.controlled.length]"),
    ).toEqual([expect.stringContaining("15 cm"), 0]);
  }));

test("a scenario is imported from a pack that can be neither renamed nor migrated", () =>
  against("packsAreFixed", async (world, gm) => {
    await run(gm, `await (await game.packs.get("scaramuccia.scenarios").getDocuments())[0].import()`);
    await world.settled();
    expect(await run(gm, "return [internals.host.seats.length > 0, canvas.scene.tokens.size > 4]")).toEqual([
      true,
      true,
    ]);
  }));

test("a file dropped on a board that keeps drops to itself opens Import", () =>
  against("boardTakesFiles", async (world, gm) => {
    await run(
      gm,
      `const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["squad,troop\\nA,private"], "army.csv"));
      document.getElementById("board").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));`,
    );
    await expect.poll(() => gm.page.locator("#scaramuccia-import").count()).toBe(1);
  }));

test("in a tab that gives it no height, the tracker fills the sidebar and its log stays in view", () =>
  against("tabGivesNoHeight", async (world, gm) => {
    const { height } = gm.page.viewportSize();
    const log = await gm.page.locator(".sc-log-pane").boundingBox();
    expect(log.height).toBeGreaterThan(100);
    expect(log.y + log.height).toBeGreaterThan(height - 60);
    expect(log.y + log.height).toBeLessThanOrEqual(height);
  }));
