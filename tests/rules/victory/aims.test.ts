import { describe, expect, test } from "vitest";
import { Play } from "../../../src/rules/commands/play.ts";
import { scoreRound } from "../../../src/rules/victory/victory.ts";
import { aimSchema, countsIn, fightersAt, pointsFor } from "../../../src/rules/victory/aims.ts";
import { BOTH, storyOf } from "../both-games.ts";
import { kindsIn } from "../variants.ts";
import { exit, fieldOf, HILL, leave, pointsOf, setPresence, thing } from "./field.ts";

const ALLIED = { green: { team: "red" } };
const TOP = { id: "top", name: "Top", at: { x: 100, y: 100 }, radius: 5 };
const YARD = {
  ...TOP,
  id: "yard",
  outline: [
    { x: 10, y: 50 },
    { x: 30, y: 50 },
    { x: 30, y: 70 },
  ],
};
const flee = (story, ...figures) => setPresence(story, "gone", ...figures);

/** Gold in every state: loose, red's, green's and blue's on the hill; loose off it; destroyed; and taken off by red, green and blue. */
const GOLD = [
  thing("loose", 14, 20),
  thing("reds", 16, 24, { side: "red" }),
  thing("greens", 20, 26, { side: "green" }),
  thing("blues", 20, 14, { side: "blue" }),
  thing("far", 60, 60),
  thing("burnt", 24, 26, { state: "destroyed" }),
  thing("offRed", 2, 80, { side: "red", state: "exited" }),
  thing("offGreen", 2, 90, { side: "green", state: "exited" }),
  thing("offBlue", 2, 99, { side: "blue", state: "exited" }),
  thing("tin", 16, 16, { side: "red", tags: ["tin"] }),
];

/** By kind: the rule, the aim, how often red meets it on the field of `fieldOf`, and what is done there first. */
const CASES = {
  defeat: [
    ["nobody at first", { sides: [] }, 0],
    [
      "every enemy team's dead, but not its own",
      { sides: [] },
      3,
      { does: (s) => s.kill("bob", "bo", "gus", "amy") },
    ],
    ["those who fled", { sides: [] }, 1, { does: (s) => flee(s, "bob") }],
    ["no ally", { sides: [] }, 1, { sides: ALLIED, does: (s) => s.kill("bob", "gus") }],
    ["only the sides named", { sides: ["green"] }, 1, { does: (s) => s.kill("bob", "bo", "gus") }],
    ["an ally that is named", { sides: ["green"] }, 1, { sides: ALLIED, does: (s) => s.kill("gus") }],
    ["nobody who left by an edge", { sides: [] }, 0, { does: (s) => leave(s, "bob") }],
    ["nobody in reserve", { sides: [] }, 0, { does: (s) => setPresence(s, "reserve", "bob") }],
  ],
  hunt: [
    [
      "the tagged who died or fled",
      { tag: "chief" },
      2,
      { does: (s) => (s.kill("bob", "bo"), flee(s, "ben")) },
    ],
    ["none that got away", { tag: "chief" }, 0, { does: (s) => leave(s, "bob") }],
    ["two things taken and one destroyed", { tag: "gold" }, 3, { things: GOLD }],
    ["an ally's two things as well", { tag: "gold" }, 5, { things: GOLD, sides: ALLIED }],
  ],
  protect: [
    ["the tagged of any side who live", { tag: "scout" }, 2, { does: (s) => s.kill("amy") }],
    [
      "one that got away, but not one that fled",
      { tag: "scout" },
      2,
      { does: (s) => (leave(s, "amy"), flee(s, "al")) },
    ],
    ["two loose things and two of its own", { tag: "gold" }, 4, { things: GOLD }],
    ["an ally's two things as well", { tag: "gold" }, 6, { things: GOLD, sides: ALLIED }],
  ],
  hold: [
    ["two against one", { place: "hill" }, 1, { does: (s) => s.put("bob", 14, 14) }],
    ["no tie", { place: "hill" }, 0, { does: (s) => (s.put("bob", 14, 14), s.put("ben", 14, 26)) }],
    [
      "against each enemy team apart",
      { place: "hill" },
      1,
      { does: (s) => (s.put("bob", 14, 14), s.put("gus", 14, 26)) },
    ],
    [
      "against enemies who are allies together",
      { place: "hill" },
      0,
      { sides: { green: { team: "blue" } }, does: (s) => (s.put("bob", 14, 14), s.put("gus", 14, 26)) },
    ],
    [
      "with its allies",
      { place: "hill" },
      1,
      { sides: ALLIED, does: (s) => (s.kill("al"), s.put("bob", 14, 14), s.put("gus", 14, 26)) },
    ],
    [
      "nothing that only an ally stands on",
      { place: "top" },
      0,
      { sides: ALLIED, does: (s) => s.put("gus", 100, 100) },
    ],
    ["nothing that is empty", { place: "top" }, 0],
    ["nothing with the dead", { place: "hill" }, 0, { does: (s) => s.kill("ann", "al") }],
    ["no place that is gone", { place: "nowhere" }, 0],
  ],
  bring: [
    [
      "its own fighters, and no ally's",
      { place: "hill", tag: null },
      2,
      { sides: ALLIED, does: (s) => s.put("gus", 14, 26) },
    ],
    ["the tagged of any side", { place: "hill", tag: "scout" }, 2, { does: (s) => s.put("gil", 14, 26) }],
    // The bases are 2.5 cm wide, and the hill's rim is at x = 30.
    [
      "a base that touches the rim",
      { place: "hill", tag: "chief" },
      1,
      { does: (s) => s.put("bob", 31.25, 20) },
    ],
    [
      "no base that is short of it",
      { place: "hill", tag: "chief" },
      0,
      { does: (s) => s.put("bob", 31.35, 20) },
    ],
    ["by a place's outline", { place: "yard", tag: null }, 1],
    ["the four whole things there, whoever has them", { place: "hill", tag: "gold" }, 4, { things: GOLD }],
    ["to no place that is gone", { place: "nowhere", tag: null }, 0],
  ],
  preserve: [
    ["exactly its share", { share: 2 / 3 }, 1, { does: (s) => s.kill("amy", "bob", "ben", "bo") }],
    ["nothing under its share", { share: 0.67 }, 0, { does: (s) => flee(s, "amy") }],
    [
      "those who left or are in reserve",
      { share: 1 },
      1,
      { does: (s) => (leave(s, "amy"), setPresence(s, "reserve", "al")) },
    ],
    ["no ally's loss", { share: 1 }, 1, { sides: ALLIED, does: (s) => s.kill("gus") }],
  ],
  exit: [
    [
      "its own fighters, and no ally's",
      { edge: "west", tag: null },
      1,
      { sides: ALLIED, does: (s) => (leave(s, "amy"), leave(s, "gus")) },
    ],
    ["nobody who fled", { edge: "west", tag: null }, 0, { does: (s) => flee(s, "amy") }],
    [
      "the tagged, but not an enemy's",
      { edge: "west", tag: "scout" },
      1,
      { does: (s) => (leave(s, "amy"), leave(s, "ann"), leave(s, "gil")) },
    ],
    [
      "an ally's tagged too",
      { edge: "west", tag: "scout" },
      2,
      { sides: ALLIED, does: (s) => (leave(s, "amy"), leave(s, "gil")) },
    ],
    [
      "nobody whom an ally took off by another edge",
      { edge: "west", tag: "scout" },
      0,
      {
        sides: { green: { team: "red", aims: [exit(1, { edge: "south" })] } },
        does: (s) => leave(s, "gil", 100, 198),
      },
    ],
    [
      "one that the GM took off, whatever edge an enemy may use",
      { edge: "west", tag: null },
      1,
      { sides: { blue: { aims: [exit(1, { edge: "south" })] } }, does: (s) => leave(s, "amy", 100, 150) },
    ],
    ["the thing that it took off", { edge: "west", tag: "gold" }, 1, { things: GOLD }],
    ["no thing that is still on the table", { edge: "west", tag: "tin" }, 0, { things: GOLD }],
    ["an ally's thing too", { edge: "west", tag: "gold" }, 2, { things: GOLD, sides: ALLIED }],
  ],
  award: [["whatever happens", { name: "Style" }, 1, { does: (s) => s.kill("amy") }]],
};

test("every kind of aim in the schema has a case", () => {
  const tested = Object.keys(CASES).filter((kind) => CASES[kind].length > 0);
  expect(tested.toSorted()).toEqual(kindsIn(aimSchema));
});

describe.each(BOTH)("in the $id game", (game) => {
  describe.each(Object.entries(CASES))("%s counts", (kind, cases) => {
    test.each(cases.map((each) => [each[0], each]))("%s", (_, [, terms, times, scene = {}]) => {
      const { does, sides, things = [] } = scene;
      const aim = { kind, ...terms };
      const aims = [
        { ...aim, points: 3 },
        { ...aim, points: -10, eachRound: true },
      ];
      const story = fieldOf(game, { places: [HILL, TOP, YARD], things, sides: { ...sides, red: { aims } } });
      does?.(story);
      expect(pointsOf(story), "once").toBe(3 * times);
      // Nobody plays, so that only the rounds' ends score.
      expect(scoredTwice(story), "once, and at the end of two rounds").toBe(3 * times - 20 * times);
    });
  });

  test("an aim for each round adds up as the rounds are played", () => {
    const story = fieldOf(game, {
      sides: { red: { aims: [{ kind: "hold", place: "hill", points: 2, eachRound: true }] } },
    });
    expect(pointsOf(story.toRound(3))).toBe(4);
    story.put("ann", 60, 60);
    story.put("al", 64, 60);
    expect(pointsOf(story.toRound(5))).toBe(4);
  });

  test("each who leaves counts for the edge that it left by", () => {
    const edges = { west: 1, north: 10, east: 100, south: 1000 };
    const aims = Object.entries(edges).map(([edge, points]) => exit(points, { edge }));
    const after = (x, y) => {
      const story = fieldOf(game, { sides: { red: { aims } } });
      leave(story, "amy", x, y);
      return pointsOf(story);
    };
    expect([after(2, 9), after(190, 2), after(198, 190), after(9, 198)]).toEqual([1, 10, 100, 1000]);
  });

  test("a horse is no fighter: it is no loss, and it counts at no place", () => {
    const { ruleset, rider, man } = game;
    const aims = [
      { kind: "defeat", sides: [], points: 1 },
      { kind: "bring", place: "hill", tag: null, points: 10 },
    ];
    const story = storyOf(
      ruleset,
      { red: { ann: [rider, 20, 20] }, blue: { bob: [rider, 150, 20], ben: [man, 150, 60] } },
      { places: [HILL], sides: { red: { aims } } },
    );
    story.kill("bob");
    expect(pointsOf(story)).toBe(11);
    expect(fightersAt(story.battle, "hill").map(({ id }) => id)).toEqual(["ann"]);
  });

  test("a thing is in no place while its holder is in reserve", () => {
    const story = fieldOf(game, {
      sides: { red: { aims: [{ kind: "bring", place: "hill", tag: "gold", points: 3 }] } },
      things: [thing("chest", 20, 23, { heldBy: "ann", side: "red" })],
    });
    expect(pointsOf(story)).toBe(3);
    setPresence(story, "reserve", "ann");
    expect(pointsOf(story)).toBe(0);
  });

  test("a place shows the count of each side that is in it", () => {
    const story = fieldOf(game);
    story.put("gus", 14, 26);
    expect(countsIn(story.battle, HILL).map(({ side, count }) => [side.id, count])).toEqual([
      ["red", 2],
      ["green", 1],
    ]);
  });

  test("14 of 25 is 56 in a hundred", () => {
    const { battle } = fieldOf(game);
    const figures = Array.from({ length: 25 }, (_, n) => ({
      ...battle.figures[0],
      presence: n < 14 ? "table" : "casualty",
    }));
    expect(
      pointsFor({ ...battle, figures }, battle.sides[0], { kind: "preserve", share: 0.56, points: 1 }),
    ).toBe(1);
  });
});

function scoredTwice({ battle, journal }) {
  const play = new Play(battle, journal.ruleset);
  scoreRound(play);
  scoreRound(play);
  return pointsOf(play);
}
