import { describe, expect, test } from "vitest";
import { Play } from "../../../src/rules/commands/play.ts";
import { closeRound, endIfDecided, finish } from "../../../src/rules/victory/victory.ts";
import { BOTH, storyOf } from "../both-games.ts";
import { act, battleOf } from "../game.ts";
import { award, defeat, exit, fieldOf, hold, inRound, leave, setPresence } from "./field.ts";

const NAMES = ["red", "blue", "green"];
/** What has become of a side's two figures. */
const FATES = {
  fights: ["table", "casualty"],
  waits: ["reserve", "gone"],
  escaped: ["exited", "casualty"],
  beaten: ["casualty", "gone"],
};
const triples = (values) => values.flatMap((a) => values.flatMap((b) => values.map((c) => [a, b, c])));

/** The rule of docs/scenarios.md, side against side. It returns nothing if the battle goes on. */
function oracle({ sides, privateAims, moment }) {
  const withAllies = (side) => sides.filter(({ team }) => team === side.team);
  const isHere = ({ fate }) => fate === "fights" || fate === "waits";
  const enemiesMeet = sides.some((a) => sides.some((b) => a.team !== b.team && isHere(a) && isHere(b)));
  const left = sides.filter((side) => withAllies(side).some(({ fate }) => fate !== "beaten"));
  if (moment === "named") return privateAims ? [sides[0]] : withAllies(sides[0]);
  if (enemiesMeet && moment === "command") return undefined;
  if (enemiesMeet && moment === "round" && !left.some(({ points }) => points >= 2)) return undefined;
  if (moment !== "called" && left.every(({ team }) => team === left[0].team)) return left;
  const beatsEveryEnemy = (side) => left.every((other) => other.team === side.team || other.points < side.points);
  const top = left.filter((side) => beatsEveryEnemy(side) && left.every(({ points }) => points <= side.points));
  return privateAims ? top : left.filter((side) => withAllies(side).some((ally) => top.includes(ally)));
}

const MOMENTS = {
  command: endIfDecided,
  round: closeRound,
  lastRound: closeRound,
  called: (play) => finish(play, "called"),
  named: (play) => finish(play, "event", play.battle.sides[0]),
};

describe.each(BOTH)("in the $id game", (game) => {
  const { ruleset, man, rider } = game;

  test.each(Object.keys(MOMENTS))("every small battle has the winners that the rule gives, at: %s", (moment) => {
    const pair = (name, n) => [name, { [`${name}0`]: [man, 50 * n + 9, 9], [`${name}1`]: [man, 50 * n + 9, 19] }];
    const start = battleOf(ruleset, Object.fromEntries(NAMES.map(pair)));
    const wrong = [];
    for (const fates of triples(Object.keys(FATES))) {
      const presences = fates.flatMap((fate) => FATES[fate]);
      const figures = start.figures.map((figure, n) => ({ ...figure, presence: presences[n] }));
      for (const teams of ["abc", "aba", "abb"])
        for (const points of triples([-1, 1, 2]))
          for (const privateAims of [false, true]) {
            const sides = NAMES.map((id, n) => ({ id, team: teams[n], fate: fates[n], points: points[n] }));
            const play = new Play({
              ...start,
              stage: "playing",
              round: moment === "lastRound" ? 2 : 1,
              settings: { ...start.settings, privateAims, rounds: 2, pointsToWin: 2 },
              sides: start.sides.map((side, n) => ({ ...side, team: teams[n], aims: [award(points[n])] })),
              figures,
            });
            MOMENTS[moment](play);
            const expected = oracle({ sides, privateAims, moment })?.map(({ id }) => id);
            if (String(play.battle.result?.winners) !== String(expected)) wrong.push({ sides, privateAims, expected });
          }
    }
    expect(wrong.slice(0, 3)).toEqual([]);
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
    expect(story.battle.result).toEqual({ winners: ["red"], reason: "lastStanding", points: { red: 0, blue: 5 } });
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
    ["a round that an event cuts short is not", { events: [inRound(3, [{ kind: "end", winner: null }])] }, "event", 4],
  ])("%s", (_, options, reason, red) => {
    const story = fieldOf(game, { sides: { red: { aims: [hold(2, { eachRound: true })] } }, ...options });
    expect(story.toRound(9).battle.result).toEqual({ winners: ["red"], reason, points: { red, blue: 0, green: 0 } });
  });
});
