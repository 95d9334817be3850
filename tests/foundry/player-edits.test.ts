/** A player changes no terrain, whatever Foundry lets them write. */
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { area, battleOf } from "../rules/game.ts";
import { battleIn, entering, entriesIn, openBattle, run, startEvening, storedScene } from "./evening.ts";

const SCENE = "game.scenes.active";
const WOOD = `${SCENE}.regions.contents[0]`;
const SHAPES = `[{ type: "rectangle", x: 900, y: 900, width: 400, height: 400 }]`;
const COPY_WOOD = `await ${SCENE}.createEmbeddedDocuments("Region", [{ ...${WOOD}.toObject(), shapes: ${SHAPES} }]);`;

async function sitDown(generation) {
  const world = await startEvening(generation);
  const [gm, ann] = [await world.join("Gm", { canvas: false }), await world.join("Ann", { canvas: false })];
  const squads = { red: { a: ["private", 10, 10] }, blue: { foe: ["warrior", 150, 10] } };
  const battle = battleOf(colonial, squads, { areas: [area(100, 100, 110, 110)] });
  await openBattle(world, gm, battle, { players: { red: "Ann" }, dice: [] });
  return { world, gm, ann };
}

test("on v13 Foundry itself refuses a player's region", async () => {
  const { world, ann } = await sitDown(13);
  await expect(run(ann, COPY_WOOD).finally(() => world.close())).rejects.toThrow(/permission/);
});

describe("on v14", () => {
  let world, gm, ann;

  beforeAll(async () => ({ world, gm, ann } = await sitDown(14)));
  afterEach(() => expect(world.errors()).toEqual([]));
  afterAll(() => world.close());

  async function expectPutBack(code) {
    const state = async () => [await entriesIn(gm), storedScene(world).regions.map(({ shapes }) => shapes)];
    const before = structuredClone(await state());
    ann.notifications.length = 0;
    await run(ann, code);
    await world.settled();
    expect(await state()).toEqual(before);
    expect(ann.notifications).toEqual([
      { type: "warning", message: "Only the GM can change the terrain of a battle." },
    ]);
  }

  test("a player's copy of a wood is removed, and she is told why", () => expectPutBack(COPY_WOOD));

  test("a wood that she owns is put back when she reshapes it, and when she deletes it", async () => {
    await run(gm, `await ${WOOD}.update({ ownership: { default: 3 } })`);
    await world.settled();
    await expectPutBack(`await ${WOOD}.update({ shapes: ${SHAPES} })`);
    await expectPutBack(
      `await ${WOOD}.update({ shapes: [{ ...${WOOD}.toObject().shapes[0], hole: true }] })`,
    );
    await expectPutBack(`await ${WOOD}.delete()`);
  });

  test("a region of her own stays, and is no terrain", async () => {
    const before = await entriesIn(gm);
    ann.notifications.length = 0;
    await run(ann, `await ${SCENE}.createEmbeddedDocuments("Region", [{ name: "Plan", shapes: ${SHAPES} }])`);
    await world.settled();
    expect([await entriesIn(gm), storedScene(world).regions.length, ann.notifications]).toEqual([
      before,
      2,
      [],
    ]);
  });

  test("of the edits that wait together the GM's are entered, and her door and her wood are not", async () => {
    const wall = (y, more = "") =>
      `await ${SCENE}.createEmbeddedDocuments("Wall", [{ c: [2000, ${y}, 2400, ${y}], ${more} }]);`;
    await entering(world, gm, () => run(gm, wall(2000, "door: 1")));
    // A tab that is not the referee keeps its edits for some seconds, until it takes over.
    await (await world.join("Gm", { canvas: false })).close();
    const edit = async () => {
      await run(gm, wall(2400));
      await run(ann, `await ${SCENE}.walls.contents[0].update({ ds: 1 }); ${COPY_WOOD}`);
    };
    await entering(world, gm, edit);

    expect((await entriesIn(gm)).slice(-2).map(({ by }) => by)).toEqual([gm.userId, gm.userId]);
    const { walls, areas } = (await battleIn(gm)).table;
    expect([walls.map(({ kind }) => kind), areas.length]).toEqual([["tall", "tall"], 1]);
  });

  test("while edits wait, her new colour spoils none of the GM's, and nor does a later pause", async () => {
    await run(gm, `await ${WOOD}.update({ ownership: { default: 3 } })`);
    await world.settled();
    await (await world.join("Gm", { canvas: false })).close();
    const edit = async () => {
      await run(gm, `await ${WOOD}.update({ shapes: ${SHAPES} })`);
      await run(ann, `await ${WOOD}.update({ color: "#112233" })`);
      await world.settled();
      await run(gm, `game.togglePause(true, { broadcast: true })`);
    };
    await entering(world, gm, edit);

    const { walls, areas } = (await battleIn(gm)).table;
    const [first, second] = areas[0].outline;
    // The rectangle is 400 pixels wide, at 40 to a centimetre.
    expect([walls[0].kind, Math.hypot(first.x - second.x, first.y - second.y), first.x < 100]).toEqual([
      "tall",
      10,
      true,
    ]);
  });
});
