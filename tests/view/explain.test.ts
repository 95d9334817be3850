import { describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { knownTo } from "../../src/rules/battle/knowledge.ts";
import { submit } from "../../src/rules/commands/adjudicate.ts";
import { editCommand } from "../../src/rules/commands/edits.ts";
import { seededDice, seededPick } from "../../src/rules/dice/seeded.ts";
import { barriersCrossed } from "../../src/rules/geometry/ground.ts";
import { step } from "../../src/rules/geometry/point.ts";
import { contains } from "../../src/rules/geometry/polygon.ts";
import { isInRegion } from "../../src/rules/ways/region.ts";
import { fieldOfView, prospectsAt } from "../../src/view/explain/outlook.ts";
import { rangeOf } from "../../src/view/gestures/reach.ts";
import { sinceLastGo } from "../../src/view/explain/recap.ts";
import { moveDrag } from "../../src/view/gestures/drop.ts";
import { OVERSHOOT_TOLERANCE } from "../../src/view/gestures/fit.ts";
import { ringsOf } from "../../src/view/overlay/region-marks.ts";
import { answers } from "../../src/view/reference/search.ts";
import { WORDS } from "../formats/reading.ts";
import { Field } from "../rules/colonial/field.ts";
import { act, area, move, rollsOf, wall } from "../rules/game.ts";
import { fence, man, reserve, skirmish } from "../rules/heroic/skirmish.ts";
import { compareWithFlood } from "../rules/ways/flood.ts";

const drop = ({ battle, journal: { ruleset } }, moves, gait) =>
  moveDrag(
    battle,
    Object.entries(moves).map(([figure, to]) => ({ figure, through: [to] })),
    { ruleset, gait, mayShortenBy: OVERSHOOT_TOLERANCE },
  );

/** A figure among walls, rough and barred ground, a friend and an enemy, all placed by a seed. */
function cluttered(ruleset, seed) {
  const pick = seededPick(seed);
  const near = () => 50 + (pick(2) ? 1 : -1) * (4 + pick(80) / 10);
  const box = (ground) => ((x, y) => area(x - 2, y - 2, x + 2, y + 2, { ground }))(near(), near());
  const line = (kind) =>
    ((x, y) => wall([x, y - 4], [x, y + 4], { kind, height: kind === "low" ? 2 : 6 }))(near(), near());
  const options = { areas: [box("difficult"), box("impassable")], walls: [line("tall"), line("low")] };
  const troop = ruleset === heroic ? man() : "private";
  const squads = { red: { ann: [troop, 50, 50], al: [troop, near(), 50] }, blue: { bob: [troop, 50, 62] } };
  return ruleset === heroic ? skirmish("move", squads, options) : new Field(squads, options);
}

describe.each([colonial, heroic])("the region of a $id figure", (ruleset) => {
  const casesOf = (seed) => {
    const game = cluttered(ruleset, seed);
    return ruleset.movement.reach(game.battle, game.figure("ann")).map((reach) => ({ game, reach }));
  };

  test.each([0, 1, 2, 3])("holds 99% of the legal ground and none that is refused, on table %i", (seed) => {
    for (const { game, reach } of casesOf(seed)) {
      const { legal, missed, refused } = compareWithFlood(ruleset, game.battle, game.figure("ann"), reach);
      expect(missed.length / legal).toBeLessThanOrEqual(0.01);
      expect(refused).toEqual([]);
    }
  });

  test("takes a drop anywhere in it, beyond a jump and beside an enemy too", () => {
    const pick = seededPick(1);
    for (const { game, reach } of Array.from({ length: 12 }, (_, seed) => casesOf(seed)).flat()) {
      const { level, over } = rangeOf(ruleset, game.battle, game.figure("ann"), reach);
      const scattered = Array.from({ length: 30 }, () =>
        step({ x: 50, y: 50 }, pick(6283) / 1000, (reach.left * Math.sqrt(pick(1024))) / 32),
      ).filter((to) => isInRegion(level, to) || isInRegion(over, to));
      const corners = [level, over]
        .flatMap(ringsOf)
        .flatMap((ring) => ring.filter((_, index) => index % 25 === 0));
      const refused = [...scattered, ...corners].filter((to) => drop(game, { ann: to }, reach.gait).refusal);
      expect(refused).toEqual([]);
    }
  });
});

describe("a drop", () => {
  test("goes round a short fence and not over it, unless a waypoint says so", () => {
    const game = skirmish(
      "move",
      { red: { ann: [man(), 45, 50] }, blue: { far: reserve() } },
      { walls: [{ ...fence(), from: { x: 50, y: 48 }, to: { x: 50, y: 52 } }] },
    );
    const crossings = (through) =>
      barriersCrossed(
        game.battle.table,
        moveDrag(game.battle, [{ figure: "ann", through }], {
          ruleset: heroic,
          mayShortenBy: OVERSHOOT_TOLERANCE,
        }).moves[0].path,
      ).length;
    expect([
      crossings([{ x: 55, y: 50 }]),
      crossings([
        { x: 47, y: 50 },
        { x: 55, y: 50 },
      ]),
    ]).toEqual([0, 1]);
  });

  test("lets a squad flow round a rock", () => {
    const men = { ann: ["private", 45, 47], al: ["private", 45, 50], amy: ["private", 45, 53] };
    const game = new Field(
      { red: men, blue: { bob: ["warrior", 150, 50] } },
      { areas: [area(48.5, 49.5, 50, 50.5, { ground: "impassable" })] },
    );
    const { command } = drop(
      game,
      Object.fromEntries(Object.entries(men).map(([id, [, , y]]) => [id, { x: 54, y }])),
    );
    game.send(command);
    expect(Object.keys(men).map((id) => game.figure(id).at.x)).toEqual([54, 54, 54]);
  });
});

describe("the outlook", () => {
  const squads = (hidden) => ({
    red: { ann: ["private", 20, 50] },
    blue: { bob: ["warrior", 60, 50], sly: ["musketeer", 45, 70, { hidden }] },
  });
  const viewOf = (hidden) => ({
    game: GAMES.get("colonial"),
    ruleset: colonial,
    battle: knownTo(new Field(squads(hidden), { walls: [wall([30, 40], [30, 55])] }).battle, ["red"]),
  });
  const facts = (view, at) =>
    prospectsAt(view, "ann", at).map(({ enemy, shot, charges, shoots }) => [
      enemy.id,
      shot !== undefined,
      charges,
      shoots,
    ]);

  test("changes with the spot, and knows nothing of a hidden enemy", () => {
    expect(facts(viewOf(true), { x: 20, y: 50 })).toEqual([["bob", false, false, false]]);
    expect(facts(viewOf(true), { x: 50, y: 50 })).toEqual([["bob", true, true, false]]);
    expect(facts(viewOf(false), { x: 50, y: 50 })).toContainEqual(["sly", true, expect.any(Boolean), true]);
  });

  test("ends at a wall", () => {
    const view = viewOf(true);
    const field = fieldOfView(view, view.battle.figures[0]);
    expect([
      contains(field, { x: 28, y: 50 }),
      contains(field, { x: 34, y: 50 }),
      contains(field, { x: 34, y: 70 }),
    ]).toEqual([true, false, true]);
  });
});

describe("a volley", () => {
  const volley = () =>
    new Field({
      red: { ann: ["private", 20, 46], al: ["private", 20, 54] },
      blue: { bob: ["warrior", 40, 47], ben: ["warrior", 40, 53] },
    });
  const shots = (entry) =>
    rollsOf(entry)
      .filter(({ target, figure }) => target && ["ann", "al"].includes(figure))
      .map(({ figure, target }) => `${figure} ${target}`);

  test("is shared among its targets in turn", () => {
    expect(shots(volley().send({ ...act("fire", ["ann", "al"], "bob"), spread: ["ben"] }, [0, 0]))).toEqual([
      "ann bob",
      "al ben",
    ]);
  });

  test("never goes on at a man whom it has brought down", () => {
    const outcomes = new Set();
    for (let seed = 0; seed < 60; seed++) {
      const game = volley();
      const entry = submit(
        game.journal,
        { id: "v", command: act("fire", ["ann", "al"], "bob"), sender: { id: "gm", gm: true, squads: [] } },
        seededDice(seed),
      );
      const down = entry.events.findIndex(
        ({ note, figure }) => figure === "bob" && ["killed", "stunned"].includes(note),
      );
      if (
        down >= 0 &&
        !entry.events.slice(0, down).some(({ type, figure }) => type === "rolled" && figure === "al")
      ) {
        outcomes.add(entry.events[down].note);
        expect(shots(entry)).not.toContain("al bob");
      }
    }
    expect([...outcomes].sort()).toEqual(["killed", "stunned"]);
  });
});

test("the recap covers the enemy's move and not one's own", () => {
  const game = new Field({ red: { ann: ["private", 20, 50] }, blue: { bob: ["warrior", 90, 50] } });
  for (const command of [
    move("ann", [[25, 50]]),
    act("endMove"),
    move("bob", [[80, 50]]),
    act("endMove"),
    move("ann", [[30, 50]]),
  ])
    game.send(command);
  const lines = sinceLastGo(game.journal, { battle: game.battle, ruleset: colonial, sides: ["red"] });
  expect(lines.filter(({ path }) => path).map(({ figure }) => figure)).toEqual(["bob"]);
});

test("the recap leaves out one's own move even when it waited for typed dice", () => {
  const game = new Field({ red: { ann: ["private", 20, 50] }, blue: { bob: ["warrior", 90, 50] } });
  const useDice = (dice) =>
    game.send(editCommand(game.battle, { settings: { ...game.battle.settings, dice } }));
  useDice("typed");
  game.send(move("ann", [[38, 50]], "run"));
  expect(game.battle.pending.question.kind).toBe("dice");
  while (game.battle.pending) game.answer("5");
  useDice("rolled");
  for (const command of [act("endMove"), move("bob", [[80, 50]]), act("endMove")]) game.send(command);
  const lines = sinceLastGo(game.journal, { battle: game.battle, ruleset: colonial, sides: ["red"] });
  expect(lines.filter(({ path }) => path).map(({ figure }) => figure)).toEqual(["bob"]);
});

test.each([
  ["en", "morale", "Panic"],
  ["it", "morale", "Panico"],
  ["es", "moral", "Pánico"],
])("in %s, a search for %s finds %s", (language, word, text) => {
  const alike = WORDS[language].text("reference.alike");
  expect([answers(text, word, alike), answers("Falls", word, alike)]).toEqual([true, false]);
});
