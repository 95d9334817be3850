import { describe, expect, test } from "vitest";
import { readJournal } from "../../../src/formats/battles/journal.ts";
import { GAMES } from "../../../src/games/index.ts";
import { knownTo } from "../../../src/rules/battle/knowledge.ts";
import { answerTo } from "../../../src/rules/commands/command.ts";
import { Arrival } from "../../../src/rules/scenario/arrival.ts";
import { eventSchema } from "../../../src/rules/scenario/scenario-event.ts";
import { scoreOf } from "../../../src/rules/victory/aims.ts";
import { BOTH } from "../both-games.ts";
import { wall } from "../game.ts";
import { arrive, inRound, water, apart, reservesIn } from "./called.ts";

describe.each(BOTH)("in the $id game, reserves", (game) => {
  const { ruleset, rider } = game;
  const { small, men, called, spots, pick, help, stands, heard, edit, edgeOf } = reservesIn(game);

  describe("before they are called", () => {
    test("are off the table and no loss, and a rewind puts them back", () => {
      const story = called(1, {
        events: [inRound(2, [{ kind: "message", side: null, text: "Hark" }, arrive()])],
        sides: { blue: { aims: [{ kind: "defeat", sides: [], points: 1 }] } },
      });
      expect([help(story, "reserve").length, scoreOf(story.battle, story.battle.sides[1])]).toEqual([1, 0]);
      story.toRound(2);
      expect(stands(story)).toEqual(["50 1.05"]);
      story.backToRound(1);
      expect([story.figure("h0").presence, edgeOf(story)]).toEqual(["reserve", undefined]);
    });

    test("are lost with their mounts when the GM takes them off", () => {
      const story = called({ kay: [rider, 5, 50] }, { events: [inRound(2, [arrive()])] });
      expect(help(story, "reserve")).toHaveLength(2);
      story.kill("kay");
      expect(help(story, "casualty")).toHaveLength(2);
    });
  });

  describe("who find no room", () => {
    /** A lane 2.4 cm wide. Half of the table's depth holds those at 1.05, 4.05, 7.05 and 10.05 cm. */
    const lane = { size: [100, 22], areas: [water(0, -1, 48.8, 15), water(51.2, -1, 100, 15)] };

    test("wait, and their side is told once how many", () => {
      const story = called(7, lane);
      expect(stands(story)).toEqual(["50 1.05", "50 10.05", "50 4.05", "50 7.05"]);
      story.toRound(3);
      expect(heard(story, "red", "reservesWait")).toMatchObject([
        { values: { count: 3, squad: { squad: "help" } } },
      ]);
      expect(heard(story, "blue", "reservesWait")).toEqual([]);
    });

    test("come on at the next phase after room is made, but cannot pass those ahead", () => {
      const story = called(7, lane);
      story.put("h0", 20, 19);
      expect(help(story, "reserve")).toHaveLength(3);
      story.toRound(2);
      expect(help(story, "reserve")).toHaveLength(2);
      for (const [index, { id }] of help(story).entries()) story.put(id, 10 + 4 * index, 19);
      story.toRound(3);
      expect([help(story).length, edgeOf(story)]).toEqual([7, undefined]);
      expect(story.told("reservesWait").map(({ values }) => values.count)).toEqual([3, 2]);
    });

    test("keep their side in the battle", () => {
      const story = called(1, { walls: [wall([0, 0], [100, 0])] });
      story.kill("ann");
      expect(story.toRound(3).battle.stage).toBe("playing");
      expect(story.told("reservesWait")).toHaveLength(1);
    });

    test("do not make the rounds run on by themselves when nobody else is on the table", () => {
      const events = [
        inRound(
          1,
          ["red", "blue", "help"].map((squad) => arrive("north", squad)),
        ),
      ];
      const story = called(1, { walls: [wall([0, 0], [100, 0])], events, settings: { rounds: 5 } });
      expect(story.battle).toMatchObject({ stage: "playing", round: 1 });
    });

    test("come on at once when an event opens the way", () => {
      const gate = wall([0, 0], [100, 0]);
      const events = [inRound(1, [arrive(), { kind: "terrain", piece: gate.id, becomes: "doorway" }])];
      expect(stands(called(1, { walls: [gate], events }).toRound(1))).toEqual(["50 1.05"]);
    });

    test("go to the edge that a later event names, while those on the table stay", () => {
      const story = called(5, { ...lane, events: [inRound(1, [arrive()]), inRound(2, [arrive("south")])] });
      expect(stands(story.toRound(2))).toEqual(["50 1.05", "50 10.05", "50 20.95", "50 4.05", "50 7.05"]);
    });
  });

  describe("and secrets:", () => {
    test("hidden ones stay hidden, and the enemy hears nothing", () => {
      const story = called(men(2, { hidden: true })).toRound(1);
      expect(
        knownTo(story.battle, ["blue"]).figures.filter(({ presence }) => presence === "unseen"),
      ).toHaveLength(2);
      expect(["red", "blue"].map((side) => heard(story, side, "reservesArrive").length)).toEqual([1, 0]);
    });

    test("the question names a hidden figure if there is one, but the arrival of one in the open is news", () => {
      const story = called({ ...men(1), spy: [small, 5, 50, { hidden: true }] });
      expect(story.battle.pending.question.figure).toBe("spy");
      expect(heard(story.toRound(1), "blue", "reservesArrive")).toHaveLength(1);
    });

    test.each([
      [false, 1],
      [true, 0],
    ])("a side that alone can see them hears of them unless they hide (%s)", (hidden, count) => {
      const story = called(men(1, { hidden }), { events: [inRound(2, [arrive()])] });
      const { figures, sides } = story.battle;
      edit(story, {
        figures: figures.map((each) => (each.id === "h0" ? { ...each, seenBy: [sides[1].id] } : each)),
      });
      story.toRound(2);
      expect(story.told("reservesArrive")).toMatchObject([
        { secret: true, seenBy: ["red", "blue"].slice(0, 1 + count) },
      ]);
    });

    test("the spots and the preview keep clear of a hidden friend", () => {
      const story = called(1, { red: { ann: [small, 50, 1.05, { hidden: true }] } });
      expect(spots(story).filter((x) => x > 47 && x < 53)).toEqual([48, 52]);
      const [shown] = new Arrival(ruleset, story.battle, "help", "north").places(50);
      expect(apart(shown, story.figure("ann"))).toBeCloseTo(0);
    });

    test("the spots betray no hidden enemy, and nobody is set down on one", () => {
      const story = called(1, { blue: { bob: [small, 50, 1.05, { hidden: true }] } });
      expect(spots(story)).toHaveLength(49);
      story.goOn();
      expect(apart(story.figure("h0"), story.figure("bob"))).toBeCloseTo(3);
    });
  });

  describe("and the GM:", () => {
    const withEdge = ({ battle }, arrivesBy) => ({
      squads: battle.squads.map((squad) => (squad.id === "help" ? { ...squad, arrivesBy } : squad)),
    });

    test("those whose event is deleted can be called by hand", () => {
      const story = called(1, { events: [inRound(2, [arrive()])] });
      edit(story, { events: [] });
      expect(help(story.toRound(3), "reserve")).toHaveLength(1);
      edit(story, withEdge(story, "west"));
      pick(story, 20);
      expect(stands(story)).toEqual(["1.05 20"]);
    });

    test("an event that is added later moves nobody who is on the table, and brings those put in reserve", () => {
      const story = called(2, { events: [] });
      story.give({ type: "set", figure: "h1", changes: { presence: "reserve" } });
      edit(story, { events: [inRound(1, [arrive()])] });
      story.goOn();
      expect(stands(story)).toEqual(["5 50", "50 1.05"]);
    });

    test("an arrival that repeats neither moves the living nor brings back the dead", () => {
      const story = called(2, { events: [inRound(1, [arrive()], { repeats: true })] }).toRound(1);
      story.put("h0", 30, 30);
      story.kill("h1");
      story.toRound(3);
      expect([stands(story), story.told("reservesArrive").length, edgeOf(story)]).toEqual([
        ["30 30"],
        1,
        undefined,
      ]);
    });
  });

  describe("and the question:", () => {
    test("only their own player may answer", () => {
      const story = called(1);
      const answer = (squad) =>
        story.attempt(answerTo(story.battle.pending, "nowhere"), [], { id: "p", gm: false, squads: [squad] });
      expect(["blue", "red", "help"].map((squad) => answer(squad).code)).toEqual([
        "notYourQuestion",
        "notYourQuestion",
        "badAnswer",
      ]);
    });

    test("it survives a reload, and can be answered otherwise after a rewind", () => {
      const story = called(1);
      const { start, entries } = JSON.parse(
        JSON.stringify({ start: story.journal.start, entries: story.journal.entries }),
      );
      story.journal = readJournal(GAMES, start, entries);
      pick(story, 20);
      story.give({ type: "rewind" });
      pick(story, 70);
      expect(stands(story)).toEqual(["70 1.05"]);
      expect(readJournal(GAMES, start, story.journal.entries).battle).toEqual(story.battle);
    });

    test("it follows a die that is typed in", () => {
      const events = [
        eventSchema.parse({ id: "e", name: "E", triggers: [{ kind: "die", needs: 4 }], effects: [arrive()] }),
      ];
      const story = called(1, { events, settings: { dice: "typed" } });
      pick(story, 5);
      pick(story, 20);
      expect(stands(story)).toEqual(["20 1.05"]);
    });
  });
});
