import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { colonial } from "../../../src/games/colonial/rules/ruleset.ts";
import { withSquad } from "../../../src/rules/battle/muster.ts";
import { battleSchema } from "../../../src/rules/battle/schema.ts";
import { formation } from "../../../src/rules/geometry/formation.ts";
import { area, point, battleOf, Game } from "../game.ts";
import { setUp, snowballs } from "./snowballs.ts";

const { child, chief, rider } = snowballs.troops();

function mustered(recruits, at = { x: 100, y: 100 }, facing = 0, options = {}) {
  const muster = { id: "new", name: "New", side: "red", at, facing, recruits };
  return withSquad(snowballs, setUp(options).battle, muster);
}

it.each([
  [
    "south",
    0,
    [
      [48.5, 50],
      [51.5, 50],
      [50, 47],
    ],
  ],
  [
    "west",
    90,
    [
      [50, 48.5],
      [50, 51.5],
      [53, 50],
    ],
  ],
])("ranks that face %s stand a centimetre apart, with the short rank behind", (_, facing, places) => {
  expect(formation({ at: { x: 50, y: 50 }, facing, abreast: 2 }, [2, 2, 2])).toEqual(places.map(point));
});

describe("a new squad", () => {
  it("numbers namesakes, finds its leader, and does not count mounts in its strength", () => {
    const battle = mustered([child, chief, rider].map((troop) => ({ troop })));
    expect(battle.squads.at(-1)).toMatchObject({ leader: "new-2", strength: 3 });
    expect(battle.figures.slice(-4)).toMatchObject([
      { id: "new-1", number: 1 },
      { id: "new-2", number: null },
      { id: "new-3", number: 2, base: 4, ownBase: 2 },
      { id: "new-3-mount", presence: "joined", joinedTo: "new-3" },
    ]);
    expect(battleSchema(snowballs).parse(battle)).toEqual(battle);
  });

  it("leaves room for a recruit that has a place of its own", () => {
    const [first] = mustered([{ troop: child }, { troop: child, at: { x: 98.5, y: 100 } }]).figures.slice(-2);
    expect(Math.hypot(first.at.x - 98.5, first.at.y - 100)).toBeGreaterThanOrEqual(2);
  });

  it("stands on the table, out of the pond and clear of other bases, wherever it is mustered", () => {
    const areas = [area(20, 0, 30, 30, { ground: "impassable" })];
    const recruits = fc.array(fc.record({ troop: fc.constantFrom(child, rider) }), { minLength: 6 });
    fc.assert(
      fc.property(recruits, fc.nat(40), fc.nat(30), fc.nat(359), (some, x, y, facing) => {
        const all = mustered(some, { x, y }, facing, { areas }).figures.filter(({ joinedTo }) => !joinedTo);
        for (const [index, { at, base }] of all.entries()) {
          const toPond = Math.hypot(Math.max(20 - at.x, 0, at.x - 30), Math.max(0, at.y - 30));
          const toOthers = all
            .slice(0, index)
            .map((other) => Math.hypot(other.at.x - at.x, other.at.y - at.y) - other.base / 2);
          expect(Math.min(at.x, at.y, toPond, ...toOthers)).toBeGreaterThan(base / 2 - 1e-5);
        }
      }),
      { seed: 7, numRuns: 60 },
    );
  });
});

it("an army that is brought after another was removed takes none of its ids", () => {
  const game = new Game(
    colonial,
    battleOf(colonial, { red: { ann: ["private", 20, 20] }, blue: { bob: ["warrior", 90, 90] } }),
  );
  const squads = [{ name: "Late", members: [{ count: 2, troop: colonial.troops(colonial.tables).private }] }];
  const bring = (prefix) => {
    const known = new Set([...game.battle.squads, ...game.battle.figures].map(({ id }) => id));
    game.send({ type: "muster", side: "red", player: null, squads, prefix });
    return [...game.battle.squads, ...game.battle.figures].map(({ id }) => id).filter((id) => !known.has(id));
  };
  expect([bring("squad-aa"), bring("squad-aa")]).toEqual([
    ["squad-aa1", "squad-aa1-1", "squad-aa1-2"],
    ["squad-aa2", "squad-aa2-1", "squad-aa2-2"],
  ]);
  game.send({ type: "undo" });
  expect(bring("squad-bb")).toEqual(["squad-bb1", "squad-bb1-1", "squad-bb1-2"]);
});

it.each([
  ["their own side", ["red"], "rita", "red", undefined],
  ["an enemy's side", ["red"], "rita", "blue", "gmOnly"],
  ["a side with no player, if they have no squad", [], "new", "blue", undefined],
  ["another player's side, if they have no squad", [], "new", "red", "gmOnly"],
])("a player who brings an army to %s", (_, own, id, side, refusal) => {
  const start = battleOf(colonial, { red: { ann: ["private", 20, 20] }, blue: { bob: ["warrior", 90, 90] } });
  const game = new Game(colonial, {
    ...start,
    squads: start.squads.map((squad) => ({ ...squad, player: squad.id === "red" ? "rita" : null })),
  });
  const squads = [{ name: "Late", members: [{ count: 1, troop: colonial.troops(colonial.tables).private }] }];
  expect(
    game.attempt({ type: "muster", side, player: id, squads }, [], { id, gm: false, squads: own }).code,
  ).toBe(refusal);
});

it("a player with no squad cannot look at an ambush by bringing an army to its side", () => {
  const game = new Game(
    colonial,
    battleOf(colonial, {
      red: { ann: ["private", 20, 20] },
      blue: { bob: ["warrior", 90, 90, { hidden: true }] },
    }),
  );
  const squads = [{ name: "Late", members: [{ count: 1, troop: colonial.troops(colonial.tables).private }] }];
  const bring = (side) =>
    game.attempt({ type: "muster", side, player: "new", squads }, [], { id: "new", gm: false, squads: [] })
      .code;
  expect([bring("blue"), bring("red")]).toEqual(["gmOnly", undefined]);
});
