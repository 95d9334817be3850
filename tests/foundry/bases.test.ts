/** On a GM's own scene a token may be far wider than its figure's base. The pointer must meet the base. */
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { actorDataFor } from "../../src/foundry/data/troop.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import {
  battleIn,
  click,
  drag,
  entering,
  figureIn,
  GENERATIONS,
  look,
  pointAt,
  run,
  send,
  startEvening,
  token,
} from "./evening.ts";

const PRIVATE = colonial.troops(colonial.tables).private;
const RECRUIT = JSON.stringify(actorDataFor(PRIVATE, colonial, colonial.tables));

/** A rank in base contact along y = 40.07, which is on no whole pixel: each figure's base, and the x of its centre. */
const Y = 40.07;
const RANK = [
  [2.5, 40.06],
  [2.5, 42.56],
  [2, 44.81],
  [4, 47.81],
  [8, 53.81],
];
const SCREEN_PIXELS_PER_CM = 30;

describe.each(GENERATIONS)("true bases on v%i", (generation) => {
  let world, gm, ids;

  beforeAll(async () => {
    world = await startEvening(generation);
    gm = await world.join("Gm");
  });
  afterEach(() => expect(world.errors()).toEqual([]));
  afterAll(() => world.close());

  const selected = () => run(gm, "return internals.session.selection.ids");
  const pointedAt = () => run(gm, "return internals.session.hover.figure.value ?? null");
  const letGo = () => run(gm, "internals.session.selection.set([])");

  // With Foundry's default grid, the smallest token on these is 15, 7.5 and 1.5 cm wide.
  describe.each([600, 1200, 6000])("a scan of %i px for 180 cm", (width) => {
    beforeAll(async () => {
      await run(
        gm,
        `const scene = await Scene.create({ name: "Scan", width: ${width}, height: ${width / 2} });
        const actor = await Actor.create(${RECRUIT});
        const { sceneX: x, sceneY: y } = scene.dimensions;
        const source = (await actor.getTokenDocument({ x, y, width: 1, height: 1 })).toObject();
        await scene.createEmbeddedDocuments("Token", Array(${RANK.length}).fill(source));`,
      );
      await world.settled();
      await run(gm, "await game.scenes.contents.at(-1).view()");
      await gm.page.click('[name="startOnScene"][value="colonial"]');
      await gm.page.click('[name="sceneWidth"] [type="submit"]');
      await gm.page.waitForFunction("internals.host.seat?.scene.active && canvas.ready");
      ids = (await battleIn(gm)).figures.map(({ id }) => id);
      for (const [index, [base, x]] of RANK.entries()) {
        const changes = { base, ownBase: base, at: { x, y: Y } };
        const parts = `({ figures }) => ({ figures: figures.with(${index}, { ...figures[${index}], ...${JSON.stringify(changes)} }) })`;
        expect(await run(gm, `return internals.session.sender.edit(${parts})`)).toBe(true);
      }
      await world.settled();
      await look(gm, [50, Y], (SCREEN_PIXELS_PER_CM * 180) / width);
    });

    test("the pointer is on a figure a millimetre inside its base, and on none a millimetre outside", async () => {
      for (const [index, [base, x]] of RANK.entries()) {
        const [inside, outside] = [base / 2 - 0.1, base / 2 + 0.1];
        for (const [dx, dy, expected] of [
          [-inside, 0, ids[index]],
          [inside, 0, ids[index]],
          [0, inside, ids[index]],
          [0, -outside, null],
          [outside * Math.SQRT1_2, outside * Math.SQRT1_2, null],
        ]) {
          await pointAt(gm, [x + dx, Y + dy]);
          expect(await pointedAt(), `${dx}, ${dy} from ${x}`).toBe(expected);
        }
      }
    });

    test("a click beside the line of contact selects the figure on that side of it", async () => {
      await click(gm, [41.2, Y]);
      expect(await selected()).toEqual([ids[0]]);
      await letGo();
      await click(gm, [41.42, Y]);
      expect(await selected()).toEqual([ids[1]]);
      await letGo();
    });

    test("a box takes the bases that it touches", async () => {
      await drag(gm, [41.5, 38.6], [43.95, 41.5]);
      expect(await selected()).toEqual([ids[1], ids[2]]);
      await letGo();
      // This one enters only the corner of the square round the largest base.
      await drag(gm, [60, 34], [57, 36.9]);
      expect(await selected()).toEqual([]);
    });

    test("Foundry's marks for a target close round the base", async () => {
      await run(gm, `${token(ids[1])}.object.setTarget(true)`);
      await world.settled();
      const marks = await run(gm, `return { ...${token(ids[1])}.object.targetArrows.getBounds() }`);
      expect(marks.width / SCREEN_PIXELS_PER_CM).toBeCloseTo(2.5, 1);
      await gm.page.mouse.move(marks.x + marks.width - 3, marks.y + marks.height / 2);
      expect(await pointedAt()).toBe(ids[1]);
    });

    test("a drag from the edge of a base carries that figure", async () => {
      await entering(world, gm, () => drag(gm, [41.2, Y], [41.2, Y - 6]));
      const ys = (await battleIn(gm)).figures.map(({ at }) => Math.round(at.y));
      expect(ys).toEqual([34, 40, 40, 40, 40]);
    });

    test("one of Foundry's own movement keys moves a figure one centimetre, however large the grid", async () => {
      const { at } = await figureIn(gm, ids[0]);
      await entering(world, gm, () => gm.page.keyboard.press("a"));
      expect((await figureIn(gm, ids[0])).at).toEqual({ x: expect.closeTo(at.x - 1, 6), y: at.y });
      await letGo();
    });

    test("a base that grows is hit at its new edge", async () => {
      const { at } = await figureIn(gm, ids[0]);
      const grow = { type: "set", figure: ids[0], changes: { base: 3.2, ownBase: 3.2 } };
      await pointAt(gm, [at.x - 1.5, at.y]);
      expect(await pointedAt()).toBe(null);
      await entering(world, gm, () => send(gm, grow));
      await pointAt(gm, [at.x + 1.5, at.y]);
      expect(await pointedAt()).toBe(ids[0]);
    });
  });
});
