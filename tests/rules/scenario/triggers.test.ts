/** When events happen. What each fact means is in tests/rules/conditions. */
import { describe, expect, test } from "vitest";
import { linesKnownTo } from "../../../src/rules/battle/knowledge.ts";
import { Journal } from "../../../src/rules/journal/journal.ts";
import { applyEvents } from "../../../src/rules/journal/draft.ts";
import { eventSchema } from "../../../src/rules/scenario/scenario-event.ts";
import { BOTH, storyOf } from "../both-games.ts";
import { move, point, rollsOf } from "../game.ts";

const round = (number, more) => ({ kind: "round", round: number, ...more });
const die = (needs, more) => ({ kind: "die", needs, ...more });
const falls = (who, more) => ({ kind: "falls", who, ...more });
const ENTERS = { kind: "enters", side: "red", place: "line" };
const HOLDS = { kind: "holds", side: "red", place: "line" };
const ends = (winner) => ({ effects: [{ kind: "end", winner }] });
const REPEATS = { repeats: true };
const event = (triggers, more) => eventSchema.parse({ id: "e", name: "E", triggers, effects: [], ...more });

describe.each(BOTH)("in $id", ({ id, ruleset, man }) => {
  const phases = id === "colonial" ? ["red", "blue"] : ["move", "shoot", "fight"];
  const [first, last] = [phases[0], phases.at(-1)];
  const phase = (name, more) => ({ kind: "phase", phase: name, ...more });

  /** The place reaches from x = 25 to x = 27, so a base at x = 20 or at x = 30 is clear of it. */
  function begun(events, { script, ...options } = {}) {
    const tags = ["spy"];
    const squads = {
      red: { ann: [man, 20, 50], al: [man, 20, 56] },
      blue: { bob: [man, 180, 150], bea: [man, 180, 160, { tags }], ben: [man, 180, 170, { tags }] },
    };
    const outline = [
      [25, 40],
      [27, 40],
      [27, 70],
      [25, 70],
    ].map(point);
    const places = [{ id: "line", name: "Line", at: point([26, 55]), radius: 1, outline }];
    return storyOf(
      ruleset,
      squads,
      { places, events: [events].flat(), settings: { rounds: 4 }, ...options },
      script,
    );
  }

  /** The round and the phase of each time that an event happened. */
  function times({ journal }) {
    let battle = journal.start;
    return journal.entries.flatMap(({ events }) =>
      events.flatMap((each) => {
        battle = applyEvents(battle, [each]);
        if (each.note !== "eventHappens") return [];
        return `${battle.round} ${ruleset.phases(battle).find(({ isNow }) => isNow).id}`;
      }),
    );
  }
  const played = (...args) => times(begun(...args).toRound(9));
  const each = (name, rounds = [1, 2, 3, 4]) => rounds.map((number) => `${number} ${name}`);

  describe("an event", () => {
    test("of a round happens once, as its first phase begins", () => {
      expect(played(event([round(1)]))).toEqual([`1 ${first}`]);
      expect(played(event([round(3)]))).toEqual([`3 ${first}`]);
    });

    test.each(phases)("of the phase %s in round 2 happens then, and no earlier", (name) => {
      expect(played(event([round(2), phase(name)]))).toEqual([`2 ${name}`]);
    });

    test("of the first phase beats one of the last, whatever their order", () => {
      const events = [
        event([round(2), phase(last)], { id: "late", ...ends("blue") }),
        event([round(2), phase(first)], ends("red")),
      ];
      expect(begun(events).toRound(9).battle.result).toMatchObject({ winners: ["red"], reason: "event" });
    });

    test("that needs another phase than the first does not slip in between two rounds", () => {
      expect(played(event([round(2), phase(first, { not: true })]))).toEqual([`2 ${phases[1]}`]);
    });

    test("with no trigger never happens", () => {
      expect(played(event([]))).toEqual([]);
    });

    test("joined by or needs only one trigger", () => {
      expect(played(event([round(3), falls("bob")], { join: "or" }))).toEqual([`3 ${first}`]);
      expect(played(event([round(3), falls("bob")]))).toEqual([]);
    });

    test("sets off an earlier one at once", () => {
      const award = {
        kind: "aim",
        side: "red",
        replaces: false,
        aim: { kind: "award", name: "", points: 2 },
      };
      const story = begun([
        event([{ kind: "points", side: "red", points: 2 }], { id: "then" }),
        event([phase(last)], { effects: [award] }),
      ]);
      expect(times(story.toRound(2))).toEqual([`1 ${last}`, `1 ${last}`]);
    });

    test("that ends the battle stops its other effects, later events and the turn", () => {
      const message = { kind: "message", side: null, text: "Too late" };
      const story = begun([
        event([round(2)], { effects: [{ kind: "end", winner: "blue" }, message] }),
        event([round(2)], { id: "later", ...ends("red") }),
      ]).toRound(9);
      expect([times(story).length, story.told("message"), story.battle.result.winners]).toEqual([
        1,
        [],
        ["blue"],
      ]);
      expect(story.journal.entries.at(-1).events.at(-1).note).toBe("won");
    });

    test("names the winner even if the same loss leaves that side with nobody", () => {
      const story = begun(event([falls("al")], ends("red")));
      story.kill("ann", "al");
      expect(story.battle.result).toMatchObject({ winners: ["red"], reason: "event" });
    });

    test("sees the points of the last round before the battle ends", () => {
      const aims = [{ kind: "award", name: "", points: 1, eachRound: true }];
      const story = begun(event([{ kind: "points", side: "red", points: 4 }], ends("blue")), {
        sides: { red: { aims } },
      });
      expect(story.toRound(9).battle.result).toEqual({
        winners: ["blue"],
        reason: "event",
        points: { red: 4, blue: 0 },
      });
    });

    test("is named to the GM alone", () => {
      const story = begun(event([round(1)]));
      expect(story.told("eventHappens")).toMatchObject([{ values: { event: "E" } }]);
      const lines = linesKnownTo(story.battle, ["red", "blue"], story.journal.entries[0].events);
      expect(lines.filter(({ note }) => note === "eventHappens")).toEqual([]);
    });

    test("is replayed, and happens again after a rewind", () => {
      const story = begun(event([round(2)])).toRound(2);
      expect(new Journal(ruleset, story.journal.start, story.journal.entries).battle).toEqual(story.battle);
      story.backToRound(1);
      expect(times(story.toRound(3))).toEqual(each(first, [2, 2]));
    });
  });

  describe("an event that repeats happens", () => {
    test.each(phases)("once a round in the phase %s", (name) => {
      expect(played(event([phase(name)], REPEATS))).toEqual(each(name));
      expect(played(event([round(3), phase(name)], REPEATS))).toEqual(each(name, [3, 4]));
    });

    test("once a round from its round on", () => {
      expect(played(event([round(2)], REPEATS))).toEqual(each(first, [2, 3, 4]));
    });

    test("when one of its triggers comes true, and not when one lapses", () => {
      const story = begun(event([round(4), phase(last)], { join: "or", ...REPEATS })).toRound(9);
      expect(times(story)).toEqual([...each(last, [1, 2, 3]), `4 ${first}`, `4 ${last}`]);
    });

    test("at each loss, and not when a loss is put right", () => {
      const story = begun(event([falls("spy")], REPEATS));
      story.kill("bea");
      story.kill("ben");
      story.give({ type: "set", figure: "ben", changes: { presence: "table" } });
      expect(times(story.toRound(9))).toHaveLength(2);
    });

    test("each time that a place is taken, however long it is held", () => {
      const story = begun(event([HOLDS], REPEATS));
      story.put("ann", 26, 50);
      story.toRound(3).put("ann", 20, 50);
      story.put("ann", 26, 50);
      expect(times(story.toRound(9))).toEqual(each(first, [1, 3]));
    });

    test("once while a not stays true", () => {
      expect(played(event([round(3, { not: true })], REPEATS))).toEqual([`1 ${first}`]);
      expect(played(event([{ kind: "all", not: true, of: [round(1), HOLDS] }], REPEATS))).toEqual([
        `1 ${first}`,
      ]);
    });

    test("when a not comes true beside a trigger that was true already", () => {
      const story = begun(event([phase(first, { not: true }), falls("bob")], { join: "or", ...REPEATS }));
      story.kill("bob");
      expect(times(story.toRound(2))).toEqual([`1 ${first}`, `1 ${phases[1]}`]);
    });

    test("not for a round that passes inside a group that is false", () => {
      const story = begun(
        event([{ kind: "all", of: [round(1), HOLDS] }, falls("bob")], { join: "or", ...REPEATS }),
      );
      story.kill("bob");
      expect(times(story.toRound(9))).toEqual([`1 ${first}`]);
    });

    test("for each further figure that meets its conditions", () => {
      const story = begun(
        event([{ kind: "someone", side: "red", of: [{ kind: "is", state: "still", not: true }] }], REPEATS),
      );
      story.give(move("ann", [[19, 50]]));
      story.give(move("al", [[19, 56]]));
      expect(times(story)).toHaveLength(2);
    });
  });

  describe("a place is entered", () => {
    test("by a figure that passes through it", () => {
      const story = begun(event([ENTERS], ends("blue")));
      story.give(move("ann", [[30, 50]]));
      expect(story.battle.result.winners).toEqual(["blue"]);
    });

    test("only at that moment", () => {
      const story = begun(event([round(2), ENTERS]));
      story.give(move("ann", [[30, 50]]));
      expect(times(story.toRound(9))).toEqual([]);
    });

    test("not by the GM's free move across it, nor by another side", () => {
      const story = begun([event([ENTERS]), event([{ ...ENTERS, side: "blue" }], { id: "blue" })]);
      story.put("al", 30, 56);
      expect(times(story)).toEqual([]);
      story.give(move("ann", [[30, 50]]));
      expect(times(story)).toHaveLength(1);
    });

    test("anew by each figure, but not by moving about in it or leaving it", () => {
      const story = begun(event([ENTERS], REPEATS));
      story.give(move("ann", [[26, 50]]));
      story.give(move("ann", [[26, 49]]));
      expect(times(story)).toHaveLength(1);
      story.give(move("al", [[30, 56]]));
      story.toRound(2).give(move("ann", [[20, 49]]));
      expect(times(story)).toHaveLength(2);
    });

    test("anew by a figure that passes through it in the move in which another leaves", () => {
      const story = begun(event([ENTERS], REPEATS));
      story.put("ann", 26, 50);
      const moves = [move("ann", [[20, 50]]), move("al", [[30, 56]])].flatMap((each) => each.moves);
      story.give({ type: "move", moves });
      expect(times(story)).toHaveLength(2);
    });

    test("and the move that set the event off cannot be undone, but one that let it lapse can", () => {
      const story = begun(event([ENTERS], REPEATS));
      story.give(move("ann", [[26, 50]]));
      expect(story.attempt({ type: "undo" }).code).toBe("eventHappened");
      story.give(move("ann", [[23, 50]]));
      story.give({ type: "undo" });
      expect([story.figure("ann").at.x, times(story).length]).toEqual([26, 1]);
    });
  });

  describe("a die", () => {
    function rolled(triggers, faces, more) {
      const script = { event: [...faces] };
      const story = begun(event(triggers, more), { script }).toRound(9, script);
      const rolls = story.journal.entries.flatMap((entry) => rollsOf(entry, "event"));
      expect(rolls.map((roll) => roll.faces[0])).toEqual(faces);
      return times(story);
    }

    test.each([
      ["is rolled once a round until it reaches its score", [die(4)], [3, 1, 4], [3]],
      ["with a not must fall short", [die(4, { not: true })], [4, 3], [2]],
      ["waits for the other triggers", [die(4), round(3)], [3, 6], [4]],
      ["is not needed once another trigger decides", [die(6), round(3)], [5, 5], [3], { join: "or" }],
      ["is rolled each round for an event that repeats", [die(5)], [5, 6, 4, 5], [1, 2, 4], REPEATS],
      ["is followed by a second only if that still counts", [die(4), die(6)], [3, 4, 5, 4, 6], [3]],
      [
        "in a group that is already false is passed over",
        [{ kind: "all", of: [die(1), round(9)] }, die(6)],
        [1, 6],
        [2],
        { join: "or" },
      ],
    ])("%s", (_, triggers, faces, rounds, more) => {
      expect(rolled(triggers, faces, more)).toEqual(each(first, rounds));
    });

    test("of a phase is rolled in that phase", () => {
      expect(rolled([phase(last), die(2)], [1, 2])).toEqual([`2 ${last}`]);
    });
  });
});
