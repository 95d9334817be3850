import { afterAll, beforeAll, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { act, battleOf, move } from "../rules/game.ts";
import { entriesIn, figureIn, openBattle, run, send, startEvening, storedToken } from "./evening.ts";

let world, gm, ann;

beforeAll(async () => {
  world = await startEvening(14, { diceSoNice: true });
  [gm, ann] = [await world.join("Gm", { canvas: false }), await world.join("Ann", { canvas: false })];
  const squads = {
    red: { a: ["private", 10, 10], b: ["private", 10, 30] },
    blue: { foe: ["warrior", 25, 10] },
    green: { far: ["warrior", 150, 100] },
  };
  await openBattle(world, gm, battleOf(colonial, squads), { players: { red: "Ann" }, dice: [] });
});
afterAll(() => world.close());

test("a command with no dice is shown at once", async () => {
  expect(await send(ann, move("b", [[12, 30]]))).toBeUndefined();
  expect(await run(ann, "return game.dice3d.rolling")).toEqual([]);
});

test("dice roll in their player's colours, and the log and the tokens wait until they land", async () => {
  const before = [await entriesIn(ann), await figureIn(ann, "foe"), structuredClone(storedToken(world, "a"))];
  await gm.loadDice([10, 9], [10, 1], [10, 9]);
  const shot = send(ann, act("fire", "a", "foe"));
  await expect.poll(() => run(ann, "return game.dice3d.rolling.map(({ user }) => user)")).toEqual(["Ann"]);
  // A later command is judged on the true battle, and is shown in its turn.
  const again = send(gm, act("fire", "a", "foe"));
  expect(await again).toBeDefined();
  await world.settled();
  expect([await entriesIn(ann), await figureIn(ann, "foe"), storedToken(world, "a")]).toEqual(before);

  for (const tab of [gm, ann]) await run(tab, "game.dice3d.land()");
  expect(await shot).toBeUndefined();
  await world.settled();
  expect((await entriesIn(ann)).length).toBe(before[0].length + 1);
  expect(storedToken(world, "a")).not.toEqual(before[2]);
  expect(world.errors()).toEqual([]);
});

test('with "only my own dice", a player sees the dice of her commands, and the GM who posts them does not', async () => {
  const rollingIn = (tab) => run(tab, "return [...new Set(game.dice3d.rolling.map(({ user }) => user))]");
  for (const tab of [gm, ann]) await run(tab, "game.dice3d.constructor.CONFIG().onlyShowOwnDice = true");
  const squads = {
    red: { a: ["private", 10, 10], b: ["private", 10, 30] },
    blue: { foe: ["warrior", 25, 10] },
    green: { other: ["warrior", 25, 30], far: ["warrior", 150, 100] },
  };
  await openBattle(world, gm, battleOf(colonial, squads), { players: { red: "Ann" }, dice: [] });

  const shot = send(ann, act("fire", "a", "foe"));
  await expect.poll(async () => (await entriesIn(gm)).length).toBe(2);
  await world.settled();
  expect([await rollingIn(ann), await rollingIn(gm), (await entriesIn(ann)).length]).toEqual([
    ["Ann"],
    [],
    1,
  ]);
  await run(ann, "game.dice3d.land()");
  expect(await shot).toBeUndefined();

  const gmsShot = send(gm, act("fire", "b", "other"));
  await expect.poll(async () => (await entriesIn(ann)).length).toBe(3);
  expect([await rollingIn(ann), await rollingIn(gm)]).toEqual([[], ["Gm"]]);
  await run(gm, "game.dice3d.land()");
  expect(await gmsShot).toBeUndefined();
  expect(world.errors()).toEqual([]);
});
