import { describe, expect, test } from "vitest";
import { BOTH } from "../both-games.ts";
import { area, wall } from "../game.ts";
import { walled, yard, water, reservesIn } from "./called.ts";

describe.each(BOTH)("in the $id game, reserves", (game) => {
  const { rider } = game;
  const { troops, small, men, called, spots, pick, help, stands, edgeOf } = reservesIn(game);

  describe("and the terrain:", () => {
    const inside = (story) => spots(story).filter((x) => x > 39.01 && x < 60.99);

    test.each([
      ["a closed building", { walls: yard(40, 60, 14) }],
      ["a closed yard that reaches past the middle", { walls: yard(40, 60, 60) }],
      ["a building with windows", { walls: yard(40, 60, 14, { kind: "window" }) }],
      [
        "a building whose door is too narrow",
        {
          walls: [
            ...walled([
              [40, 0],
              [40, 14],
              [49.2, 14],
            ]),
            ...walled([
              [50.8, 14],
              [60, 14],
              [60, 0],
            ]),
          ],
        },
      ],
      ["a moat", { areas: [water(40, 0, 43, 14), water(40, 11, 60, 14), water(57, 0, 60, 14)] }],
      ["a lake", { areas: [water(40, -5, 60, 14)] }],
      ["a cliff", { walls: yard(40, 60, 14, { kind: "cliff" }) }],
      ["a roof", { areas: [area(40, 0, 60, 14, { height: 8 })] }],
      [
        "a roof with stairs",
        { areas: [area(40, 0, 60, 14, { height: 8 }), area(45, 13, 55, 30, { height: 8, rises: 180 })] },
      ],
    ])("they come on beside %s on their edge, and never in it", (_, terrain) => {
      const story = called(12, terrain);
      expect(inside(story)).toEqual([]);
      pick(story, 39);
      expect(help(story)).toHaveLength(12);
      expect(help(story).filter(({ at }) => at.x > 39.01)).toEqual([]);
    });

    test.each([
      [
        "a yard with a gate",
        {
          walls: [
            ...walled([
              [40, 0],
              [40, 14],
              [48, 14],
            ]),
            ...walled([
              [52, 14],
              [60, 14],
              [60, 0],
            ]),
          ],
        },
      ],
      ["a wood", { areas: [area(40, 0, 60, 14, { ground: "difficult", tall: true })] }],
      ["a hillside", { areas: [area(40, -20, 60, 14, { height: 6, slope: 7 })] }],
      ["ground that lies before a fence", { walls: [wall([0, 10], [100, 10], { kind: "low", height: 2 })] }],
      [
        "high ground that fills the edge and has a ramp",
        { areas: [area(0, 0, 100, 14, { height: 8 }), area(45, 13, 55, 30, { height: 8, rises: 180 })] },
      ],
      ["the near bank of a river", { areas: [water(0, 25, 100, 30)] }],
      ["a narrow bank where a friend stands", { areas: [water(0, 8, 100, 12)], red: { ann: [small, 5, 4] } }],
    ])("they may come on in %s", (_, terrain) => {
      expect(stands(called(1, terrain).toRound(1))).toEqual(["50 1.05"]);
    });

    test.each([
      ["beyond the middle", 60],
      ["before the middle", 25],
    ])("a closed building is no way in when a river runs across the table %s", (_, top) => {
      const walls = [
        ...yard(40, 60, 22),
        ...walled([
          [0, 22],
          [10, 22],
          [10, 0],
        ]),
        ...walled([
          [100, 22],
          [90, 22],
          [90, 0],
        ]),
      ];
      const story = called(1, {
        walls: top === 60 ? walls : yard(40, 60, 22),
        areas: [water(0, top, 100, top + 5)],
      });
      expect([inside(story), spots(story).includes(39)]).toEqual([[], true]);
    });

    test("open ground is preferred to a pen that they would have to climb out of", () => {
      const story = called(1, {
        walls: yard(40, 60, 14, { kind: "low", height: 2 }),
        areas: [water(0, 60, 100, 65)],
      });
      expect([inside(story), spots(story).includes(39)]).toEqual([[], true]);
    });

    test("none stands inside closed walls that lie just in from the edge", () => {
      const story = called(30, {
        walls: walled([
          [35, 5],
          [65, 5],
          [65, 30],
          [35, 30],
          [35, 5],
        ]),
      }).toRound(1);
      expect(help(story)).toHaveLength(30);
      expect(help(story).filter(({ at }) => at.x > 34 && at.x < 66 && at.y > 4)).toEqual([]);
    });

    test.each([
      ["a wall runs along the edge", { walls: [wall([0, 0], [100, 0])] }],
      ["a wall shuts in a strip of it", { walls: [wall([0, 6], [100, 6])] }],
      ["only an enemy is shut in there", { walls: [wall([0, 6], [100, 6])], blue: { bob: [small, 95, 3] } }],
      ["a moat runs along it", { areas: [water(0, 1, 100, 6)] }],
      ["sheer ground fills it", { areas: [area(0, 0, 100, 50, { height: 8 })] }],
      [
        "its only free part is a closed corner on the left",
        {
          walls: walled([
            [0, 25],
            [20, 25],
            [20, 0],
            [100, 0],
          ]),
        },
      ],
      [
        "its only free part is a closed corner on the right",
        {
          walls: walled([
            [100, 25],
            [80, 25],
            [80, 0],
            [0, 0],
          ]),
        },
      ],
    ])("they wait if %s", (_, terrain) => {
      const story = called(2, terrain);
      expect([story.battle.pending, help(story, "reserve").length, edgeOf(story)]).toEqual([
        null,
        2,
        "north",
      ]);
      expect(story.told("reservesArrive")).toEqual([]);
    });

    test("a gate that is too narrow for their mounted leader lets in those on foot", () => {
      const boss = { ...troops[rider], kind: "leader" };
      const story = called(
        { boss: [boss, 5, 50], ...men(2) },
        { walls: [wall([0, 0], [28.8, 0]), wall([31.2, 0], [100, 0])] },
      );
      expect([help(story).map(({ id }) => id), help(story, "reserve").length]).toEqual([["h0", "h1"], 2]);
    });
  });
});
