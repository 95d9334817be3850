import { describe, expect, test } from "vitest";
import { bladeModifiers } from "../../src/games/colonial/rules/melee/exchange.ts";
import { lancePassOn } from "../../src/games/colonial/rules/melee/lance.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { fire } from "../../src/games/colonial/rules/shooting/actions.ts";
import { coverOf } from "../../src/games/colonial/rules/shooting/sight.ts";
import { cast } from "../../src/games/heroic/rules/magic/cast.ts";
import { sectionsOf } from "../../src/games/heroic/rules/movement/barriers.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { isOnTable } from "../../src/rules/battle/figure.ts";
import { membersOf } from "../../src/rules/battle/forces.ts";
import { judgeUse } from "../../src/rules/commands/act.ts";
import { inContact } from "../../src/rules/geometry/base.ts";
import { elevationAt } from "../../src/rules/geometry/elevation.ts";
import { barriersCrossed } from "../../src/rules/geometry/ground.ts";
import { terrainBetween } from "../../src/rules/geometry/sight.ts";
import { Field } from "./colonial/field.ts";
import { act, area, battleOf, Game, move, notesOf, point, rollsOf, table, wall } from "./game.ts";
import { field, objections, plan } from "./heroic/moving.ts";
import { fence, fightAll, hero, houseRules, man, reserve, rider, skirmish } from "./heroic/skirmish.ts";

const ROOF = area(50, 40, 70, 60, { height: 8, look: "rampart" });
const HILL = area(40, 20, 70, 80, { height: 6, slope: 8, look: "hill" });
const LADDER = area(48, 48, 52, 52, { ladder: true, look: "ladder" });
const STAIRS = area(38, 42, 51, 47, { height: 8, rises: 270, look: "stairs" });

describe("the ground", () => {
  test.each([
    [[HILL], [39, 50], 0],
    [[HILL], [44, 50], 3],
    [[HILL], [55, 50], 6],
    [[HILL, ROOF], [55, 50], 8],
    [[STAIRS], [43.75, 44], 4],
    [[STAIRS], [50, 44], 8],
  ])("has one height at each point: case %#", (areas, at, height) => {
    expect(elevationAt(table({ areas }), point(at))).toBeCloseTo(height, 6);
  });

  test("has no edge where stairs meet a roof", () => {
    const crossed = (y) =>
      barriersCrossed(table({ areas: [ROOF, STAIRS] }), [point([36, y]), point([60, y])]);
    expect([crossed(44.5).length, crossed(55)[0].wall.height]).toEqual([0, 8]);
  });
});

describe("colonial sight", () => {
  const shot = (ann, bob, options, others = {}) => {
    const game = new Field(
      { red: { ann: ["private", ...ann], ...others }, blue: { bob: ["warrior", ...bob] } },
      options,
    );
    return {
      game,
      refusal: judgeUse(game.battle, fire, { figure: game.figure("ann"), target: game.figure("bob") })
        .refusal,
    };
  };

  test("a hill blocks the line, and is named", () => {
    const { refusal } = shot([30, 50], [80, 50], { areas: [HILL] });
    expect(refusal.values.because).toEqual({
      key: "sight.blockedByGround",
      values: { what: { key: "look.hill" }, height: 6 },
    });
  });

  test("a man on a roof fires over heads that would stop him on the ground", () => {
    const friend = { al: ["private", 40, 50] };
    expect(shot([51.3, 50], [20, 50], {}, friend).refusal.code).toBe("lineBlockedBy");
    expect(shot([51.3, 50], [20, 50], { areas: [ROOF] }, friend).refusal).toBeUndefined();
  });

  test("a low wall is cover from the ground, and none from above", () => {
    const walls = [wall([43, 20], [43, 80], { kind: "low", height: 2 })];
    const cover = (areas) => {
      const { game } = shot([51.3, 50], [40.5, 50], { walls, areas });
      return coverOf(game.battle, game.figure("ann"), game.figure("bob"));
    };
    expect([cover([]), cover([ROOF])]).toEqual(["heavy", "none"]);
  });

  test("bases that touch at the foot and the top of a wall are in contact only by a ladder", () => {
    const touch = (areas) =>
      inContact(
        table({ areas }),
        { at: point([48.75, 50]), base: 2.5 },
        { at: point([51.25, 50]), base: 2.5 },
      );
    expect([touch([ROOF]), touch([ROOF, LADDER])]).toEqual([false, true]);
  });

  test("a ladder takes a whole move, and a sheer side cannot be passed", () => {
    const climb = (areas) => shot([48.7, 50], [150, 50], { areas }).game.refusal(move("ann", [[51.3, 50]]));
    expect([climb([ROOF]), climb([ROOF, LADDER])]).toEqual(["edgeInTheWay", undefined]);
  });

  test("in veldt, the rise hides the lancers from the infantry", () => {
    const battle = GAMES.openScenario("veldt");
    const [watcher] = membersOf(battle, "infantry");
    const blockers = membersOf(battle, "lancers")
      .filter(isOnTable)
      .map(
        (lancer) =>
          terrainBetween(battle.table, watcher, lancer, (each) => colonial.heightOf(battle, each))?.area.id,
      );
    expect(blockers).toContain("rise");
    expect(blockers).not.toContain(undefined);
  });

  test("a spear from the saddle strikes in passing, at −2", () => {
    const game = new Field({
      red: { ann: ["basutoRider", 56, 50], boss: ["induna", 50, 40] },
      blue: { bob: ["private", 60, 54] },
    });
    expect(lancePassOn(game.battle, game.figure("ann"), [point([56, 50]), point([66, 50])]).enemy.id).toBe(
      "bob",
    );
    expect(bladeModifiers(game.battle, game.figure("ann"))).toEqual([{ reason: "kindOfWeapon", value: -2 }]);
  });
});

describe("heroic heights", () => {
  test("H9: a ladder costs its height and no die, and a rider cannot use it", () => {
    const game = field([man(), 48, 50], {}, { areas: [ROOF, LADDER] });
    expect(plan(game, [53, 50])).toMatchObject({ used: 13, objections: [] });
    expect(rollsOf(game.send(move("ann", [[53, 50]])))).toEqual([]);
    expect(
      objections(field([rider(), 47, 50], {}, { areas: [{ ...ROOF, height: 12 }, LADDER] }), [54, 50]),
    ).toEqual(["barrierTooBig"]);
  });

  test("H12: a figure jumps down, and takes a hit for each 2 cm", () => {
    const game = field([man(), 53, 55], {}, { areas: [ROOF] });
    expect(rollsOf(game.send(move("ann", [[45, 55]]), [1, 1, 1, 1]), "toWound")).toHaveLength(4);
    expect([
      game.figure("ann").condition.prone,
      elevationAt(game.battle.table, game.figure("ann").at),
    ]).toEqual([true, 0]);
  });

  test("H12: a loser with nowhere to go is driven over the edge", () => {
    const ledge = area(50, 48.6, 70, 51.4, { height: 8 });
    const game = skirmish(
      "fight",
      {
        red: { ann: [man(), 53.81, 50], rest: reserve(10) },
        blue: { bob: [man(), 51.3, 50], far: reserve() },
      },
      { areas: [ledge] },
    );
    expect(notesOf(game.send(fightAll, [6, 1, 1, 1, 1, 1]))).toEqual(
      expect.arrayContaining(["drivenOver", "fallsFromFace"]),
    );
    expect(game.figure("bob").at.x).toBeLessThan(50);
  });

  test("H11: a ladder is defended by whoever blocks it, whatever its standing order", () => {
    const stormed = (defends) =>
      plan(
        field(
          [man(), 42, 50],
          { bob: [man(), 51.26, 50] },
          { areas: [ROOF, LADDER], conditions: { bob: { defends } } },
        ),
        [48.7, 50],
      ).contacts;
    expect([stormed(true), stormed(false)]).toEqual([["bob"], ["bob"]]);
    const game = field([man(), 48.74, 50], {}, { walls: [fence()] });
    game.send(act("yieldBarriers", "ann"));
    expect(sectionsOf(game.battle, game.figure("ann"))).toEqual([]);
  });

  test.each([
    [1, 1, []],
    [3, 0, ["jump"]],
    [1, 4, ["jump"]],
  ])("H9: an obstacle %i cm wide and %i high takes %j", (width, coverHeight, rolls) => {
    const game = field(
      [man(), 45, 50],
      {},
      { areas: [area(50, 30, 50 + width, 70, { ground: "impassable", obstacle: true, coverHeight })] },
    );
    expect(
      rollsOf(
        game.send(
          move("ann", [[56, 50]]),
          rolls.map(() => 6),
        ),
      ).map(({ reason }) => reason),
    ).toEqual(rolls);
  });

  test("H9: a ditch more than twice a man's height across cannot be jumped", () => {
    expect(
      objections(
        field(
          [man(), 48, 50],
          {},
          { areas: [area(50, 30, 57, 70, { ground: "impassable", obstacle: true, coverHeight: 0 })] },
        ),
        [59, 50],
      ),
    ).toEqual(["barrierTooBig"]);
  });
});

describe("the heroic rules as their source has them", () => {
  test("H6: a figure that began inside a zone may draw off and come back as near, but no nearer", () => {
    const game = field([man(), 46, 50], { bob: [man(), 50, 50] });
    game.send(move("ann", [[45.6, 50]]));
    expect(objections(game, [46.3, 50])).toEqual(["controlZone"]);
    expect(objections(game, [45.95, 50])).toEqual([]);
  });

  test("H3: strictly one at a time refuses a group", () => {
    const game = field([man(), 40, 50], {}, { tables: houseRules("movement", { strict: true }) });
    expect(
      game.attempt({
        type: "move",
        moves: [...move("ann", [[42, 50]]).moves, ...move("rest", [[12, 190]]).moves],
      }).code,
    ).toBe("oneByOne");
  });

  test("H4: with skipping off, a hero far from any enemy is asked", () => {
    const asked = (skipsPointless) => {
      const game = new Game(
        heroic,
        battleOf(
          heroic,
          { red: { ann: [hero({ might: 1 }), 10, 10] }, blue: { bob: [man(), 190, 190] } },
          { tables: houseRules("heroics", { skipsPointless }) },
        ),
      );
      game.send({ type: "begin" }, [6, 1]);
      return game.battle.pending !== null;
    };
    expect([asked(true), asked(false)]).toEqual([false, true]);
  });

  test("H14: a power may need no sight, and be cast in a fight", () => {
    const refusal = (terms) => {
      const tables = houseRules("powers", { hold: { ...heroic.tables.powers.hold, ...terms } });
      const game = field(
        [hero({ will: 1, powers: ["hold"] }), 40, 50],
        { foe: [man(), 37.5, 50], bob: [man(), 60, 50] },
        { tables, walls: [wall([50, 20], [50, 80])] },
      );
      return judgeUse(game.battle, cast, { figure: game.figure("ann"), target: game.figure("bob") }).refusal
        ?.code;
    };
    expect([refusal({}), refusal({ inFight: true }), refusal({ inFight: true, needsSight: false })]).toEqual([
      "engagedInFight",
      "doesNotSee",
      undefined,
    ]);
  });
});
