import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tablesWith } from "../rules/colonial/field.ts";
import { area, point, wall } from "../rules/game.ts";
import { houseRules, man, rider, skirmish } from "../rules/heroic/skirmish.ts";
import { archers, block, draw, IDS, LINE, patrol, placesOf } from "./forming.ts";

describe("a formation in play", () => {
  test("is one move that faces the enemy, and one undo takes it back", async () => {
    const game = patrol();
    const { figures } = game.battle;
    const { tip, letGo, session } = draw(game, "line", [48, 40], [48, 60]);
    expect(tip).toEqual([
      "6 of 6 will arrive.",
      "6 of 6 could fire at an enemy from there.",
      "After this move, none of them could still fire in this turn.",
    ]);
    expect(await letGo()).toMatchObject([{ type: "move" }]);
    expect(placesOf(game)).toEqual(LINE);
    expect(IDS.map((id) => game.figure(id).facing)).toEqual(Array(6).fill(270));
    await session.undo();
    expect(game.battle.figures).toEqual(figures);
  });

  test.each([
    ["twoRanks", [49, 49], [49, 51], 6],
    ["column", [34, 50], [52, 50], 1],
  ])("in the shape %s, friends block the fire of those behind them", (shape, from, to, count) => {
    expect(draw(patrol(), shape, from, to).tip.slice(0, 2)).toEqual([
      "6 of 6 will arrive.",
      `${count} of 6 could fire at an enemy from there.`,
    ]);
  });

  test("a hidden enemy turns nobody, and the shots are judged straight ahead", async () => {
    const seen = async (x) => {
      const game = patrol({}, ["warrior", x, 80, { hidden: true }]);
      const { tip, letGo } = draw(game, "line", [48, 40], [48, 60]);
      return [tip, await letGo()];
    };
    expect(await seen(20)).toEqual(await seen(80));
    expect((await seen(20))[0][1]).toBe("6 of 6 could fire straight ahead from there.");
  });

  test("those who cannot arrive go as far as the gait allows", async () => {
    const game = patrol();
    const starts = IDS.map((id) => game.figure(id).at);
    expect(draw(game, "line", [58, 42], [58, 58], { gait: "run" }).tip[0]).toBe("6 of 6 will arrive.");
    const { tip, letGo } = draw(game, "line", [70, 30], [70, 70]);
    expect(tip[0]).toBe("0 of 6 will arrive.");
    await letGo();
    for (const [index, { x, y }] of IDS.map((id) => game.figure(id).at).entries())
      expect(Math.hypot(x - starts[index].x, y - starts[index].y)).toBeCloseTo(12, 1);
  });

  test("the tip says who goes part of the way, and what a faster gait would gain", () => {
    expect(draw(patrol(), "line", [58, 42], [58, 58]).tip.slice(0, 3)).toEqual([
      "0 of 6 will arrive.",
      "6 will go part of the way.",
      "Run: 6 of 6 would arrive.",
    ]);
    expect(draw(patrol(), "line", [80, 42], [80, 58]).tip.join()).not.toContain("would arrive");
  });

  test("a place beside an enemy is no charge", async () => {
    const game = patrol({}, ["warrior", 50.4, 48]);
    await draw(game, "line", [48, 40], [48, 60]).letGo();
    expect(IDS.flatMap((id) => game.figure(id).condition.did)).toEqual([]);
    expect(placesOf(game).filter(([x]) => x === 48)).toHaveLength(5);
  });

  test("where moving takes an order, the player says who goes", async () => {
    const game = patrol({
      tables: tablesWith({ "orders.others": ["move"] }),
    });
    const { tip, letGo, session } = draw(game, "line", [48, 40], [48, 60]);
    expect(tip[0]).toBe("3 of 6 will arrive.");
    expect(await letGo()).toEqual([]);
    await session.pointer.confirmWho();
    expect(placesOf(game).filter(([x]) => x === 48)).toHaveLength(3);
  });

  test("a wheel keeps the shape, and the far flank stands still", async () => {
    const game = patrol();
    await draw(game, "wheel", [44, 53.5], [51, 46.5], { ids: ["a", "b", "c"] }).letGo();
    expect(["a", "b", "c"].map((id) => game.figure(id).at)).toEqual(
      [
        [44, 46.5],
        [47.5, 46.5],
        [51, 46.5],
      ].map(point),
    );
  });

  test("the pivot of a wheel turns with it, and keeps its move", async () => {
    const game = patrol();
    await draw(game, "wheel", [44, 53.5], [51, 46.5], { ids: ["a", "b", "c"] }).letGo();
    expect(game.figure("a")).toMatchObject({ facing: 270, condition: { stride: null } });
  });

  test("ranks that would block each other in a wheel keep their shape by changing places", async () => {
    const game = patrol();
    await draw(game, "wheelOnCentre", [42.25, 40], [52.25, 50]).letGo();
    const [[left, top]] = placesOf(game).sort();
    expect(placesOf(game).sort()).toEqual(
      [0, 3.5, 7].flatMap((x) => [
        [left + x, top],
        [left + x, top + 3.5],
      ]),
    );
    expect(Math.hypot(left - 38.75, top - 48.25)).toBeLessThanOrEqual(1.25);
  });

  test("a loophole goes to one who can shoot, and only he has a shot through it", async () => {
    const walls = [
      wall([50, 20], [50, 49]),
      wall([50, 49], [50, 51], { kind: "loophole" }),
      wall([50, 51], [50, 80]),
    ];
    const bow = man({ weapons: ["bow"] });
    const red = { a: [man(), 46, 53], b: [bow, 43, 50], c: [bow, 40, 56] };
    const game = skirmish("move", { red, blue: { foe: [man(), 85, 50] } }, { walls });
    const { tip, letGo } = draw(game, "loopholes", [48, 45], [48, 55], { ids: ["a", "b", "c"] });
    expect(tip).toEqual(["1 of 3 will arrive.", "1 of 3 could fire at an enemy from there."]);
    expect((await letGo())[0].moves).toMatchObject([{ figure: "b", facing: 270 }]);
  });

  test("in the heroic rules, with no enemy in range, only the head of a column has a shot ahead", () => {
    const game = skirmish("move", { red: block(man({ weapons: ["bow"] })), blue: { foe: [man(), 190, 50] } });
    expect(draw(game, "column", [33, 50], [51, 50]).tip[1]).toBe(
      "1 of 6 could fire straight ahead from there.",
    );
  });

  test("the nearest figures man the loopholes and windows, and the rest stay", async () => {
    const game = patrol({
      walls: [
        wall([50, 45], [50, 47], { kind: "loophole" }),
        wall([50, 47], [50, 53]),
        wall([50, 53], [50, 55], { kind: "window" }),
      ],
    });
    const { tip, letGo } = draw(game, "loopholes", [48, 42], [48, 58]);
    expect(tip[0]).toBe("2 of 6 will arrive.");
    expect((await letGo())[0].moves).toHaveLength(2);
    expect(placesOf(game, ["a", "c"])).toEqual([
      [48.72, 46],
      [48.72, 54],
    ]);
  });

  test.each([
    ["no wall is near", "wall", () => undefined, /no free place at a wall/],
    ["it is not their move", "line", (game) => game.endMove(), /move/],
  ])("if %s, nothing is sent and the reason is given", async (_, shape, prepare, reason) => {
    const game = patrol();
    prepare(game);
    const { tip, letGo, session } = draw(game, shape, [48, 40], [48, 60]);
    expect(tip[0]).toMatch(reason);
    expect(await letGo()).toEqual([]);
    expect(session.notices.current).toBeDefined();
  });

  test.each([
    ["bow", []],
    [
      "crossbow",
      ["After this move, none of them could still fire in this turn.", "6 of 6: Too far to shoot this round"],
    ],
  ])("in the heroic rules, a short move with a %s leaves what the weapon allows", (weapon, more) => {
    expect(draw(archers(weapon), "twoRanks", [46, 49], [46, 51]).tip).toEqual([
      "6 of 6 will arrive.",
      "6 of 6 could fire at an enemy from there.",
      ...more,
    ]);
  });

  test("where figures move strictly one by one, each move is a command", async () => {
    const game = archers("bow", { tables: houseRules("movement", { strict: true }) });
    expect(await draw(game, "line", [48, 40], [48, 60]).letGo()).toHaveLength(6);
    expect(placesOf(game)).toEqual(LINE);
  });

  test("whatever the stroke, the referee makes every move as it was drawn, for riders too", () => {
    const spot = fc.tuple(fc.integer({ min: 30, max: 60 }), fc.integer({ min: 35, max: 65 }));
    const shapes = fc.constantFrom("line", "twoRanks", "column", "ring", "wall", "wheel", "wheelOnCentre");
    const property = fc.asyncProperty(shapes, spot, spot, async (shape, from, to) => {
      const game = skirmish(
        "move",
        { red: { ...block(man()), g: [rider(), 42, 59] }, blue: { foe: [man(), 54, 58] } },
        { walls: [wall([50, 40], [50, 48])], areas: [area(33, 40, 37, 50, { ground: "difficult" })] },
      );
      const [command] = await draw(game, shape, from, to, { ids: [...IDS, "g"] }).letGo();
      for (const { figure, through } of command?.moves ?? [])
        expect(game.figure(figure).at).toEqual(through.at(-1));
      expect(game.battle.figures.filter(({ condition }) => condition.charged)).toEqual([]);
    });
    return fc.assert(property, { seed: 26, numRuns: 40 });
  });
});

describe("a formation that cannot be completed", () => {
  /** A block that faces east, with its front rank at x = 44 and its middle at y = 100. */
  function host(ranks, files) {
    const men = Array.from({ length: ranks * files }, (_, index) => [
      `m${index}`,
      [man(), 44 - 3 * Math.floor(index / files), 100 + 3 * ((index % files) - (files - 1) / 2)],
    ]);
    const game = skirmish("move", { red: Object.fromEntries(men), blue: { foe: [man(), 190, 100] } });
    return { game, ids: men.map(([id]) => id) };
  }

  // A move of 14 cm reaches the places up to 13.4 cm beyond each flank, which are 3 cm apart, or 2.04 in two ranks.
  test.each([
    ["line", 4, 15, 22],
    ["twoRanks", 5, 10, 26],
    ["twoRanks", 6, 20, 42],
  ])(
    "%s from %i ranks of %i fills nine in ten of the %i places within reach",
    async (shape, ranks, files, inReach) => {
      const { game, ids } = host(ranks, files);
      await draw(game, shape, [48, 95], [48, 105], { ids }).letGo();
      const arrived = placesOf(game, ids).filter(([x]) => x === 48 || x === 46.5);
      expect(arrived.length).toBeGreaterThanOrEqual(0.9 * inReach);
    },
  );

  test("those behind a long wall set off round its nearer end", async () => {
    const game = patrol({ walls: [wall([47, 30], [47, 120])] });
    const starts = IDS.map((id) => game.figure(id).at.y);
    await draw(game, "line", [52, 42], [52, 58]).letGo();
    for (const [index, id] of IDS.entries()) expect(starts[index] - game.figure(id).at.y).toBeGreaterThan(8);
  });

  test("those in a closed room make for its door, and not for the wall that is nearest their place", async () => {
    const walls = [
      wall([47, 40], [47, 70]),
      wall([47, 70], [30, 70]),
      wall([30, 70], [30, 65], { door: "shut" }),
      wall([30, 65], [30, 55]),
      wall([30, 55], [36, 55]),
      wall([36, 55], [36, 40]),
      wall([36, 40], [47, 40]),
    ];
    const game = patrol({ walls });
    const toDoor = (id) => Math.hypot(game.figure(id).at.x - 30, game.figure(id).at.y - 67.5);
    const before = IDS.map(toDoor);
    await draw(game, "line", [52, 42], [52, 58]).letGo();
    const gains = IDS.map((id, index) => before[index] - toDoor(id));
    expect(Math.min(...gains)).toBeGreaterThanOrEqual(0);
    // The last man of each rank has nobody between him and the door.
    expect(Math.min(gains[2], gains[5])).toBeGreaterThan(5);
  });
});

test.each(["line", "wall"])("a player's tip for a %s is the same wherever a hidden enemy stands", (shape) => {
  const sender = { id: "ann", gm: false, squads: ["red"] };
  const walls = shape === "wall" ? [wall([52, 46], [52, 54], { kind: "low", height: 1.5 })] : [];
  const tipWith = (x, y) => {
    const blue = { foe: [man(), 80, 50], spy: [man(), x, y, { hidden: true }] };
    const game = skirmish("move", { red: block(man({ weapons: ["bow"] })), blue }, { walls });
    return draw(game, shape, [50, 40], [50, 60], { sender }).tip;
  };
  expect([tipWith(50.5, 48), tipWith(56, 52), tipWith(77, 50)]).toEqual(Array(3).fill(tipWith(150, 150)));
});
