import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { act, battleOf, move, table, wall } from "../rules/game.ts";
import {
  battleIn,
  click,
  drag,
  entering,
  entriesIn,
  figureIn,
  GENERATIONS,
  look,
  noticeIn,
  openBattle,
  run,
  send,
  startEvening,
  statusesIn,
  storedScene,
  storedToken,
  cornerOf,
  token,
  writesSince,
} from "./evening.ts";

const PRIVATE = colonial.troops(colonial.tables).private;

/** A block of figures 4 cm apart, ten abreast. */
function block(name, count, [x, y]) {
  const figure = (_, index) => [
    `${name}${index}`,
    ["private", x + 4 * Math.floor(index / 10), y + 4 * (index % 10)],
  ];
  return Object.fromEntries(Array.from({ length: count }, figure));
}

describe.each(GENERATIONS)("figures as tokens on v%i", (generation) => {
  let world, gm, ann;

  beforeAll(async () => {
    world = await startEvening(generation);
    [gm, ann] = [await world.join("Gm", { canvas: false }), await world.join("Ann")];
  });
  afterEach(() => expect(world.errors()).toEqual([]));
  afterAll(() => world.close());

  async function play(red, { blue = { foe: ["private", 75, 55] }, walls = [] } = {}) {
    const battle = battleOf(colonial, { red, blue }, { table: table({ width: 120, height: 60, walls }) });
    await openBattle(world, gm, battle, { players: { red: "Ann" }, dice: [] });
    await look(ann, [20, 20]);
  }

  const used = async (id) => (await figureIn(ann, id)).condition.stride?.used;
  const undo = () => ann.page.keyboard.press("Control+z");
  const badge = (id) =>
    `${token(id)}.object.children.find((child) => child.constructor.name === "FigureBadge")`;

  describe("one figure", () => {
    beforeAll(() =>
      play(
        { a: ["private", 10, 10], b: ["private", 10, 20], c: ["private", 10, 30], d: ["private", 30, 10] },
        { walls: [wall([34, 6], [34, 14])] },
      ),
    );

    test("120 px across and 160 down is 5 cm, and 10 px more is 0.25", async () => {
      await look(ann, [10, 10], 2);
      await entering(world, ann, () => drag(ann, [10, 10], [13, 14]));
      expect(await used("a")).toBeCloseTo(5, 9);
      await entering(world, ann, () => drag(ann, [13, 14], [13.25, 14]));
      expect(await used("a")).toBeCloseTo(5.25, 9);
      await look(ann, [20, 20]);
    });

    test("its picture does not turn by moving, but does when its player turns it", async () => {
      expect(storedToken(world, "a").rotation).toBe(0);
      await entering(world, ann, () => run(ann, `await ${token("a")}.update({ rotation: 45 })`));
      expect((await figureIn(ann, "a")).facing).toBe(45);
      expect(storedToken(world, "a").rotation).toBe(45);
    });

    test("one of Foundry's own movement keys moves it one centimetre", async () => {
      await click(ann, [10, 30]);
      await entering(world, ann, () => ann.page.keyboard.press("d"));
      expect(await figureIn(ann, "c")).toMatchObject({
        at: { x: 11, y: 30 },
        condition: { stride: { used: 1 } },
      });
    });

    test("a wall refuses a straight drag whole, and waypoints go round it", async () => {
      await drag(ann, [30, 10], [38, 10]);
      await expect.poll(() => noticeIn(ann)).toContain("A wall is in the way.");
      expect((await figureIn(ann, "d")).at).toEqual({ x: 30, y: 10 });

      await entering(world, ann, () => drag(ann, [30, 10], [30, 16], [35, 16]));
      expect(await used("d")).toBeCloseTo(11, 9);
    });

    test("after 5 cm, 4 cm and an undo it stands at 5 cm, also after a reload", async () => {
      await entering(world, ann, () => drag(ann, [10, 20], [15, 20]));
      await entering(world, ann, () => drag(ann, [15, 20], [19, 20]));
      await entering(world, ann, undo);
      await ann.reload();
      await look(ann, [20, 20]);

      expect(cornerOf(world, "b")).toMatchObject({ x: 550, y: 750 });
      await click(ann, [15, 20]);
      expect(await ann.page.locator("[name=gait][value=walk]").innerText()).toMatch(/\b7\b/);
    });

    test("a move cannot be taken back once the side's move has ended", async () => {
      await entering(world, ann, () => send(ann, act("endMove")));
      await undo();
      await expect.poll(() => noticeIn(ann)).toContain("has ended");
      expect((await figureIn(ann, "b")).at).toEqual({ x: 15, y: 20 });
    });
  });

  describe("bases and markers", () => {
    beforeAll(() =>
      play(
        {
          small: ["private", 10, 10],
          middle: [{ ...PRIVATE, base: 3.2 }, 10, 20],
          large: [{ ...PRIVATE, base: 4 }, 10, 30],
          rider: ["lancer", 30, 30],
        },
        {
          blue: { fallen: ["private", 16, 10], lurker: ["private", 100, 50, { hidden: true }] },
          walls: [wall([90, 0], [90, 60])],
        },
      ),
    );

    const isShown = (id) => run(ann, `return ${token(id)}.object.visible`);

    test("bases of 25, 32 and 40 mm are drawn at their true size after a reload", async () => {
      await ann.reload();
      await look(ann, [20, 20]);
      for (const [id, pixels] of [
        ["small", 100],
        ["middle", 128],
        ["large", 160],
      ]) {
        expect(await run(ann, `return ${token(id)}.object.mesh.width`)).toBeCloseTo(pixels, 6);
        expect((await figureIn(ann, id)).base).toBe(pixels / 40);
      }
    });

    test("a ridden horse and a hidden enemy have tokens that the player does not see", async () => {
      expect([await isShown("rider"), await isShown("rider-mount"), await isShown("lurker")]).toEqual([
        true,
        false,
        false,
      ]);
    });

    test("a casualty leaves the table with its markers, and is not lost", async () => {
      await send(gm, { type: "mark", figure: "fallen", marker: "seriousWound" });
      await send(gm, { type: "set", figure: "fallen", changes: { presence: "casualty" } });
      await world.settled();
      await entering(world, ann, () => drag(ann, [10, 10], [16, 10]));

      expect(await isShown("fallen")).toBe(false);
      expect(await run(ann, `return ${badge("fallen")}.children.length`)).toBe(0);
      expect([await statusesIn(ann, "fallen"), await statusesIn(ann, "small")]).toEqual([["dead"], []]);
      expect(storedToken(world, "fallen").hidden).toBe(true);
    });

    test("five markers turned over 21 times each, fast, are five markers of one size that do not overlap", async () => {
      const markers = ["ran", "lyingProne", "hesitant", "unloaded", "bladeDrawn"];
      const toggles = Array.from({ length: 21 }, () => markers).flat();
      await entering(
        world,
        ann,
        () =>
          run(
            gm,
            `await Promise.all(${JSON.stringify(toggles)}.map((id) => ${token("middle")}.actor.toggleStatusEffect(id)))`,
          ),
        105,
      );

      expect(await statusesIn(ann, "middle")).toEqual(markers);
      const drawn = await run(
        ann,
        `return ${badge("middle")}.children.filter(({ name }) => name).map(({ name, x, y, width }) => ({ name, x, y, width }))`,
      );
      expect(drawn.map(({ name }) => name)).toEqual(markers);
      for (const [index, one] of drawn.entries()) {
        expect(one.width).toBeGreaterThan(3.2 / 4);
        expect(one.width).toBeLessThan((3.2 * 2) / 3);
        for (const other of drawn.slice(index + 1))
          expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeGreaterThan(one.width - 1e-6);
      }
    });

    test("the token HUD lights a figure's markers, and its clicks are commands", async () => {
      await click(ann, [10, 20], { button: "right" });
      const lit = () =>
        ann.page
          .locator("[data-status-id].active")
          .evaluateAll((all) => all.map(({ dataset }) => dataset.statusId));
      await expect.poll(lit).toHaveLength(5);
      expect(await ann.page.locator("#token-hud [data-status-id]").count()).toBe(7);

      const prone = await ann.page.getAttribute("[data-status-id=lyingProne]", "src");
      expect(atob(prone.split(",")[1])).toContain(
        colonial.markers.find(({ id }) => id === "lyingProne").colour,
      );

      await ann.page.click("[data-status-id=ran]");
      await expect.poll(() => noticeIn(ann)).toContain("Only the GM");
      await send(gm, { type: "mark", figure: "middle", marker: "ran", on: false });
      await expect.poll(lit).not.toContain("ran");
    });
  });

  describe("160 figures", () => {
    beforeAll(() => play(block("r", 80, [4, 4]), { blue: block("b", 80, [84, 4]) }));

    /** Counts the badges that draw anew and the tokens that Foundry redraws or moves. */
    async function redrawsBy(gesture) {
      await run(
        ann,
        `
        window.redrawn = new Set();
        window.looks = canvas.tokens.placeables.map((each) => [each, each.children.at(-1).children[0]]);
        window.counting ??= ["drawToken", "refreshToken"].map((hook) => Hooks.on(hook, ({ id }) => redrawn.add(id)));`,
      );
      await entering(world, ann, gesture);
      return run(
        ann,
        "for (const [each, look] of looks) if (each.children.at(-1).children[0] !== look) redrawn.add(each.id); return redrawn.size",
      );
    }

    test("twenty dragged 8 cm together are one token write, each charged 8, and one undo returns all", async () => {
      const before = (await battleIn(ann)).figures;
      await look(ann, [30, 22], 0.25);
      await drag(ann, [26, 1], [34.5, 42]);
      const mark = world.requests.length;
      await entering(world, ann, () => drag(ann, [32, 20], [40, 20]));

      expect(writesSince(world, mark)).toEqual(["create JournalEntryPage", "update Token"]);
      const moved = (await battleIn(ann)).figures.filter(({ condition }) => condition.stride);
      expect(moved.map(({ condition }) => condition.stride.used)).toEqual(Array(20).fill(8));
      expect(world.requests.at(-1).entries).toHaveLength(20);

      await entering(world, ann, undo);
      expect((await battleIn(ann)).figures).toEqual(before);
      expect(cornerOf(world, "r79").x).toBe(32 * 40 - 50);
    });

    test("only the figures that move are redrawn, and no zone is a Region", async () => {
      await run(ann, "canvas.tokens.releaseAll()");
      await world.settled();
      const front = (await battleIn(ann)).figures.slice(30, 80);
      const moves = front.map(({ id, at }) => ({ figure: id, through: [{ x: at.x + 8, y: at.y }] }));
      expect(await redrawsBy(() => send(ann, { type: "move", moves }))).toBe(50);
      expect(await redrawsBy(() => send(ann, move("r20", [[14, 4]])))).toBe(1);
      expect(storedScene(world).regions).toEqual([]);
    });

    test("one figure's move sends about as much as it would in a battle of two", async () => {
      const mark = world.requests.length;
      await entering(world, ann, () => send(ann, move("r21", [[14, 8]])));
      expect((await entriesIn(ann)).at(-1).command.moves).toHaveLength(1);
      expect(JSON.stringify(world.requests.slice(mark)).length).toBeLessThan(4000);
    });
  });

  test("outside a battle a token moves freely, and still does not turn", async () => {
    await run(
      gm,
      `
      const actor = game.actors.find((each) => each.ownership["${ann.userId}"] === 3);
      const tokens = [{ name: "Free", actorId: actor.id, x: 80, y: 80, width: 2, height: 2 }];
      await Scene.create({ name: "Free", active: true, width: 1600, height: 1600, padding: 0, grid: { size: 40 }, tokens });`,
    );
    await world.settled();
    await look(ann, [20, 20]);
    await drag(ann, [3, 3], [33, 13]);
    await expect.poll(() => storedScene(world).tokens[0]).toMatchObject({ x: 1280, y: 480, rotation: 0 });
  });
});
