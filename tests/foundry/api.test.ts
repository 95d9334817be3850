import { readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { inProject } from "../../scripts/project.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { act, battleOf, move, wall } from "../rules/game.ts";
import { fightAll, hero, skirmish } from "../rules/heroic/skirmish.ts";
import { battleIn, openBattle, run, send, startEvening, token } from "./evening.ts";

const MANUAL = readFileSync(inProject("docs/api.md"), "utf8");
const EXAMPLES = [...MANUAL.matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);

let world, gm, ann;
const call = (name, ...given) => run(ann, `return scaramuccia.${name}(...${JSON.stringify(given)})`);
const keysOf = (object) => Object.keys(object).join(" ");

beforeAll(async () => {
  world = await startEvening(14);
  [gm, ann] = [await world.join("Gm", { canvas: false }), await world.join("Ann")];
});
afterEach(() => expect(world.errors()).toEqual([]));
afterAll(() => world.close());

test("with no battle there is nothing to read, and a command is refused", async () => {
  expect([await call("battle"), await call("figure", "a")]).toEqual([undefined, undefined]);
  expect((await call("send", { type: "undo" })).code).toBe("unknownBattle");
  expect((await call("odds", { type: "undo" })).refusal.code).toBe("unknownBattle");
});

test("each example in the manual logs what its comments say", async () => {
  await openBattle(world, gm, GAMES.openScenario("patrol"), { players: { patrol: "Ann" }, dice: [[6, 6]] });
  await gm.loadDice([10, 1]);
  expect(EXAMPLES).toHaveLength(5);
  for (const code of EXAMPLES) {
    const logged = await run(
      ann,
      `const lines = [], console = { log: (...values) => lines.push(values) };
      const token = ${token("patrol-5")}.object;
      { ${code} }
      return lines;`,
    );
    expect(logged).toEqual([...code.matchAll(/; \/\/ (.*)/g)].map(([, said]) => JSON.parse(`[${said}]`)));
  }
});

describe("in a battle", () => {
  const BATTLE = battleOf(
    colonial,
    {
      red: { a: ["private", 10, 10], b: ["private", 10, 20] },
      blue: { foe: ["private", 30, 10], lurker: ["private", 150, 150, { hidden: true }] },
    },
    { walls: [wall([140, 120], [120, 140])] },
  );
  beforeAll(() => openBattle(world, gm, BATTLE, { players: { red: "Ann" }, dice: [] }));

  test("a reading has its documented fields and no others, and lacks what is hidden from the user", async () => {
    const battle = await call("battle");
    expect([battle, battle.sides[0], battle.squads[0], battle.figures[0]].map(keysOf)).toEqual([
      "id scene ruleset name stage round due sides squads figures doors question result",
      "id name team",
      "id name side player",
      "id battle name kind side squad at base facing presence markers",
    ]);
    expect(battle.figures.map(({ id }) => id)).toEqual(["a", "b", "foe"]);
    expect(await call("figure", "lurker")).toBeUndefined();
    expect(await run(ann, `return scaramuccia.figure(${token("b")})`)).toEqual(battle.figures[1]);
    expect(await call("battle", battle.id)).toEqual(battle);
    expect(await call("battle", "another")).toBeUndefined();
  });

  test("a hook tells of the dice, and altering what one is given alters no battle", async () => {
    await gm.loadDice([10, 1]);
    const entry = await run(
      ann,
      `const spoil = (value) => Object.entries(value ?? {}).forEach(([key, each]) =>
        typeof each === "object" ? spoil(each) : (value[key] = 99));
      let told;
      Hooks.once("scaramuccia.entry", (entry) => ((told = structuredClone(entry)), spoil(entry)));
      Hooks.once("scaramuccia.figure", spoil);
      const shot = ${JSON.stringify(act("fire", "a", "foe"))};
      const sent = scaramuccia.send(shot);
      [shot, scaramuccia.battle(), scaramuccia.figure("a")].forEach(spoil);
      await sent;
      return told;`,
    );
    expect(entry).toEqual({
      battle: (await call("battle")).id,
      by: ann.userId,
      command: act("fire", "a", "foe"),
      rolls: [{ die: "d10", reason: "toHit", faces: [1], total: expect.any(Number) }],
    });
    await world.settled();
    expect(await battleIn(ann)).toEqual(await battleIn(gm));
  });

  test.each([
    ["malformed", null],
    ["malformed", { type: "move", moves: "all" }],
    ["unknownFigure", act("fire", "b", "nobody")],
    ["unknownAction", act("dance", "b")],
    ["noTarget", act("fire", "b")],
    ["tooFar", move("b", [[90, 20]])],
  ])("the odds and the referee both refuse with %s, in words", async (code, command) => {
    const refusal = { code, message: expect.stringMatching(/^[^{}]+\.$/) };
    expect(await call("send", command)).toEqual(refusal);
    expect(await call("odds", command)).toEqual({ refusal, facts: [], chances: {} });
  });
});

test("a question is read with its options, and answered by its step", async () => {
  const { battle } = skirmish("fight", {
    red: { ann: [hero({ might: 3 }), 50, 50] },
    blue: { bob: [hero({ might: 3 }), 52.5, 50] },
  });
  await openBattle(world, gm, battle, { players: { red: "Ann" } });
  await gm.loadDice([6, 4], [6, 5]);
  await send(ann, fightAll);
  const { question } = await call("battle");
  expect([keysOf(question), keysOf(question.options[0])]).toEqual(["step prompt options", "id label"]);
  expect(await call("send", { type: "answer", to: question.step, answer: "might:ann" })).toBeNull();
});

test("the global is frozen, and holds what the manual lists and nothing more", async () => {
  expect(await run(ann, "return [Object.isFrozen(scaramuccia), scaramuccia.version]")).toEqual([true, 1]);
  const listed = [...MANUAL.matchAll(/^## `(\w+)\(/gm)].map(([, name]) => name);
  expect(listed).toEqual(["battle", "figure", "odds", "send"]);
  expect(await run(ann, "return Reflect.ownKeys(scaramuccia)")).toEqual(["version", ...listed]);
});
