import { describe, expect, it } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { distance } from "../../src/rules/geometry/point.ts";
import { area, notesOf, point, wall } from "../rules/game.ts";
import { holding, Sparring } from "./sparring.ts";

/** An enemy that nobody can reach or see, so that the battle goes on. */
const CELL = [wall([190, 200], [190, 190]), wall([190, 190], [200, 190])];

const file = (troop, count, x, y, apart = 3) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [
      `red${index}`,
      [troop, x - apart * Math.floor(index / 4), y + apart * (index % 4)],
    ]),
  );
const reds = (game) => game.battle.figures.filter(({ side }) => side === "red");
const notesIn = (game) => game.journal.entries.flatMap(notesOf);
const hasFallen = (game) => notesIn(game).some((note) => ["fallsFromFace", "jumpsDown"].includes(note));
const arrivals = (game, goal, radius = 5) =>
  reds(game).filter(({ at, presence }) => presence === "table" && distance(at, point(goal)) <= radius).length;

/** A wall down the table at x = 60, with these gaps in it. */
function wallWith(...gaps) {
  const ends = [0, ...gaps.flat(), 200];
  return ends.flatMap((y, index) => (index % 2 === 0 ? wall([60, y], [60, ends[index + 1]]) : []));
}

/** A house from (60, 40) to (84, 64), with a door in its west wall and a loophole in its north wall. */
function house(door) {
  const part = (from, to, fields) => wall(from, to, { partOf: "house", ...fields });
  return {
    areas: [area(60, 40, 84, 64, { id: "house", look: "house", roof: "flat", coverHeight: 6 })],
    walls: [
      ...CELL,
      part([60, 40], [60, 50]),
      part([60, 50], [60, 54], { id: "door", door }),
      part([60, 54], [60, 64]),
      part([60, 64], [84, 64]),
      part([84, 64], [84, 40]),
      part([84, 40], [79, 40]),
      part([79, 40], [78, 40], { kind: "loophole" }),
      part([78, 40], [60, 40]),
    ],
  };
}

describe.each([
  { ruleset: colonial, foot: "warrior", shooter: "private", rider: "lancer" },
  { ruleset: heroic, foot: "swordsman", shooter: "archer", rider: "knight" },
])("the computer finds its way in $ruleset.id", ({ ruleset, foot, shooter, rider }) => {
  const played = (red, options, blue = { idle: [foot, 195, 195] }) => {
    const game = new Sparring(ruleset, { red, blue }, options);
    game.playOut();
    return game;
  };

  it.each([1.5, 2, 2.4])("goes by the gate, past a chink of %s cm", (chink) => {
    const walls = [...CELL, ...wallWith([20, 27], [50, 50 + chink])];
    const game = played(file(foot, 3, 40, 48), { walls, ...holding(80, 51, 12) });
    expect(arrivals(game, [80, 51])).toBe(3);
  });

  it("takes a rider past a gap that only a man could use", () => {
    const walls = [...CELL, ...wallWith([15, 25], [50, 53])];
    const game = played(file(rider, 1, 40, 51), { walls, ...holding(80, 51, 12) });
    expect(arrivals(game, [80, 51])).toBeGreaterThan(0);
  });

  it.each(["open", "shut", "barred"])(
    "takes a wagon past a gap that only its driver could use, to a gate that is %s",
    (door) => {
      const gate = wall([60, 22], [60, 31], {
        door,
        barredFrom: "left",
        kind: door === "open" ? "doorway" : "tall",
      });
      const wagon = { id: "cart", name: "Cart", kind: "wagon", at: point([44, 51]), base: 6, side: "red" };
      const game = played(file(foot, 2, 49, 49.6), {
        ...holding(80, 51, 35),
        walls: [...CELL, ...wallWith([22, 31], [49, 53]), gate],
        things: [
          {
            ...wagon,
            tags: ["cart"],
            state: "table",
            heldBy: null,
            facing: 0,
            moved: 0,
            movedIn: 0,
            firedIn: 0,
          },
        ],
        sides: { red: { aims: [{ kind: "bring", place: "goal", tag: "cart", points: 5 }] } },
      });
      expect(game.battle.things[0].at.x).toBeGreaterThan(70);
    },
  );

  it.each([2.6, 3.2, 4.5])("gets a crowd through a gap of %s cm", (width) => {
    const walls = [...CELL, ...wallWith([50, 50 + width])];
    const game = played(file(foot, 12, 50, 47), { walls, ...holding(110, 30, 20) });
    expect(reds(game).filter(({ at }) => at.x > 60)).toHaveLength(12);
  });

  it("clears a gap in which two friends block each other", () => {
    const red = { a: [foot, 58.7, 50], b: [foot, 58.7, 52.6] };
    const game = played(red, { walls: [...CELL, ...wallWith([50, 52.6])], ...holding(80, 51, 6) });
    expect(arrivals(game, [80, 51])).toBe(2);
  });

  it("goes by the gate to a place whose middle is impassable", () => {
    const game = played(file(foot, 1, 40, 51), {
      ...holding(90, 51, 12),
      places: [{ id: "goal", name: "Goal", at: point([90, 51]), radius: 16 }],
      areas: [area(82, 43, 98, 59, { ground: "impassable" })],
      walls: [...CELL, ...wallWith([20, 27], [50, 52])],
    });
    expect(arrivals(game, [90, 51], 16)).toBe(1);
  });

  const tower = area(50, 40, 70, 60, { height: 9, look: "rampart" });
  const stairs = area(68, 47, 84, 53, { height: 9, rises: 90, look: "stairs" });

  it("comes down from a roof by the stairs, though they lead away from its goal", () => {
    const game = played(file(foot, 3, 55, 46), {
      areas: [tower, stairs],
      walls: CELL,
      ...holding(30, 50, 12),
    });
    expect([arrivals(game, [30, 50]), hasFallen(game)]).toEqual([3, false]);
  });

  it("does not leap from a roof at an enemy below", () => {
    const options = { areas: [tower], settings: { rounds: 14 } };
    const game = played(file(foot, 3, 55, 46), options, { bait: [foot, 45, 50] });
    expect(reds(game).filter(({ at }) => at.x > 50)).toHaveLength(3);
    expect(hasFallen(game)).toBe(false);
  });

  const ladder = area(48, 44, 51, 48, { ladder: true, look: "ladder" });

  it("climbs a ladder", () => {
    const game = played(file(foot, 3, 30, 55), {
      areas: [tower, ladder],
      walls: CELL,
      ...holding(62, 50, 12),
    });
    expect(arrivals(game, [62, 50])).toBe(3);
  });

  it("charges whoever blocks the top of a ladder", () => {
    const options = { areas: [tower, ladder], ...holding(62, 50, 14) };
    const red = { ...file(foot, 4, 30, 55), chief: [ruleset === colonial ? "induna" : "captain", 26, 55] };
    const game = played(red, options, { guard: [foot, 51.5, 46] });
    const charge = game.journal.entries.find((entry) =>
      notesOf(entry).some((note) => note.startsWith("charges")),
    );
    // The base stands against the foot of the tower, whose west face is at x = 50.
    expect(charge.command.moves[0].through.at(-1).x).toBeCloseTo(48.75, 0);
  });

  it.each([
    ["shut", "open"],
    ["barred", "broken"],
  ])("takes a house whose door is %s, and leaves it %s", (before, after) => {
    const game = played(file(foot, 4, 100, 48), { ...house(before), ...holding(74, 52, 20) });
    expect(game.battle.table.walls.find(({ id }) => id === "door").door).toBe(after);
    expect(arrivals(game, [74, 52])).toBeGreaterThan(2);
  });

  it.each([2.6, 3, 3.7, 5.1])("opens a door of %s cm, and goes through", (width) => {
    const door = wall([60, 31], [60, 31 + width], { door: "shut" });
    const walls = [...CELL, ...wallWith([31, 31 + width]), door];
    const game = played(file(foot, 2, 45, 52), { walls, ...holding(75, 52, 10) });
    expect(arrivals(game, [75, 52])).toBe(2);
  });

  it("walks to a gate close by, sooner than break a door", () => {
    const door = wall([60, 50], [60, 54], { door: "barred", barredFrom: "left" });
    const walls = [...CELL, ...wallWith([40, 46], [50, 54]), door];
    const game = played(file(foot, 1, 50, 52), { walls, ...holding(75, 52, 8) });
    expect([arrivals(game, [75, 52]), game.battle.table.walls.at(-1)]).toEqual([1, door]);
  });

  it("unbars its own door to reach a place outside", () => {
    const game = played(file(foot, 2, 75, 50), { ...house("barred"), ...holding(30, 52, 10) });
    expect(notesIn(game)).toContain("unbarsDoor");
    expect(arrivals(game, [30, 52])).toBe(2);
  });

  it("keeps its door barred while it holds the house, and shoots from a loophole", () => {
    const aims = [
      { kind: "hold", place: "goal", points: 5 },
      { kind: "defeat", sides: [], points: 1 },
    ];
    const game = played(
      { gun: [shooter, 68, 56], blade: [foot, 72, 56] },
      { ...house("barred"), ...holding(72, 52, 14), sides: { red: { aims } } },
      { a: [foot, 76, 20], b: [foot, 80, 20] },
    );
    const done = game.journal.entries.map(({ command }) => command.action);
    expect(done).not.toContain("unbarDoor");
    expect(done.some((action) => ["fire", "aimedFire", "shoot"].includes(action))).toBe(true);
  });
});

it("a heroic figure leaps from a height for a place that it can reach in no other way", () => {
  const game = new Sparring(
    heroic,
    { red: file("swordsman", 1, 55, 50), blue: { idle: ["swordsman", 195, 195] } },
    { areas: [area(50, 40, 70, 60, { height: 9 })], walls: CELL, ...holding(30, 50, 6) },
  );
  game.playOut();
  expect(hasFallen(game)).toBe(true);
});
