import { describe, expect, test } from "vitest";
import { colonial } from "../../../src/games/colonial/rules/ruleset.ts";
import { editCommand } from "../../../src/rules/commands/edits.ts";
import { standingsIn } from "../../../src/rules/victory/standings.ts";
import { tallySquad } from "../../../src/rules/victory/tally.ts";
import { BOTH, storyOf } from "../both-games.ts";
import { act, battleOf, Game } from "../game.ts";
import { award, defeat, fieldOf, leave, pointsOf, setPresence } from "./field.ts";

const column = ({ battle }, count) => battle.squads.map((squad) => tallySquad(battle, squad)[count]);

function transfer(game, figure, squad, side, more = {}) {
  const figures = game.battle.figures.map((each) => (each.id === figure ? { ...each, squad, side } : each));
  game.send(editCommand(game.battle, { figures, ...more }));
}

describe.each(BOTH)("in the $id game", (game) => {
  test("each fighter is counted once, and those who left or wait are no loss", () => {
    const story = fieldOf(game);
    story.kill("bob");
    setPresence(story, "gone", "ben");
    setPresence(story, "reserve", "bo", "gus", "gil");
    leave(story, "bill");
    const [, blue, green] = story.battle.squads.map((squad) => tallySquad(story.battle, squad));
    expect(blue).toMatchObject({ began: 5, standing: 3, casualties: 1, gone: 1, exited: 1, reserve: 1 });
    expect(green).toMatchObject({ began: 2, standing: 2, casualties: 0, gone: 0, exited: 0, reserve: 2 });
  });

  test("a fighter counts with its first squad, however often the GM moves it", () => {
    const story = fieldOf(game);
    const squads = [...story.battle.squads, { ...story.battle.squads[1], id: "party", leader: null }];
    transfer(story, "bo", "party", "blue", { squads });
    transfer(story, "bill", "party", "blue");
    transfer(story, "bo", "green", "green");
    transfer(story, "bill", "blue", "blue");
    story.kill("bo");
    expect(column(story, "began")).toEqual([3, 5, 2, 0]);
    expect(column(story, "casualties")).toEqual([0, 1, 0, 0]);
  });

  test("before the battle, a fighter that is moved belongs to its new squad", () => {
    const { ruleset, man } = game;
    const setUp = new Game(ruleset, battleOf(ruleset, { red: { ann: [man, 9, 9], al: [man, 9, 19] }, blue: { bob: [man, 99, 9] } }));
    transfer(setUp, "al", "blue", "blue");
    expect(column(setUp, "began")).toEqual([1, 2]);
  });

  test("where a figure stands for a squad, its heads are counted against the squad's strength", () => {
    const story = fieldOf(game);
    setPresence(story, "gone", "amy");
    const tally = tallySquad(story.battle, { ...story.battle.squads[0], strength: 20 }, () => 4);
    expect(tally).toMatchObject({ began: 20, standing: 8, casualties: 8, gone: 4 });
  });

  test("the standings put the winners first, and then the most points", () => {
    const story = fieldOf(game, { sides: { red: { aims: [award(2)] }, blue: { aims: [award(3)] }, green: { aims: [award(1)] } } });
    const rows = (battle) =>
      standingsIn(battle).map(({ side, points, won, squads }) => [side.id, points, won, squads.map(({ began }) => began)]);
    expect(rows(story.battle)).toEqual([
      ["blue", 3, false, [5]],
      ["red", 2, false, [3]],
      ["green", 1, false, [2]],
    ]);
    const result = { winners: ["green"], reason: "event", points: { red: 9, blue: 3, green: 1 } };
    expect(rows({ ...story.battle, result })).toEqual([
      ["green", 1, true, [2]],
      ["red", 9, false, [3]],
      ["blue", 3, false, [5]],
    ]);
  });
});

test("C43: allied squads that recombine keep their own numbers, losses and shares", () => {
  const four = (name, x) => Object.fromEntries([1, 2, 3, 4].map((n) => [name + n, [n === 1 ? "lieutenant" : "private", x, 5 * n]]));
  const half = { kind: "preserve", share: 0.5, points: 1 };
  const story = storyOf(
    colonial,
    { red: four("r", 20), pink: four("p", 26), blue: four("b", 180) },
    { sides: { red: { aims: [half] }, pink: { team: "red", aims: [half] }, blue: { aims: [defeat(1, { sides: ["pink"] })] } } },
  );
  const points = () => ["red", "pink", "blue"].map((side) => pointsOf(story, side));
  story.kill("r3", "r4", "p3", "p4");
  story.give(act("recombine", "r1", "p1"));
  story.goOn();
  expect(story.figure("p2").squad).toBe("red");
  expect(column(story, "began")).toEqual([4, 4, 4]);
  expect(points()).toEqual([1, 1, 2]);
  story.kill("p2");
  expect(column(story, "casualties")).toEqual([2, 3, 0]);
  expect(points()).toEqual([1, 0, 3]);
});
