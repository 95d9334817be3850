import { describe, expect, test } from "vitest";
import { heroic } from "../../../src/games/heroic/rules/ruleset.ts";
import { act, area, notesOf, rollsOf, wall } from "../game.ts";
import {
  fence,
  forecastOf,
  hero,
  isLost,
  man,
  offered,
  question,
  reserve,
  rider,
  skirmish,
} from "./skirmish.ts";

const bowman = (profile) => man({ weapons: ["longbow"], ...profile });
const shoot = act("shoot", "ann", "bob");

/** Ann aims east at Bob. A second archer keeps the phase open. */
function range({ ann = bowman(), x = 30, bob = man(), red = {}, blue = {}, ...options } = {}) {
  const squads = {
    red: { ann: [ann, x, 50], ...red, spare: [bowman(), 160, 190] },
    blue: { bob: [bob, 60, 50], ...blue, far: reserve() },
  };
  return skirmish("shoot", squads, options);
}

describe("who may shoot", () => {
  test("H16: once a phase, at a target in sight and in range", () => {
    const game = range();
    game.send(shoot, [3]);
    expect(game.attempt(shoot).code).toBe("noShotsLeft");
    expect(range({ walls: [wall([45, 40], [45, 60])] }).attempt(shoot).code).toBe("doesNotSee");
    expect(range({ x: 1.4 }).attempt(shoot).code).toBe("outOfReach");
    expect(rollsOf(range({ x: 1.5 }).send(shoot, [3]))).toHaveLength(1);
  });

  test("H16: a hero shares its shots among targets", () => {
    const game = range({ ann: hero({ weapons: ["longbow"], shots: 2 }), blue: { ben: [man(), 60, 60] } });
    game.send(shoot, [4, 4]);
    game.send(act("shoot", "ann", "ben"), [4, 4]);
    expect([isLost(game, "bob"), isLost(game, "ben")]).toEqual([true, true]);
  });

  test("H16: a volley stops when its target falls, and the rest keep their shots", () => {
    const game = range({ red: { amy: [bowman(), 30, 55], ada: [bowman(), 30, 45] } });
    game.send(act("shoot", ["ann", "amy", "ada"], "bob"), [1, 4, 4]);
    expect(["ann", "amy", "ada"].map((id) => game.figure(id).condition.shotsFired)).toEqual([1, 1, 0]);
  });

  test.each([
    ["bow", 7, undefined],
    ["bow", 7.1, "movedTooFarToShoot"],
    ["crossbow", 0.1, "movedTooFarToShoot"],
  ])("a %s after a move of %d cm", (weapon, moved, code) => {
    expect(
      range({ ann: man({ weapons: [weapon] }), conditions: { ann: { moved } } }).attempt(shoot, [1]).code,
    ).toBe(code);
  });

  test("H13, H18: neither the prone nor the engaged shoot", () => {
    expect(range({ conditions: { ann: { prone: true } } }).attempt(shoot).code).toBe("lyingProne");
    expect(range({ blue: { ben: [man(), 30, 52.5] } }).attempt(shoot).code).toBe("engagedInFight");
  });
});

describe("things in the way", () => {
  test.each(["loophole", "window"])("the forecast names each, nearest first: a figure and a %s", (kind) => {
    const walls = [wall([58.7, 49], [58.7, 51], { kind })];
    const game = range({ walls, blue: { ben: [man({}, { height: 1.5 }), 50, 50] } });
    const use = { figure: game.figure("ann"), target: game.figure("bob"), option: "longbow" };
    expect(
      heroic.figureActions.find(({ id }) => id === "shoot").forecast(game.battle, use).facts,
    ).toContainEqual({
      key: "heroic.fact.inTheWay",
      values: { count: 2, what: [{ figure: "ben" }, { key: `palette.${kind}` }] },
    });
  });

  test("H17: a touching friend is no hindrance unless its base is larger", () => {
    expect(
      forecastOf(range({ red: { amy: [man(), 32.5, 50] } }), "shoot", "ann", "bob", "longbow").hitsTarget,
    ).toBeCloseTo(1 / 2);
    expect(range({ red: { amy: [man({}, { base: 4 }), 33.25, 50] } }).attempt(shoot).code).toBe(
      "scruplesOverFriend",
    );
  });

  test("H17: nor is one whose base is smaller", () => {
    const game = range({ red: { amy: [man({}, { base: 2 }), 32.25, 50] } });
    expect(forecastOf(game, "shoot", "ann", "bob", "longbow").hitsTarget).toBeCloseTo(1 / 2);
  });

  test("H18: a shot hits on the shooter's own Shoot value", () => {
    expect(
      forecastOf(range({ ann: bowman({ shoot: 3 }) }), "shoot", "ann", "bob", "longbow").hitsTarget,
    ).toBeCloseTo(4 / 6);
  });

  test("H18: each is passed on 4+, nearest first, or takes the hit", () => {
    const game = range({ walls: [fence()], blue: { ben: [man(), 55, 50] } });
    expect(forecastOf(game, "shoot", "ann", "bob", "longbow").slays).toBeCloseTo(1 / 16, 10);
    game.send(shoot, [4, 4, 3, 4]);
    expect([isLost(game, "ben"), isLost(game, "bob")]).toEqual([true, false]);
  });

  test("H18: cover that the shooter touches is ignored", () => {
    const cover = { walls: [fence()], areas: [area(40, 40, 49, 60, { cover: "light" })] };
    expect(rollsOf(range(cover).send(shoot, [4, 4, 4, 1]), "inTheWay")).toHaveLength(2);
    expect(rollsOf(range({ ...cover, x: 48.75 }).send(shoot, [4, 1]), "inTheWay")).toHaveLength(0);
  });

  test("H18: a rider is hit on 4 to 6, and its mount then bolts", () => {
    const game = range({ bob: rider() });
    game.send(shoot, [4, 4, 4]);
    expect([game.figure("bob").presence, game.figure("bob-mount").presence]).toEqual(["casualty", "gone"]);
  });

  test.each([
    [[1, 3], ["lyingProne"]],
    [[2], ["dazed"]],
    [[5], ["dazed"]],
    [[6], []],
  ])("H18, H29: the mount is hit on 1 to 3, and its thrown rider rolls %j", (dice, markers) => {
    const game = range({ bob: rider() });
    game.send(shoot, [4, 3, 4, ...dice]);
    expect([isLost(game, "bob-mount"), game.figure("bob").base, game.markers("bob")]).toEqual([
      true,
      2.5,
      markers,
    ]);
  });

  test("H29: a hard fall is a Strength 3 hit, and a dazed rider does no more that turn", () => {
    const thrown = range({ bob: rider({ defence: 4 }) }).send(shoot, [4, 3, 4, 1, 4]);
    expect(rollsOf(thrown, "toWound").at(-1)).toMatchObject({ target: "bob", needs: 5 });
    expect(range({ conditions: { ann: { dazed: true } } }).attempt(shoot).code).toBe("dazed");
  });

  test("H19: the scrupulous never shoot into a fight or through a friend", () => {
    expect(range({ red: { amy: [man(), 60, 52.5] } }).attempt(shoot).code).toBe("scruplesOverFight");
    expect(range({ red: { amy: [man(), 45, 50] } }).attempt(shoot).code).toBe("scruplesOverFriend");
  });

  test.each([
    [3, "amy"],
    [4, "bob"],
  ])("H19: the ruthless shoot into a fight, and a %i hits %s", (die, victim) => {
    const game = range({ ann: bowman({ ruthless: true }), red: { amy: [man(), 57.5, 50] } });
    game.send(shoot, [4, die, 4]);
    expect(["amy", "bob"].filter((id) => isLost(game, id))).toEqual([victim]);
  });
});

describe("wounds", () => {
  test("H20: 6/4 is a 6 and then a 4; beyond the chart no die is rolled", () => {
    const game = range({ bob: man({ defence: 8 }) });
    game.send(shoot, [4, 6, 4]);
    expect(isLost(game, "bob")).toBe(true);
    const weak = range({ ann: man({ weapons: ["bow"] }), bob: man({ defence: 10 }) });
    expect(notesOf(weak.send(shoot, [4]))).toContain("tooTough");
  });

  test("H21: a hero may try Fate again while points last", () => {
    const game = range({ bob: hero({ fate: 3 }) });
    game.send(shoot, [4, 4]);
    expect(question(game).figure).toBe("bob");
    game.answer("fate", [3]);
    game.answer("fate", [4]);
    expect(game.markers("bob")).toEqual(["fate 1"]);
  });

  test("H21: a hero may keep its Fate and take the wound", () => {
    const game = range({ bob: hero({ fate: 1, wounds: 2 }) });
    game.send(shoot, [4, 4]);
    game.answer("suffer");
    expect(game.markers("bob")).toEqual(["woundsLost 1", "fate 1"]);
  });

  test("H25: Might is offered only when it could change the roll", () => {
    const ann = hero({ weapons: ["longbow"], might: 1 });
    const hopeless = range({ ann });
    hopeless.send(shoot, [2]);
    expect(question(hopeless)).toBeUndefined();
    const close = range({ ann });
    close.send(shoot, [3]);
    expect(offered(close)).toEqual(["might1", "keep"]);
    close.answer("might1", [4]);
    expect([isLost(close, "bob"), close.markers("ann")]).toEqual([true, []]);
  });
});
