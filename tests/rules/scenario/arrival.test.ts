import { describe, expect, test } from "vitest";
import { thingSchema } from "../../../src/rules/things/thing.ts";
import { BOTH } from "../both-games.ts";
import { wall } from "../game.ts";
import { arrive, inRound, apart, pairsOf, reservesIn } from "./called.ts";

describe.each(BOTH)("in the $id game, reserves", (game) => {
  const { man, chief, rider } = game;
  const { troops, small, men, called, spots, pick, help, stands, heard, edgeOf } = reservesIn(game);

  describe("come on", () => {
    test.each([
      ["north", 50, 1.05, 0, "edge.west"],
      ["south", 50, 78.95, 180, "edge.west"],
      ["west", 1.05, 40, 270, "edge.north"],
      ["east", 98.95, 40, 90, "edge.north"],
    ])("at the middle of the %s edge unless their player says otherwise", (edge, x, y, facing, end) => {
      const story = called(1, { events: [inRound(1, [arrive(edge)])] });
      const { prompt, options, suggested } = story.battle.pending.question;
      const values = { squad: { squad: "help" }, edge: { key: `edge.${edge}` } };
      expect(prompt).toEqual({ key: "question.arrival", values });
      expect(options.find(({ id }) => id === suggested)).toMatchObject({
        at: { x, y },
        label: { key: "question.spot", values: { along: end === "edge.west" ? x : y, end: { key: end } } },
      });
      story.toRound(1);
      expect(story.figure("h0")).toMatchObject({ presence: "table", at: { x, y }, facing });
      expect(heard(story, "blue", "reservesArrive")).toMatchObject([{ values }]);
      expect([story.told("reservesWait"), edgeOf(story)]).toEqual([[], undefined]);
    });

    test("in ranks about the spot that their player picks, from spots a base apart", () => {
      const story = called(8);
      expect(spots(story)).toEqual(Array.from({ length: 49 }, (_, n) => 2 + 2 * n));
      pick(story, 20);
      expect(stands(story)).toEqual(
        [...[14, 17, 20, 23, 26].map((x) => `${x} 1.05`), ...[17, 20, 23].map((x) => `${x} 4.05`)].sort(),
      );
    });

    test("from no more than about sixty spots, however long the edge", () => {
      expect(spots(called(1, { size: [600, 80] }))).toEqual(
        Array.from({ length: 59 }, (_, n) => 10 + 10 * n),
      );
    });

    test("with their leader on the spot itself", () => {
      const story = called({ ...men(2), boss: [{ ...troops[chief], base: 2 }, 5, 50] }).toRound(1);
      expect(story.figure("boss").at).toEqual({ x: 50, y: 1.05 });
    });

    test("with nobody asked if there is only one gate", () => {
      const story = called(2, { walls: [wall([0, 0], [28.8, 0]), wall([31.2, 0], [100, 0])] });
      expect([story.battle.pending, help(story).length]).toEqual([null, 2]);
      expect(Math.abs(story.figure("h0").at.x - 30)).toBeLessThan(0.21);
    });

    test("with their mounts, and clear of those on foot", () => {
      const story = called({ ...men(3), kay: [rider, 5, 50] }).toRound(1);
      const { at } = story.figure("kay");
      expect(help(story, "joined")).toMatchObject([{ joinedTo: "kay", at, facing: 0 }]);
      expect(help(story)).toHaveLength(4);
      for (const [a, b] of pairsOf(help(story))) expect(apart(a, b)).toBeGreaterThan(0.9);
    });

    test("with a whole crew, whose leader comes first", () => {
      const crew = [troops[chief], troops[man]];
      const beast = { ...troops[man], kind: "elephant", base: 8, crew };
      const story = called({ ...men(1), tusk: [beast, 5, 50] }).toRound(1);
      const at = { x: 50, y: 4.05 };
      expect([story.figure("tusk"), ...help(story, "joined")]).toMatchObject([{ at }, { at }, { at }]);
    });

    test("no nearer than 3 cm to an enemy, and beside a friend", () => {
      const story = called(1, { blue: { bob: [small, 50, 1.05] }, red: { ann: [small, 20, 1.05] } });
      // Centres must be 5 cm from the enemy's and 2 cm from the friend's.
      expect(spots(story).filter((x) => x > 43.5 && x < 56.5)).toEqual([45, 55]);
      expect(spots(story).filter((x) => x > 17.5 && x < 23.5)).toEqual([18, 23]);
    });

    test("where a casualty lies", () => {
      const red = { ann: [small, 2, 78], al: [small, 50, 1.05] };
      const story = called(1, { red, events: [inRound(2, [arrive()])] });
      story.kill("al");
      expect(stands(story.toRound(2))).toEqual(["50 1.05"]);
    });
  });

  describe("and things:", () => {
    const thing = (id, x, y, base, more) =>
      thingSchema.parse({ id, name: id, kind: "wagon", at: { x, y }, base, ...more });
    const cart = thing("cart", 50, 3, 6, { heldBy: "h0", facing: 90 });

    test("what they hold comes on behind them, and nothing else moves", () => {
      const other = thing("other", 80, 40, 6);
      const story = called(6, { things: [cart, other] }).toRound(1);
      expect(story.battle.things).toMatchObject([{ at: { x: 50, y: 3.05 }, heldBy: "h0", facing: 0 }, other]);
      expect(story.figure("h0").at.x).toBe(50);
      expect(story.figure("h0").at.y).toBeCloseTo(7.05, 1);
      for (const [a, b] of pairsOf([...help(story), story.battle.things[0]]))
        expect(apart(a, b)).toBeGreaterThan(0);
    });

    test("two loads keep clear of each other, and of those who came first", () => {
      const things = [
        thing("a", 5, 5, 6, { heldBy: "h1" }),
        thing("b", 5, 5, 2, { heldBy: "h2", kind: "loot" }),
      ];
      const story = called(4, { things }).toRound(1);
      expect(help(story)).toHaveLength(4);
      for (const [a, b] of pairsOf([...help(story), ...story.battle.things]))
        expect(apart(a, b)).toBeGreaterThan(0);
    });

    test("a holder stands beside its load if a wall is ahead", () => {
      const story = called(1, { things: [cart], walls: [wall([30, 6.5], [70, 6.5])] }).toRound(1);
      const { at } = story.figure("h0");
      expect([Math.round(Math.abs(at.x - 50)), at.y]).toEqual([4, 3.05]);
    });

    test("a holder waits with a wagon that the gate is too narrow for", () => {
      const story = called(2, {
        things: [cart],
        walls: [wall([0, 0], [28.8, 0]), wall([31.2, 0], [100, 0])],
      });
      expect(help(story).map(({ id }) => id)).toEqual(["h1"]);
    });

    test.each([
      ["table", [46, 54]],
      ["destroyed", [46, 48, 50, 52, 54]],
    ])("a wagon at the edge whose state is %s leaves the spots %j", (state, free) => {
      const story = called(1, { things: [thing("cart", 50, 1.05, 6, { state })] });
      expect(spots(story).filter((x) => x > 45 && x < 55)).toEqual(free);
    });
  });
});
