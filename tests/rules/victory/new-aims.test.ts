import { describe, expect, test } from "vitest";
import { readJournal } from "../../../src/formats/battles/journal.ts";
import { GAMES } from "../../../src/games/index.ts";
import { knownTo, linesKnownTo } from "../../../src/rules/battle/knowledge.ts";
import { editCommand } from "../../../src/rules/commands/edits.ts";
import { earningsOf } from "../../../src/rules/victory/aims.ts";
import { aimsInStory, hasScored } from "../../../src/rules/victory/new-aims.ts";
import { BOTH } from "../both-games.ts";
import { award, defeat, exit, fieldOf, hold, inRound, leave, pointsOf, thing } from "./field.ts";

const EACH = { eachRound: true };
const REPEATS = { repeats: true };
const gains = (aim) => ({ kind: "aim", side: "red", replaces: false, aim });
const becomes = (aim) => ({ ...gains(aim), replaces: true });
const hunt = (points, tag = "chief") => ({ kind: "hunt", tag, points });

describe.each(BOTH)("in the $id game", (game) => {
  const told = (aims, events, more) => fieldOf(game, { sides: { red: { aims } }, events, ...more });
  const earnings = ({ battle }) =>
    earningsOf(battle, battle.sides[0]).map(({ aim, points, isFormer }) => [aim.kind, points, isFormer]);

  describe("aims that are replaced", () => {
    test("keep what they banked, and earn no more", () => {
      const story = told([hold(2, EACH)], [inRound(4, [becomes(defeat(1))])], { settings: { rounds: 6 } });
      expect(story.toRound(7).battle.result).toMatchObject({ winners: ["red"], points: { red: 6 } });
      expect(earnings(story)).toEqual([
        ["defeat", 0, false],
        ["hold", 6, true],
      ]);
    });

    test("keep what they were worth at that moment, penalties too", () => {
      const story = told([hold(5), hunt(-2)], [inRound(2, [becomes(award(0))])]);
      story.kill("bob");
      story.toRound(2).kill("ann", "al", "ben");
      expect(pointsOf(story)).toBe(3);
    });

    test("are kept through a second change, a save and a rewind", () => {
      const story = told([hold(5)], [inRound(2, [becomes(defeat(1))]), inRound(3, [becomes(hunt(10))])]);
      story.toRound(2).kill("bo");
      story.toRound(3).kill("bob");
      expect(pointsOf(story)).toBe(16);
      const { start, entries } = JSON.parse(
        JSON.stringify({ start: story.journal.start, entries: story.journal.entries }),
      );
      expect(readJournal(GAMES, start, entries).battle).toEqual(story.battle);
      story.backToRound(1);
      expect(story.battle.sides).toEqual(start.sides);
    });

    test.each([
      [true, 0],
      [false, 1],
    ])("with private aims %s, are announced to an enemy %i times", (privateAims, times) => {
      const story = told([], [inRound(1, [becomes(defeat(1))])], { settings: { privateAims } });
      const heardBy = (side) => linesKnownTo(story.battle, [side], story.told("aimsChange"));
      expect(heardBy("red")).toMatchObject([{ values: { side: { side: "red" } } }]);
      expect(heardBy("blue")).toHaveLength(times);
    });

    test("stay private", () => {
      const story = told([hold(5)], [inRound(1, [becomes(defeat(1))])], { settings: { privateAims: true } });
      expect(earnings({ battle: knownTo(story.battle, ["blue"]) })).toEqual([]);
      expect(pointsOf({ battle: knownTo(story.battle, ["red"]) })).toBe(5);
    });

    test("by one of themselves leave that one as it is", () => {
      const story = told([hold(5), award(1)], [inRound(2, [becomes(hold(5))])]).toRound(2);
      expect(pointsOf(story)).toBe(6);
      story.kill("ann", "al");
      expect(pointsOf(story)).toBe(1);
    });
  });

  describe("a new aim", () => {
    // Bob, a chief, and gus die in round 1. The aim comes in round 2, and then ben, the other chief, dies.
    test.each([
      ["pays for no dead that the old one paid for", defeat(1), becomes(defeat(10)), 2, 12],
      ["that is added pays only for the next dead too", defeat(1), gains(defeat(10)), 2, 13],
      ["pays for dead that no aim has paid for", hold(1), becomes(defeat(10)), 21, 31],
      [
        "pays for the dead of a side that the old one left out",
        defeat(1, { sides: ["blue"] }),
        becomes(defeat(10)),
        11,
        21,
      ],
      [
        "for one side skips only that side's dead",
        defeat(1),
        becomes(defeat(10, { sides: ["blue"] })),
        2,
        12,
      ],
      [
        "for another side skips nobody",
        defeat(1, { sides: ["green"] }),
        becomes(defeat(10, { sides: ["blue"] })),
        11,
        21,
      ],
      ["hunts no figure twice", hunt(1), becomes(hunt(10)), 1, 11],
      ["hunts another tag afresh", hunt(1, "scout"), becomes(hunt(10)), 10, 20],
      ["hunts afresh what was protected", { ...hunt(1), kind: "protect" }, becomes(hunt(10)), 11, 21],
      [
        "protects afresh at another price",
        { ...hunt(1), kind: "protect" },
        becomes({ ...hunt(10), kind: "protect" }),
        11,
        1,
      ],
      ["that is scored once is not the one for each round", hold(3, EACH), becomes(hold(3)), 6, 6],
      ["from an event that happens once may double an old one", hold(3), gains(hold(3)), 6, 6],
      ["that is an award pays, though it is like the old one", award(3), becomes(award(3)), 6, 6],
    ])("%s", (_, old, effect, atOnce, later) => {
      const story = told([old], [inRound(2, [effect])]);
      story.kill("bob", "gus");
      expect(pointsOf(story.toRound(2))).toBe(atOnce);
      story.kill("ben");
      expect(pointsOf(story)).toBe(later);
    });

    test.each([
      ["the same edge", exit(10), 1],
      ["another edge", exit(10, { edge: "east" }), 1],
      ["a tag", exit(10, { tag: "scout" }), 11],
    ])("for leaving, by %s, pays once for each", (_, aim, points) => {
      const story = told([exit(1)], [inRound(2, [becomes(aim)])]);
      leave(story, "amy");
      expect(pointsOf(story.toRound(2))).toBe(points);
    });

    test("pays nothing for taking a thing back that has been paid for", () => {
      const events = [inRound(2, [becomes(award(0))]), inRound(3, [becomes(hunt(10, "gold"))])];
      const story = told([hunt(1, "gold")], events, { things: [thing("chest", 60, 60, { side: "red" })] });
      const passTo = (side) =>
        story.give(editCommand(story.battle, { things: [{ ...story.battle.things[0], side }] }));
      story.toRound(2);
      passTo("blue");
      expect(pointsOf(story.toRound(3))).toBe(1);
      passTo("red");
      expect(pointsOf(story)).toBe(1);
    });

    test("that is the fiftieth retires none", () => {
      const story = told(Array(49).fill(hold(1)), [inRound(1, [gains(defeat(1))])]);
      expect(story.battle.sides[0].aims).toHaveLength(50);
    });

    test("past the fiftieth retires an award, or else the oldest, with its points", () => {
      const holds = Array.from({ length: 48 }, (_, n) => hold(n + 1));
      const story = told(
        [award(100, EACH), ...holds, award(1000)],
        [inRound(2, [gains(defeat(1))]), inRound(3, [gains(hunt(1))])],
      );
      // 1 + 2 + … + 48 = 1176.
      expect(pointsOf(story.toRound(2))).toBe(100 + 1176 + 1000);
      expect(pointsOf(story.toRound(4))).toBe(200 + 1176 + 1000);
      expect(story.battle.sides[0].aims).toHaveLength(50);
    });
  });

  describe("an event that comes in rounds 2, 3, 4 and 5, after one enemy has died,", () => {
    test.each([
      ["gives an aim once", [gains(hold(3))], 1 + 3],
      ["gives an aim for each round once", [gains(hold(3, EACH))], 1 + 9],
      ["gives an award for each round once", [gains(award(3, EACH))], 1 + 9],
      ["replaces the aims once", [becomes(hold(3))], 1 + 3],
      ["erases nothing that is banked", [becomes(hold(3, EACH))], 1 + 9],
      ["does not pay for the dead again", [becomes(defeat(5))], 1],
      ["replaces the aims with an award once", [becomes(award(3))], 1 + 3],
      ["adds its award each time", [gains(award(3))], 1 + 12],
      ["replaces the aims with two, once", [becomes(hold(3)), gains(hold(10, { eachRound: false }))], 1 + 13],
      [
        "replaces the aims with two for each round, once",
        [becomes(hold(3, EACH)), gains(hold(10, EACH))],
        1 + 39,
      ],
      ["replaces the aims, and adds an award each time", [becomes(hold(3)), gains(award(10))], 1 + 43],
    ])("%s", (_, effects, points) => {
      const story = told([defeat(1)], [inRound(2, effects, REPEATS)]);
      story.kill("bob");
      expect(pointsOf(story.toRound(5))).toBe(points);
      expect(earnings(story)).toHaveLength(1 + effects.length);
    });

    test("announces only a change", () => {
      const story = told([], [inRound(2, [becomes(hold(3))], REPEATS)]).toRound(5);
      expect(story.told("aimsChange")).toHaveLength(1);
    });

    test("leaves the aims of an event that happens once to add up", () => {
      const events = [inRound(2, [gains(award(0))], REPEATS), inRound(3, [gains(hold(3))])];
      expect(pointsOf(told([hold(3)], events).toRound(5))).toBe(6);
    });
  });

  test("the aims of a story are those at the start and those that events give, and each has scored or not", () => {
    const effects = [
      becomes(defeat(1)),
      gains(hold(2, EACH)),
      gains(hunt(-1)),
      { ...gains(award(9)), side: "blue" },
    ];
    const story = told(
      [hold(2, EACH), exit(1), exit(1)],
      [inRound(2, effects), inRound(9, [gains(award(1)), gains(award(1))])],
    );
    const { start } = story.journal;
    const aims = aimsInStory(start, start.sides[0]);
    expect(aims).toEqual([hold(2, EACH), exit(1), exit(1), defeat(1), hunt(-1), award(1)]);
    story.toRound(2).kill("bob");
    const { battle } = story;
    expect(aims.map((aim) => hasScored(battle, battle.sides[0], aim))).toEqual([
      true,
      false,
      false,
      true,
      true,
      false,
    ]);
  });
});
