import { describe, expect, test } from "vitest";
import { readJournal } from "../../../src/formats/battles/journal.ts";
import { GAMES } from "../../../src/games/index.ts";
import { knownTo, linesKnownTo } from "../../../src/rules/battle/knowledge.ts";
import { answerTo } from "../../../src/rules/commands/command.ts";
import { editCommand } from "../../../src/rules/commands/edits.ts";
import { Arrival } from "../../../src/rules/scenario/arrival.ts";
import { eventSchema } from "../../../src/rules/scenario/scenario-event.ts";
import { thingSchema } from "../../../src/rules/things/thing.ts";
import { scoreOf } from "../../../src/rules/victory/aims.ts";
import { BOTH, storyOf } from "../both-games.ts";
import { area, table, wall } from "../game.ts";

const arrive = (edge = "north", squad = "help") => ({ kind: "arrive", squad, edge });
const inRound = (round, effects, more = {}) =>
  eventSchema.parse({ id: `e${round}`, name: "E", triggers: [{ kind: "round", round }], effects, ...more });
/** Walls that join these corners in turn. */
const walled = (corners, fields = {}) =>
  corners.slice(1).map((to, index) => wall(corners[index], to, fields));
/** Three walls that close a part of the north edge. */
const yard = (left, right, depth, fields) =>
  walled(
    [
      [left, 0],
      [left, depth],
      [right, depth],
      [right, 0],
    ],
    fields,
  );
const water = (left, top, right, bottom) => area(left, top, right, bottom, { ground: "impassable" });
const apart = (a, b) => Math.hypot(a.at.x - b.at.x, a.at.y - b.at.y) - (a.base + b.base) / 2;
const pairsOf = (list) => list.flatMap((a, index) => list.slice(index + 1).map((b) => [a, b]));

describe.each(BOTH)("in the $id game, reserves", ({ ruleset, man, chief, rider }) => {
  const troops = ruleset.troops(ruleset.tables);
  /** On a base of 2 cm, so that ranks are 3 cm apart and the first is 1.05 cm in. */
  const small = { ...troops[man], base: 2 };
  const men = (count, extra = {}) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [`h${n}`, [small, 5, 50, extra]]));

  /** Red's squad `help` is called to the north edge of a table of 100 by 80 as the battle begins. */
  function called(help, { walls = [], areas = [], size = [100, 80], red, blue, sides, ...options } = {}) {
    const [width, height] = size;
    const squads = {
      red: red ?? { ann: [small, 2, height - 2] },
      blue: blue ?? { bob: [small, width - 2, height - 2] },
      help: typeof help === "number" ? men(help) : help,
    };
    return storyOf(ruleset, squads, {
      table: table({ width, height, walls, areas }),
      events: [inRound(1, [arrive()])],
      sides: { help: { id: "red" }, ...sides },
      ...options,
    });
  }
  const spots = (story) => story.battle.pending?.question.options.map(({ at }) => at.x) ?? [];
  const pick = (story, along) => story.give(answerTo(story.battle.pending, String(along)));
  const help = (story, presence = "table") =>
    story.battle.figures.filter((figure) => figure.squad === "help" && figure.presence === presence);
  const stands = (story) =>
    help(story)
      .map(({ at }) => `${at.x} ${at.y}`)
      .sort();
  const heard = (story, side, note) =>
    story.journal.entries
      .flatMap(({ events }) => linesKnownTo(story.battle, [side], events))
      .filter((line) => line.note === note);
  const edit = (story, parts) => story.give(editCommand(story.battle, parts));
  const edgeOf = (story) => story.battle.squads.find(({ id }) => id === "help").arrivesBy;

  describe("before they are called", () => {
    test("are off the table and no loss, and a rewind puts them back", () => {
      const story = called(1, {
        events: [inRound(2, [{ kind: "message", side: null, text: "Hark" }, arrive()])],
        sides: { blue: { aims: [{ kind: "defeat", sides: [], points: 1 }] } },
      });
      expect([help(story, "reserve").length, scoreOf(story.battle, story.battle.sides[1])]).toEqual([1, 0]);
      story.toRound(2);
      expect(stands(story)).toEqual(["50 1.05"]);
      while (story.battle.round === 2) story.give({ type: "rewind" });
      expect([story.figure("h0").presence, edgeOf(story)]).toEqual(["reserve", undefined]);
    });

    test("are lost with their mounts when the GM takes them off", () => {
      const story = called({ kay: [rider, 5, 50] }, { events: [inRound(2, [arrive()])] });
      expect(help(story, "reserve")).toHaveLength(2);
      story.kill("kay");
      expect(help(story, "casualty")).toHaveLength(2);
    });
  });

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

    test("two hundred at once on a crowded table, none on another", () => {
      const grid = (name, top) =>
        Object.fromEntries(
          Array.from({ length: 100 }, (_, n) => [
            name + n,
            [small, 5 + 10 * (n % 20), top + 8 * Math.floor(n / 20)],
          ]),
        );
      const story = called(200, { size: [200, 160], red: grid("r", 3), blue: grid("b", 120) });
      story.goOn();
      expect(help(story)).toHaveLength(200);
      const standing = story.battle.figures.filter(({ presence }) => presence === "table");
      expect(pairsOf(standing).filter(([a, b]) => apart(a, b) < -1e-6)).toEqual([]);
    });
  });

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
