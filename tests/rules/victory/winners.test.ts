import { describe, expect, test } from "vitest";
import { BOTH, storyOf } from "../both-games.ts";
import { act } from "../game.ts";
import { award, defeat, exit, fieldOf, hold, inRound, leave, setPresence } from "./field.ts";
import { MOMENTS, wronglyWon } from "./small-battles.ts";

/** Two points win: a tie below that, a clear leader, and a tie at the top. */
const SCORES = [
  [1, 1, 1],
  [-1, 2, 1],
  [2, 1, 2],
];

describe.each(BOTH)("in the $id game", (game) => {
  const { ruleset, man, rider } = game;

  test.each(Object.keys(MOMENTS))("small battles have the winners that the rule gives, at: %s", (moment) => {
    expect(wronglyWon(game, moment, SCORES)).toEqual([]);
  });

  const duel = (red, blue, more, ann = [man, 1.5, 100]) =>
    storyOf(
      ruleset,
      { red: { ann, al: [man, 1.5, 110] }, blue: { bob: [man, 180, 100] } },
      { sides: { red: { aims: red }, blue: { aims: blue } }, ...more },
    );

  test("a side with nobody left does not win because an enemy walked off", () => {
    const story = duel([exit(0)], [award(5)]);
    story.give(act("leaveTable", "ann"));
    story.kill("bob");
    expect(story.battle.result).toEqual({
      winners: ["red"],
      reason: "lastStanding",
      points: { red: 0, blue: 5 },
    });
    expect(story.told("won")).toMatchObject([{ values: { winners: [{ side: "red" }] } }]);
  });

  test.each([
    [2, ["red"]],
    [1, []],
    [0.5, ["blue"]],
  ])("an escape worth %d against a loss worth 1 is won by %j", (points, winners) => {
    const story = duel([exit(points)], [defeat(1)]);
    story.kill("al");
    story.give(act("leaveTable", "ann"));
    expect(story.battle.result).toEqual({ winners, reason: "points", points: { red: points, blue: 1 } });
    expect(story.told("drawn")).toHaveLength(winners.length === 0 ? 1 : 0);
  });

  test.each([
    ["a stray horse is no escape", [exit(1), { kind: "protect", tag: "prize", points: 9 }], ["blue"]],
    ["a horse that was to be taken off is an escape", [defeat(1), exit(9, { tag: "prize" })], ["red"]],
  ])("%s", (_, aims, winners) => {
    const horse = ruleset.troops(ruleset.tables)[rider].mount;
    const story = duel(aims, [], {}, [horse, 3, 100, { tags: ["prize"] }]);
    setPresence(story, "exited", "ann");
    story.kill("al");
    expect(story.battle.result.winners).toEqual(winners);
  });

  test("a round that an escape cuts short scores the escape, and nothing else", () => {
    const story = duel([exit(2, { eachRound: true })], [award(1, { eachRound: true })]).toRound(2);
    leave(story, "ann");
    leave(story, "al");
    expect(story.battle.result).toMatchObject({ winners: ["red"], points: { red: 4, blue: 1 } });
  });

  test.each([
    ["the last round is scored", { settings: { rounds: 3 } }, "rounds", 6],
    ["the round that reaches the points to win is scored", { settings: { pointsToWin: 4 } }, "points", 4],
    [
      "a round that an event cuts short is not",
      { events: [inRound(3, [{ kind: "end", winner: null }])] },
      "event",
      4,
    ],
  ])("%s", (_, options, reason, red) => {
    const story = fieldOf(game, { sides: { red: { aims: [hold(2, { eachRound: true })] } }, ...options });
    expect(story.toRound(9).battle.result).toEqual({
      winners: ["red"],
      reason,
      points: { red, blue: 0, green: 0 },
    });
  });
});
