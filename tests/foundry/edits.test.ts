import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { actorDataFor } from "../../src/foundry/data/troop.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { areasAt } from "../../src/rules/geometry/ground.ts";
import { editCommand } from "../../src/rules/commands/edits.ts";
import { area, battleOf, move, wall } from "../rules/game.ts";
import {
  battleIn,
  cornerOf,
  entering,
  figureIn,
  GENERATIONS,
  openBattle,
  run,
  send,
  startEvening,
  statusesIn,
  storedScene,
  storedToken,
  token,
  writesSince,
} from "./evening.ts";

const PRIVATE = JSON.stringify(
  actorDataFor(colonial.troops(colonial.tables).private, colonial, colonial.tables),
);

describe.each(GENERATIONS)("Foundry's own tools on v%i", (generation) => {
  let world, gm, ann;

  beforeAll(async () => {
    world = await startEvening(generation);
    [gm, ann] = [await world.join("Gm", { canvas: false }), await world.join("Ann", { canvas: false })];
  });
  afterEach(() => expect(world.errors()).toEqual([]));
  afterAll(() => world.close());

  /** In the code, `pixels` turns centimetres on the table, x and y by turns, into the scene's pixels. */
  const onScene = (tab, code) =>
    run(
      tab,
      `const scene = game.scenes.active;
      const { sceneX, sceneY, distancePixels } = scene.dimensions;
      const pixels = (...cm) => cm.map((each, index) => each * distancePixels + (index % 2 ? sceneY : sceneX));
      ${code}`,
    );
  /** An edit that becomes one command. */
  const edit = (tab, code) => entering(world, ann, () => onScene(tab, code));
  /** An edit that is put back as it was. */
  async function spoil(tab, code) {
    const before = await battleIn(ann);
    await onScene(tab, code);
    await world.settled();
    expect(await battleIn(ann)).toEqual(before);
  }
  const tableNow = async () => (await battleIn(ann)).table;
  const drop = (x, y) => `
    const actor = game.actors.getName("Recruit") ?? (await Actor.create({ ...${PRIVATE}, name: "Recruit" }));
    const [x, y] = pixels(${x - 1.25}, ${y - 1.25});
    const dropped = await actor.getTokenDocument({ x, y });
    await scene.createEmbeddedDocuments("Token", [dropped.toObject()]);`;

  describe("in a battle under way", () => {
    beforeAll(() => {
      const squads = {
        red: { a: ["private", 10, 10], b: ["private", 10, 60] },
        blue: { foe: ["warrior", 150, 10] },
      };
      const terrain = {
        walls: [wall([50.01, 50], [60, 50], { kind: "low", height: 2 })],
        areas: [area(100, 100, 110, 110)],
      };
      return openBattle(world, gm, battleOf(colonial, squads, terrain), {
        players: { red: "Ann" },
        dice: [],
      });
    });

    test("a plain wall is tall and stops a figure; an open door is a doorway", async () => {
      await edit(gm, `await scene.createEmbeddedDocuments("Wall", [{ c: pixels(15, 5, 15, 15), door: 1 }])`);
      expect((await tableNow()).walls.at(-1)).toMatchObject({
        kind: "tall",
        from: { x: 15, y: 5 },
        to: { x: 15, y: 15 },
      });
      expect(await send(ann, move("a", [[20, 10]]))).toBe("wallInTheWay");

      await edit(gm, `await scene.walls.contents.at(-1).update({ ds: 1 })`);
      expect(await send(ann, move("a", [[20, 10]]))).toBeUndefined();
      await send(gm, { type: "rewind" });
      await send(gm, { type: "rewind" });
      await world.settled();
      expect(storedScene(world).walls.at(-1)).toMatchObject({ door: 1, ds: 0 });
    });

    test("a moved wall keeps its kind and height, and a deleted one is gone", async () => {
      await edit(gm, `await scene.walls.contents[0].update({ c: pixels(50, 50, 60, 60) })`);
      expect((await tableNow()).walls[0]).toMatchObject({ kind: "low", height: 2, to: { x: 60, y: 60 } });
      await edit(gm, `await scene.walls.contents[0].delete()`);
      expect((await tableNow()).walls).toHaveLength(1);
    });

    test("a region with our flag is terrain, and any other is left alone", async () => {
      const shapes = `[{ type: "rectangle", x: pixels(10)[0], y: pixels(0, 100)[1], width: 800, height: 400 }]`;
      await edit(gm, `await scene.regions.contents[0].update({ shapes: ${shapes} })`);
      expect((await tableNow()).areas).toEqual([{ ...area(10, 100, 30, 110), id: "area-100-100" }]);
      await spoil(gm, `await scene.createEmbeddedDocuments("Region", [{ name: "Trap", shapes: ${shapes} }])`);
      expect(storedScene(world).regions).toHaveLength(2);
    });

    test("a region's hole is open ground, and an island in the hole is terrain again", async () => {
      const square = (from, to, hole) =>
        `{ type: "polygon", hole: ${hole}, points: pixels(${[from, from, to, from, to, to, from, to]}) }`;
      const shapes = [square(100, 130, false), square(105, 125, true), square(112, 118, false)];
      await edit(gm, `await scene.regions.contents[0].update({ shapes: [${shapes}] })`);
      const table = await tableNow();
      const covered = [102, 108, 115, 122, 128].map((x) => areasAt(table, { x, y: 115 }).length);
      expect(covered).toEqual([1, 0, 1, 0, 1]);
    });

    test("of copies of one actor, wounding the third leaves the others, the actor and a fourth unhurt", async () => {
      for (const y of [64, 68, 72]) await edit(gm, drop(10, y));
      await send(gm, {
        type: "mark",
        figure: (await battleIn(gm)).figures.at(-1).id,
        marker: "seriousWound",
      });
      await edit(gm, drop(10, 76));

      const copies = (await battleIn(ann)).figures.slice(-4);
      expect(copies.map(({ squad, number, at }) => [squad, number, at.y])).toEqual([
        ["red", null, 64],
        ["red", 2, 68],
        ["red", 3, 72],
        ["red", 4, 76],
      ]);
      expect(await Promise.all(copies.map(({ id }) => statusesIn(ann, id)))).toEqual([
        [],
        [],
        ["seriousWound"],
        [],
      ]);
      expect(await run(gm, `return game.actors.filter(({ statuses }) => statuses.size > 0).length`)).toBe(0);
      expect(storedScene(world).tokens).toHaveLength(7);
    });

    test("the GM's edit of an actor changes its figures, and a player's is put back", async () => {
      const actor = `game.actors.get("${storedToken(world, "a").actorId}")`;
      await edit(gm, `await ${actor}.update({ "system.base": 3 })`);
      expect((await figureIn(ann, "a")).base).toBe(3);
      expect(storedToken(world, "a").width).toBe(3);

      await spoil(ann, `await ${actor}.update({ "system.base": 1 })`);
      await spoil(ann, `await ${actor}.items.contents[0].delete()`);
      expect(await run(ann, `return [${actor}.system.base, ${actor}.items.size]`)).toEqual([3, 2]);
      expect(ann.notifications.at(-1).message).toContain("Only the GM");
    });

    test("an edit of one token's actor changes that figure alone", async () => {
      const [first, second] = (await battleIn(ann)).figures.slice(-4);
      await edit(gm, `await ${token(first.id)}.actor.update({ "system.base": 2 })`);
      expect([(await figureIn(ann, first.id)).base, (await figureIn(ann, second.id)).base]).toEqual([2, 2.5]);
      expect(storedToken(world, first.id).delta).toEqual({});
      expect(
        await run(
          ann,
          `return [${token(first.id)}, ${token(second.id)}].map(({ actor }) => actor.system.base)`,
        ),
      ).toEqual([2, 2.5]);
    });

    test("a deleted token, actor or picture of a token comes back, and so does a flag that a player rewrote", async () => {
      const { texture, flags, actorId, x } = structuredClone(storedToken(world, "b"));
      await spoil(gm, `await ${token("b")}.delete()`);
      await spoil(gm, `await game.actors.get("${actorId}").delete()`);
      await spoil(
        ann,
        `await ${token("b")}.update({ "texture.scaleX": 3, "flags.scaramuccia.condition": "{}" })`,
      );
      await spoil(gm, `await ${token("b")}.update({ width: 9, height: 9 })`);
      expect(storedToken(world, "b")).toMatchObject({ texture, flags, actorId, x, width: 2.5 });
      expect(await run(ann, `return ${token("b")}.isOwner`)).toBe(true);
    });

    test("a page of the record cannot be deleted", async () => {
      await spoil(gm, `await game.journal.get(internals.host.seat.id).pages.contents[0].delete()`);
      expect(gm.notifications.at(-1).message).toContain("none can be deleted");
    });
  });

  describe("while setting up", () => {
    beforeAll(() => openBattle(world, gm, GAMES.openScenario("patrol")));
    const pictureStored = () =>
      (generation < 14 ? storedScene(world) : storedScene(world).levels[0]).background.src;

    test("a deleted token takes its figure out of the battle", async () => {
      await edit(gm, `await ${token("patrol-2")}.delete()`);
      expect((await battleIn(ann)).squads[0].strength).toBe(10);
      expect(storedScene(world).tokens).toHaveLength(22);
    });

    test("a picture, a new size and squares reach the scene", async () => {
      const source = await run(
        gm,
        `return internals.host.keepPicture(new File(["png"], "my map.png", { type: "image/png" }))`,
      );
      const resized = { ...(await tableNow()), width: 120, height: 80, squares: 5 };
      const command = editCommand(await battleIn(gm), {
        table: resized,
        picture: { source, width: 300, height: 200 },
      });
      await entering(world, ann, () => send(gm, command));
      expect(storedScene(world)).toMatchObject({
        width: 4800,
        height: 3200,
        grid: { type: 1, size: 200, distance: 5 },
      });
      expect(pictureStored()).toMatch(/^worlds\/stand-in\/\w+-my-map.png$/);
      expect(storedToken(world, "patrol-1").width).toBe(0.5);
      expect(cornerOf(world, "patrol-1")).toEqual({ x: 830, y: 1270 });
    });

    test("a picture chosen in the scene's own settings becomes the battle's", async () => {
      await edit(gm, `await (scene.firstLevel ?? scene).update({ "background.src": "maps/other.webp" })`);
      expect((await battleIn(ann)).picture.source).toBe("maps/other.webp");
      expect(pictureStored()).toBe("maps/other.webp");
    });

    test("a deleted scene is built again on turning to its battle, and discarding a battle leaves nothing", async () => {
      const { _id: id, tokens } = structuredClone(storedScene(world));
      const seat = "internals.host.seats.at(-1)";
      await onScene(gm, `await scene.delete(); await internals.host.turnTo(${seat})`);
      expect(
        world.stored.Scene.find(({ _id }) => _id === id)
          .tokens.map(({ _id }) => _id)
          .sort(),
      ).toEqual(tokens.map(({ _id }) => _id).sort());

      const battle = await run(
        gm,
        `const { id } = ${seat}; await internals.host.discard(${seat}); return id`,
      );
      await world.settled();
      expect(JSON.stringify(world.stored)).not.toMatch(new RegExp(`${battle}|${id}`));
    });
  });

  describe("a scene that the GM made", () => {
    let painter;
    beforeAll(async () => {
      painter = await world.join("Gm");
    });

    /** 24 by 12 spaces of 100 px, inside 600 and 300 px of padding. */
    async function startOn(distance, units) {
      await run(
        painter,
        `
        const actor = game.actors.getName("Recruit");
        const tokens = [{ name: "One", actorId: actor.id, x: 700, y: 1300, width: 1, height: 1 }];
        const grid = { type: 1, size: 100, distance: ${distance}, units: "${units}" };
        await Scene.create({ name: "Mine", active: true, width: 2400, height: 1200, grid, tokens, walls: [{ c: [600, 300, 1600, 300] }] });`,
      );
      await world.settled();
      await painter.page.evaluate(() => ui.combat.activate());
      await painter.page.click("[name=startOnScene][value=colonial]");
    }
    const started = () => expect.poll(() => run(ann, "return internals.host.seat !== undefined")).toBe(true);

    test("inches become centimetres, and walls and tokens stay on their pixels", async () => {
      await startOn(1, "in");
      await painter.page.click("#scaramuccia-scene-width [type=submit]");
      await started();
      await world.settled();
      const { table, figures, sides } = await battleIn(ann);
      const west = sides.find(({ edge }) => edge === "west");
      expect([table.width, table.height, table.walls[0].to.x]).toEqual(
        [60.96, 30.48, 25.4].map((cm) => expect.closeTo(cm, 9)),
      );
      expect(figures).toMatchObject([
        { side: west.id, at: { x: expect.closeTo(3.81, 9), y: expect.closeTo(26.67, 9) } },
      ]);
      expect(storedScene(world)).toMatchObject({
        width: 2400,
        grid: { type: 0, units: "cm", distance: expect.closeTo(2.54, 9) },
        walls: [{ c: [600, 300, 1600, 300] }],
        tokens: [{ x: 700, y: 1300 }],
      });
    });

    test("feet are not relabelled: the GM is asked for the table's width, and nonsense is refused", async () => {
      const mark = world.requests.length;
      await startOn(5, "ft");
      const form = painter.page.locator("#scaramuccia-scene-width");
      expect(await form.innerText()).toContain("The table will be 180 by 90 cm.");
      await form.locator("input").fill("wide");
      await form.locator("input").press("Enter");
      await expect.poll(() => form.innerText()).toContain("Type a length");
      expect(writesSince(world, mark)).not.toContain("create JournalEntry");

      await form.locator("input").fill("91,2");
      await form.locator("input").press("Enter");
      await started();
      expect(await tableNow()).toMatchObject({ width: 91.2, height: expect.closeTo(45.6, 9) });
    });
  });
});
