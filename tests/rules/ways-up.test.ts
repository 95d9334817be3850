import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { opponentsOf } from "../../src/games/colonial/rules/status.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { foesOf } from "../../src/games/heroic/rules/status.ts";
import { GAMES } from "../../src/games/index.ts";
import { submit } from "../../src/rules/commands/adjudicate.ts";
import { answerTo } from "../../src/rules/commands/command.ts";
import { elevationAt } from "../../src/rules/geometry/elevation.ts";
import { leaned } from "../../src/rules/geometry/leaning.ts";
import { TERROR } from "../../src/rules/special/shipped-rules.ts";
import { moveDrag } from "../../src/view/gestures/drop.ts";
import { BOTH, Story, storyOf } from "./both-games.ts";
import { act, area, GM, move, notesOf, point, rollsOf } from "./game.ts";
import { field, objections, plan } from "./heroic/moving.ts";
import { fence, man, oddsOf } from "./heroic/skirmish.ts";

const TOWER = area(50, 40, 70, 60, { height: 8, look: "rampart" });
const LADDER = area(47, 48, 51, 52, { ladder: true, look: "ladder" });
const CLIFF = fence({ kind: "cliff", height: 8 });

/** Each is crossed eastward at x = 50. */
const WAYS = {
  "a ladder": { areas: [TOWER, LADDER] },
  "a ladder on a drawn cliff": { areas: [TOWER, LADDER], walls: [CLIFF] },
  "a ladder on a tall wall": { areas: [LADDER], walls: [fence({ kind: "tall", height: 7 })] },
  "a climbable face": { areas: [{ ...TOWER, climbable: true }] },
  "a ledge": { areas: [{ ...TOWER, height: 2 }] },
  "a kerb": { areas: [{ ...TOWER, height: 1.2 }] },
  "a low wall": { walls: [fence()] },
};

function dragged(game, id, at) {
  const options = { ruleset: game.journal.ruleset, gait: undefined, mayShortenBy: 1.5 };
  return moveDrag(game.battle, [{ figure: id, through: [at] }], options);
}

const ids = (figures) => figures.map(({ id }) => id);
const keys = (phrases) => phrases.map(({ key }) => key);
const heightOf = (game, id) => elevationAt(game.battle.table, game.figure(id).at);

function patrol(ann, blue, terrain) {
  return storyOf(
    colonial,
    {
      red: { ann: ["private", ...ann], boss: ["lieutenant", 35, 45] },
      blue: { ...blue, far: ["induna", 190, 190] },
    },
    terrain,
  );
}

describe.each(Object.entries(WAYS))("whoever blocks %s", (_, terrain) => {
  const depth = fc.double({ min: 0.01, max: 2.45, noNaN: true });
  const runs = { seed: 26, numRuns: 25 };

  test("H11: is charged from the near side by a drag or a click, prone or not, with or without an order", () => {
    fc.assert(
      fc.property(depth, fc.boolean(), fc.boolean(), fc.boolean(), (back, prone, defends, byClick) => {
        const options = { ...terrain, conditions: { bob: { prone, defends } } };
        const game = field([man(), 42, 50], { bob: [man(), 51.25 + back, 50] }, options);
        game.send(
          byClick ? act("chargeIn", "ann", "bob") : dragged(game, "ann", game.figure("bob").at).command,
        );
        expect(ids(foesOf(game.battle, game.figure("ann")))).toEqual(["bob"]);
        expect(ids(foesOf(game.battle, game.figure("bob")))).toEqual(["ann"]);
      }),
      runs,
    );
  });

  test("C20: is charged from the near side by a drag", () => {
    fc.assert(
      fc.property(depth, (back) => {
        const game = patrol([43, 50], { bob: ["warrior", 51.25 + back, 50] }, terrain);
        game.give(dragged(game, "ann", game.figure("bob").at).command);
        expect(game.figure("ann").at.x).toBeCloseTo(48.75, 1);
        expect(ids(opponentsOf(game.battle, game.figure("bob")))).toEqual(["ann"]);
      }),
      runs,
    );
  });
});

describe("a way up", () => {
  test("H11: one who leaves room at the top is charged there, though it was unseen from below", () => {
    const game = field([man(), 48.7, 50], { bob: [man(), 54.5, 50] }, WAYS["a ladder"]);
    game.send(dragged(game, "ann", point([53.5, 50])).command);
    expect([heightOf(game, "ann"), ids(foesOf(game.battle, game.figure("ann")))]).toEqual([8, ["bob"]]);
  });

  test("a sheer side with no way up is not fought over", () => {
    const game = field([man(), 42, 50], { bob: [man(), 51.5, 50] }, { areas: [TOWER] });
    expect(plan(game, [48.74, 50]).contacts).toEqual([]);
  });

  test("H11: a figure may man a barrier that an enemy has backed away from, without charging", () => {
    const game = field([man(), 44, 50], { bob: [man(), 53.3, 50] }, WAYS["a low wall"]);
    game.send(move("ann", [[48.74, 50]]));
    expect(foesOf(game.battle, game.figure("ann"))).toEqual([]);
  });

  test("C20: a figure that stops short of a manned wall is in no melee", () => {
    const game = patrol([43, 50], { bob: ["warrior", 51.26, 50] }, WAYS["a low wall"]);
    game.give(move("ann", [[47, 50]]));
    expect(opponentsOf(game.battle, game.figure("ann"))).toEqual([]);
  });

  test("bases that touch on steep stairs are in contact", () => {
    const stairs = area(45, 47, 51, 53, { height: 8, rises: 270, look: "stairs" });
    const game = field([man(), 42, 50], { bob: [man(), 50, 50] }, { areas: [TOWER, stairs] });
    expect(plan(game, [47.49, 50])).toMatchObject({ contacts: ["bob"], objections: [] });
  });

  test("C20: the ladder is free once its defender has fallen", () => {
    const game = patrol([43, 50], { bob: ["warrior", 51.5, 50] }, WAYS["a ladder"]);
    game.give(dragged(game, "ann", game.figure("bob").at).command);
    game.kill("bob");
    game.toRound(2).give(move("ann", [[51.3, 50]]));
    expect(heightOf(game, "ann")).toBe(8);
  });

  test("H33: raiders storm the rampart of barricade from their starting positions", () => {
    const game = new Story(heroic, GAMES.openScenario("barricade"));
    const toHordesMove = (round) => {
      game.toRound(round);
      while (game.battle.pending || heroic.due(game.battle).sides[0] !== "horde") game.goOn();
    };
    const [first, second] = ["warband-1", "stalkers-2"];
    game.give({ type: "begin" });
    for (const round of [1, 2]) {
      toHordesMove(round);
      for (const [id, x] of [
        [first, 90.5],
        [second, 105],
      ])
        game.give(dragged(game, id, { x, y: round === 1 ? 68.5 : 55 }).command);
    }
    toHordesMove(3);
    for (const [id, target] of [
      [first, "crossbows-1"],
      [second, "crossbows-4"],
    ])
      game.give(dragged(game, id, game.figure(target).at).command);

    // Each raider wins its duel, wounds, and gets past the barrier.
    const dice = ({ reason, figure = "", count = 1 }) =>
      Array(count).fill(reason === "duel" && figure.startsWith("crossbows") ? 1 : 6);
    for (let steps = 0; game.battle.round === 3 && steps < 30; steps++) {
      const { pending } = game.battle;
      const next = () => act(heroic.turnActions.find((each) => each.suits(game.battle)).id);
      const command = pending ? answerTo(pending, pending.question.suggested) : next();
      submit(game.journal, { id: `storm-${steps}`, command, sender: GM }, dice);
    }
    expect([heightOf(game, first), heightOf(game, second)]).toEqual([6.5, 6.5]);
    expect(game.journal.entries.flatMap((entry) => rollsOf(entry, "barrier"))).toHaveLength(2);
  });
});

describe.each([11.4, 12, 14, 30])("H9: a ladder of %d cm, against a move of 14", (height) => {
  const areas = [{ ...TOWER, height }, LADDER];

  test.each([
    ["up", 48.74, 51.5, height],
    ["down", 51.26, 48.5, 0],
  ])("is climbed %s in a whole move", (_, from, to, level) => {
    const game = field([man(), from, 50], {}, { areas });
    game.send(dragged(game, "ann", point([to, 50])).command);
    expect(heightOf(game, "ann")).toBe(level);
    expect(game.figure("ann").condition.moved).toBeGreaterThan(13.5);
  });

  test("is refused from further off, with the reason", () => {
    expect(objections(field([man(), 45, 50], {}, { areas }), [51.3, 50])).toEqual(["ladderTakesMove"]);
  });

  test.each([53.9, 54.8, 55.7])("is not closed by the zone of an enemy at x = %d", (x) => {
    const game = field([man(), 48.74, 50], { bob: [man(), x, 50] }, { areas });
    game.send(dragged(game, "ann", point([x - 1, 50])).command);
    expect(ids(foesOf(game.battle, game.figure("ann")))).toEqual(["bob"]);
  });
});

describe.each([2.5, 4, 6])("H11, C20: a blocker on a base of %d cm", (base) => {
  const angles = Array.from({ length: 24 }, (_, index) => (index * Math.PI) / 12);
  const round = {
    ...TOWER,
    outline: angles.map((each) => point([60 + 10 * Math.cos(each), 50 + 10 * Math.sin(each)])),
  };
  const ladderFrom = (y) => area(47, y, 51, y + 4, { ladder: true, look: "ladder" });

  test.each([
    ["a round tower", [round, leaned({ width: 200, height: 200, walls: [], areas: [round] }, LADDER)]],
    ["two ladders side by side", [TOWER, ladderFrom(46), ladderFrom(50)]],
  ])("is charged from the foot of %s", (_, areas) => {
    const warrior = { ...colonial.troops(colonial.tables).warrior, base };
    for (const back of [0.35, 1.25, 2.4]) {
      const at = [50 + base / 2 + back, 50];
      for (const game of [
        field([man(), 42, 50], { bob: [man({}, { base }), ...at] }, { areas }),
        patrol([43, 50], { bob: [warrior, ...at] }, { areas }),
      ])
        expect(dragged(game, "ann", point(at)).moves).toMatchObject([{ contacts: ["bob"], objections: [] }]);
    }
  });
});

describe("tips and cards", () => {
  const forecast = (game, ...through) => heroic.movement.forecast(game.battle, plan(game, ...through));

  test("H9: a ladder is named with its cost, in the tip and on the card", () => {
    const game = field([man(), 48, 50], {}, WAYS["a ladder"]);
    expect(forecast(game, [53, 50]).facts).toEqual([{ key: "heroic.fact.ladder", values: { height: 8 } }]);
    expect(notesOf(game.send(move("ann", [[53, 50]])))).toEqual(["advances", "takesLadder"]);
  });

  test("H10, H12: a climb has the odds of a climb, and a drop is a jump down with no roll to cross", () => {
    const climb = oddsOf(forecast(field([man(), 48, 50], {}, WAYS["a climbable face"]), [53, 50]));
    expect(climb).toEqual({
      climbs: expect.closeTo(5 / 6),
      climbsOn: expect.closeTo(1 / 6),
      slips: expect.closeTo(1 / 6),
    });
    const game = field([man(), 53, 55], {}, { areas: [TOWER] });
    expect(forecast(game, [45, 55])).toMatchObject({ odds: [], facts: [{ values: { height: 8, hits: 4 } }] });
    expect(notesOf(game.send(move("ann", [[45, 55]]), [1, 1, 1, 1]))).toContain("jumpsDown");
  });

  test.each([
    ["a ladder", "ladder"],
    ["a ladder on a tall wall", "ladder"],
    ["a climbable face", "climb"],
    ["a low wall", "wall"],
  ])("C20: %s is called what it is, and uses the whole move", (way, kind) => {
    const game = patrol([48.7, 50], {}, WAYS[way]);
    const planTo = (x) =>
      colonial.movement.plan(game.battle, game.figure("ann"), [point([48.7, 50]), point([x, 50])]);
    const over = planTo(51.3);
    expect([over.objections, over.used]).toEqual([[], over.allowance]);
    expect(colonial.movement.forecast(game.battle, over).facts[0].values.what.key).toBe(
      `colonial.climb.${kind}`,
    );
    expect(planTo(55).objections[0].code).toBe(`${kind}TakesMove`);
    expect(notesOf(game.give(move("ann", [[51.3, 50]])))).toContain("climbsOver");
  });

  test("H35: a drag in a broken army gives the chance of its test first, alone or in a group, until it is taken", () => {
    const game = field([man(), 40, 50], {}, { turn: { broken: ["red"] } });
    // Courage 3 needs 7 on two dice: 21 throws in 36.
    const warning = {
      key: "heroic.fact.testToStay",
      values: { chance: { chance: expect.closeTo(21 / 36) } },
    };
    expect(forecast(game, [42, 50]).facts[0]).toMatchObject(warning);
    expect(heroic.movement.warnings(game.battle, plan(game, [42, 50]))[0]).toMatchObject(warning);
    game.send(move("ann", [[42, 50]]), [6, 6]);
    expect(forecast(game, [44, 50]).facts).toEqual([]);
  });

  test.each(BOTH)(
    "$id: a charge that needs a test gives its chance first, alone or in a group",
    ({ ruleset, man: type, chief }) => {
      const troop = ruleset.troops(ruleset.tables)[type];
      const feared = { ...troop, rules: [TERROR] };
      const game = storyOf(ruleset, {
        red: { ann: [type, 44, 50], boss: [chief, 35, 45] },
        blue: { bob: [feared, 50, 50], far: [chief, 190, 190] },
      }).toRound(1);
      const [charge] = dragged(game, "ann", point([49, 50])).moves;
      const { facts, odds } = ruleset.movement.forecast(game.battle, charge);
      const { chance } = odds.find(({ of }) => of === "dares");
      const warning = { key: `${ruleset.id}.fact.testFirst`, values: { chance: { chance } } };
      expect([facts[0], ruleset.movement.warnings(game.battle, charge)[0]]).toMatchObject([warning, warning]);
    },
  );

  test("C40: a rider's charge on foot warns of the enemy's panic test", () => {
    const game = storyOf(colonial, {
      red: { ann: ["lancer", 43, 50], boss: ["lieutenant", 35, 45] },
      blue: { bob: ["warrior", 50, 50], far: ["induna", 190, 190] },
    });
    const [charge] = dragged(game, "ann", point([49, 50])).moves;
    expect(keys(colonial.movement.warnings(game.battle, charge))[0]).toBe("colonial.fact.frightens");
  });
});
