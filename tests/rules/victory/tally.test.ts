import { describe, expect, test } from "vitest";
import { campaign } from "../../../src/games/colonial/campaign/rules/ruleset.ts";
import { colonial } from "../../../src/games/colonial/rules/ruleset.ts";
import { editCommand } from "../../../src/rules/commands/edits.ts";
import { standingsIn } from "../../../src/rules/victory/standings.ts";
import { tallySquad } from "../../../src/rules/victory/tally.ts";
import { BOTH, storyOf } from "../both-games.ts";
import { mapOf } from "../campaign/map.ts";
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
    const setUp = new Game(
      ruleset,
      battleOf(ruleset, { red: { ann: [man, 9, 9], al: [man, 9, 19] }, blue: { bob: [man, 99, 9] } }),
    );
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
    const story = fieldOf(game, {
      sides: { red: { aims: [award(2)] }, blue: { aims: [award(3)] }, green: { aims: [award(1)] } },
    });
    const rows = (battle) =>
      standingsIn(battle).map(({ side, points, won, squads }) => [
        side.id,
        points,
        won,
        squads.map(({ began }) => began),
      ]);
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
  const four = (name, x) =>
    Object.fromEntries([1, 2, 3, 4].map((n) => [name + n, [n === 1 ? "lieutenant" : "private", x, 5 * n]]));
  const half = { kind: "preserve", share: 0.5, points: 1 };
  const story = storyOf(
    colonial,
    { red: four("r", 20), pink: four("p", 26), blue: four("b", 180) },
    {
      sides: {
        red: { aims: [half] },
        pink: { team: "red", aims: [half] },
        blue: { aims: [defeat(1, { sides: ["pink"] })] },
      },
    },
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

describe("where a banner stands for a squad, those that it takes in count with the squad that they left", () => {
  const men = (count) => Array(count).fill("private");
  const map = mapOf(["........"], {
    pink: [men(5), 0, 0, "red"],
    red: [men(2), 1, 0],
    rose: [men(6), 2, 0, "red"],
    rust: [men(3), 3, 0, "red"],
    blue: [men(4), 7, 0],
  });
  const [member] = map.figures[0].profile.members;

  /** Rose and rust are squads of the red side, and pink is its ally. */
  function after(heads) {
    const sideOf = ({ id, side }) => (id === "rose" || id === "rust" ? "red" : side);
    const battle = {
      ...map,
      squads: map.squads.map((squad) => ({ ...squad, side: sideOf(squad) })),
      figures: map.figures.map((banner, index) => ({
        ...banner,
        side: sideOf(banner),
        presence: heads[index] > 0 ? "table" : "casualty",
        profile: { members: Array(heads[index]).fill(member) },
      })),
    };
    return battle.squads
      .map((squad) => tallySquad(battle, squad, campaign.headcount))
      .map(({ began, standing, casualties }) => `${began} = ${standing} + ${casualties}`);
  }

  test.each([
    [
      "of its own side first",
      [0, 5, 0, 3, 0],
      ["5 = 0 + 5", "2 = 2 + 0", "6 = 3 + 3", "3 = 3 + 0", "4 = 0 + 4"],
    ],
    ["or of an ally", [0, 4, 1, 3, 4], ["5 = 2 + 3", "2 = 2 + 0", "6 = 1 + 5", "3 = 3 + 0", "4 = 4 + 0"]],
    ["or with several", [5, 9, 0, 0, 4], ["5 = 5 + 0", "2 = 2 + 0", "6 = 6 + 0", "3 = 1 + 2", "4 = 4 + 0"]],
    ["never an enemy's", [5, 3, 6, 3, 0], ["5 = 5 + 0", "2 = 2 + 0", "6 = 6 + 0", "3 = 3 + 0", "4 = 0 + 4"]],
  ])("%s", (_, heads, rows) => {
    expect(after(heads)).toEqual(rows);
  });
});
