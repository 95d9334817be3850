/**
 * What each kind of effect does, worked out by hand. `run(effects, options)` has them happen as round 2 begins, in a
 * battle of `ann` (red, at 20, 50), `al` (red's squad `help`, at 20, 150) and `bob` (blue, at 180, 50) on bases of 2 cm.
 */
import { expect } from "vitest";
import { linesKnownTo } from "../../../src/rules/battle/knowledge.ts";
import { beyondSight, CLEAR_DAY, WEATHERS } from "../../../src/rules/scenario/weather.ts";
import { thingSchema } from "../../../src/rules/things/thing.ts";
import { area, wall } from "../game.ts";

/** The sides that hear a note. */
const hearers = (story, note) =>
  ["red", "blue"].filter((side) =>
    story.journal.entries
      .flatMap(({ events }) => linesKnownTo(story.battle, [side], events))
      .some((line) => line.note === note),
  );
const terrain = (piece, becomes) => ({ kind: "terrain", piece, becomes });
const weather = (conditions) => ({ kind: "conditions", conditions });
const FIELD = area(60, 60, 80, 80, { id: "field" });
const WOOD = area(90, 60, 110, 80, { id: "wood", ground: "difficult" });
const GATE = wall([100, 100], [100, 110], { id: "gate" });
const FENCE = wall([100, 120], [100, 130], { id: "fence", kind: "low", height: 2.5 });
const PIECES = { areas: [FIELD, WOOD], walls: [GATE, FENCE] };
/** `ann` stands in it, 3 cm from its east side. */
const MEADOW = area(0, 30, 23, 70, { id: "meadow" });
const flood = [terrain("meadow", "impassable")];
const HOLD = { kind: "hold", place: "home", points: 3 };
const places = [{ id: "home", name: "Home", at: { x: 180, y: 50 }, radius: 5 }];

export const EFFECT_CASES = {
  arrive: {
    "brings a squad to the middle of an edge"(run) {
      const story = run([{ kind: "arrive", squad: "help", edge: "south" }]);
      expect(story.figure("al")).toMatchObject({ presence: "table", at: { x: 100, y: 198.95 }, facing: 180 });
    },
    "does nothing for a squad that is missing"(run) {
      const story = run([{ kind: "arrive", squad: "nobody", edge: "south" }]);
      expect([story.told("reservesArrive"), story.told("reservesWait")]).toEqual([[], []]);
    },
  },

  message: {
    "to nobody in particular is for everyone"(run) {
      const story = run([{ kind: "message", side: null, text: "Drums" }]);
      expect(story.told("message")).toMatchObject([{ values: { text: "Drums" } }]);
      expect(hearers(story, "message")).toEqual(["red", "blue"]);
    },
    "to a side is kept from its enemies"(run) {
      expect(hearers(run([{ kind: "message", side: "blue", text: "Psst" }]), "message")).toEqual(["blue"]);
      expect(hearers(run([{ kind: "message", side: "red", text: "Psst" }]), "message")).toEqual(["red"]);
    },
    "to a side that is missing, or with no words, is not told"(run) {
      const story = run([
        { kind: "message", side: "gone", text: "Psst" },
        { kind: "message", side: null, text: " " },
      ]);
      expect(story.told("message")).toEqual([]);
    },
  },

  aim: {
    "is added to a side's aims, and everyone is told"(run) {
      const story = run([{ kind: "aim", side: "blue", replaces: false, aim: HOLD }], {
        places,
        sides: { blue: { aims: [{ ...HOLD, points: 1 }] } },
      });
      story.give({ type: "finish" });
      expect(story.battle.result.points).toEqual({ red: 0, blue: 4 });
      expect(story.told("aimsChange")).toMatchObject([{ values: { side: { side: "blue" } } }]);
      expect(hearers(story, "aimsChange")).toEqual(["red", "blue"]);
    },
    "is told only to its side when aims are private"(run) {
      const story = run([{ kind: "aim", side: "blue", replaces: true, aim: HOLD }], {
        places,
        settings: { privateAims: true },
      });
      expect(hearers(story, "aimsChange")).toEqual(["blue"]);
    },
    "does nothing for a side that is missing"(run) {
      expect(
        run([{ kind: "aim", side: "gone", replaces: true, aim: HOLD }], { places }).told("aimsChange"),
      ).toEqual([]);
    },
  },

  conditions: {
    "brings night, in which nobody sees further than 25 cm from base to base"(run) {
      const story = run([weather(WEATHERS.night)]);
      const seeing = (x) =>
        beyondSight(story.battle, story.figure("ann"), { id: "", at: { x, y: 50 }, base: 2 });
      expect([seeing(47), seeing(47.1)]).toEqual([
        undefined,
        { key: "sight.limited", values: { name: "@conditions.night", sight: 25 } },
      ]);
      expect(story.told("conditionsChange")).toMatchObject([{ values: { name: "@conditions.night" } }]);
    },
    "lifts the old weather whole"(run) {
      const story = run([weather(CLEAR_DAY)], { conditions: WEATHERS.rain });
      expect(story.battle.conditions).toEqual({ name: "", sight: null, rules: [] });
      expect(beyondSight(story.battle, story.figure("ann"), story.figure("bob"))).toBeUndefined();
      expect(story.told("conditionsChange")).toMatchObject([{ values: { name: "@conditions.clear" } }]);
    },
    "does not call a nameless mist a clear day"(run) {
      const story = run([weather({ name: "", sight: 10, rules: [] })]);
      expect(story.told("conditionsChange")).toMatchObject([{ values: { name: "@conditions.unnamed" } }]);
      expect(beyondSight(story.battle, story.figure("ann"), story.figure("bob")).values.name).toBe(
        "@conditions.unnamed",
      );
    },
    "is no news if the weather is like that already"(run) {
      expect(run([weather(WEATHERS.fog)], { conditions: WEATHERS.fog }).told("conditionsChange")).toEqual([]);
    },
  },

  terrain: {
    ...Object.fromEntries(
      ["normal", "impassable"].map((ground) => [
        `makes an area's ground ${ground}, and leaves the rest`,
        (run) => {
          const story = run([terrain("wood", ground)], PIECES);
          expect(story.battle.table).toMatchObject({ ...PIECES, areas: [FIELD, { ...WOOD, ground }] });
          expect([story.told("terrainChanges").length, story.told("givesWay")]).toEqual([1, []]);
        },
      ]),
    ),
    "makes an area's ground difficult"(run) {
      expect(run([terrain("field", "difficult")], PIECES).battle.table.areas[0].ground).toBe("difficult");
    },
    ...Object.fromEntries(
      ["window", "doorway", "screen", "cliff"].map((kind) => [
        `makes a wall a ${kind} of the same height`,
        (run) =>
          expect(run([terrain("gate", kind)], PIECES).battle.table.walls).toEqual([{ ...GATE, kind }, FENCE]),
      ]),
    ),
    "makes a wall low enough to cross, and a fence too tall to see over"(run) {
      expect(run([terrain("gate", "low"), terrain("fence", "tall")], PIECES).battle.table.walls).toEqual([
        { ...GATE, kind: "low", height: 2 },
        { ...FENCE, kind: "tall", height: 8 },
      ]);
    },
    "removes an area or a wall"(run) {
      const story = run([terrain("field", "removed"), terrain("fence", "removed")], PIECES);
      expect(story.battle.table).toMatchObject({ areas: [WOOD], walls: [GATE] });
    },
    "is no news if the piece is missing, is like that already, or cannot become that"(run) {
      const effects = [
        terrain("gone", "removed"),
        terrain("fence", "low"),
        terrain("field", "tall"),
        terrain("gate", "difficult"),
      ];
      const story = run(effects, PIECES);
      expect(story.battle.table).toMatchObject(PIECES);
      expect(story.told("terrainChanges")).toEqual([]);
    },
    "moves a figure out of a flood by the shortest way"(run) {
      const story = run(flood, { areas: [MEADOW] });
      expect(story.figure("ann")).toMatchObject({ presence: "table", at: { x: 24, y: 50 } });
      expect(story.told("givesWay")).toMatchObject([{ figure: "ann" }]);
    },
    "moves a thing out too, and not onto a figure"(run) {
      const loot = (id, state) =>
        thingSchema.parse({ id, name: id, kind: "loot", at: { x: 22, y: 50 }, base: 2, state });
      const story = run(flood, {
        areas: [MEADOW],
        things: [loot("gold", "table"), loot("ash", "destroyed")],
      });
      const [{ at }, ash] = story.battle.things;
      expect([at.x >= 24, Math.hypot(at.x - 24, at.y - 50) >= 2, ash.at.x]).toEqual([true, true, 22]);
    },
    "moves nobody onto a friend"(run) {
      const { at } = run(flood, { areas: [MEADOW], al: [24, 50] }).figure("ann");
      expect([at.x >= 24, Math.hypot(at.x - 24, at.y - 50) >= 2]).toEqual([true, true]);
    },
    "moves nobody into contact with an enemy"(run) {
      const { at } = run(flood, { areas: [MEADOW], bob: [26, 50] }).figure("ann");
      expect([at.x >= 24, Math.hypot(at.x - 26, at.y - 50) > 2.05]).toEqual([true, true]);
    },
    "moves nobody through a wall while there is another way out"(run) {
      const story = run(flood, { areas: [MEADOW], walls: [wall([23, 0], [23, 200])] });
      expect(story.figure("ann").at.x).toBeLessThan(23);
      expect(Math.abs(story.figure("ann").at.y - 50)).toBeGreaterThanOrEqual(21);
    },
    "moves a figure out of a closed room that is flooded"(run) {
      const walls = MEADOW.outline.map(({ x, y }, index, all) =>
        wall([x, y], [all.at(index - 1).x, all.at(index - 1).y]),
      );
      expect(run(flood, { areas: [MEADOW], walls }).figure("ann").at).toEqual({ x: 24, y: 50 });
    },
    "leaves a figure in a closing door on the side where most of it was"(run) {
      const door = wall([20.2, 40], [20.2, 60], { id: "door", kind: "doorway" });
      const { at } = run([terrain("door", "tall")], { walls: [door] }).figure("ann");
      expect([at.x <= 19.2, Math.hypot(at.x - 20, at.y - 50) < 1.01]).toEqual([true, true]);
    },
    "does not betray a hidden figure that it moves"(run) {
      expect(hearers(run(flood, { areas: [MEADOW], hidden: true }), "givesWay")).toEqual(["red"]);
    },
    "leaves a figure that the GM had already set down in bad ground"(run) {
      const story = run([terrain("field", "removed")], {
        areas: [{ ...MEADOW, ground: "impassable" }, FIELD],
      });
      expect(story.figure("ann").at).toEqual({ x: 20, y: 50 });
    },
  },

  end: {
    "gives the battle to the side that it names, whatever the points"(run) {
      const story = run([{ kind: "end", winner: "red" }], { places, sides: { blue: { aims: [HOLD] } } });
      expect(story.battle).toMatchObject({ stage: "over", result: { winners: ["red"], reason: "event" } });
    },
    "with no winner named is decided on points"(run) {
      const story = run([{ kind: "end", winner: null }], { places, sides: { blue: { aims: [HOLD] } } });
      expect(story.battle.result).toMatchObject({ winners: ["blue"], points: { red: 0, blue: 3 } });
    },
    "is a draw if the points are level, and nothing happens after it"(run) {
      const story = run([{ kind: "end", winner: null }, weather(WEATHERS.night)]);
      expect([story.battle.result.winners, story.battle.conditions.sight]).toEqual([[], null]);
    },
    "does nothing for a winner that is missing"(run) {
      expect(run([{ kind: "end", winner: "gone" }]).battle.stage).toBe("playing");
    },
  },
};
