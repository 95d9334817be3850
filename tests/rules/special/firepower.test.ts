import { describe, expect, test } from "vitest";
import { chanceOf } from "../../../src/rules/dice/odds.ts";
import { caughtIn } from "../../../src/rules/special/firepower.ts";
import { area, wall } from "../game.ts";
import { COLONIAL, figureIn, GAMES, HEROIC, isDead, notes, played, rule, scene, shooting } from "./scenes.ts";

const shots = (more, name = "Rapid") => rule({ kind: "shots", more }, { name });
const blast = (radius, name = "Shell") => rule({ kind: "blast", radius }, { name });
const fact = ({ forecast }, key) => forecast.facts.find((each) => each.key === `special.fact.${key}`)?.values;

describe.each(GAMES)("in the $id rules", (game) => {
  const pick = (colonial, heroic) => ({ colonial, heroic })[game.id];
  const [MISS, HIT, KILL, HARMLESS] = pick([0, 9, 0, 9], [1, 6, 6, 1]);
  const firing = (rules, setting = {}) => shooting(game, { ...setting, ann: { ...setting.ann, rules } });

  test("further shots stop when the target falls, and the card names their rule", () => {
    const { play } = played(firing([shots(3)]), [MISS, HIT, KILL]);
    expect(isDead("bob")(play)).toBe(true);
    expect(notes(play, "firesShots")).toMatchObject([
      { figure: "ann", values: { names: ["Rapid"], shots: 4 } },
    ]);
  });

  test("further shots add up to ten, and their forecast names them", () => {
    const ann = { arm: "bow" };
    expect(fact(firing([shots(1), shots(2, "Twin")], { ann }), "shots")).toEqual({
      names: ["Rapid", "Twin"],
      shots: 4,
    });
    expect(fact(firing([shots(9), shots(2, "Twin")], { ann }), "shots").shots).toBe(10);
    expect(firing([shots(2)]).odds[game.keys.hit]).toBeCloseTo(7 / 8, 9);
  });

  test("one plain shot says nothing of further shots or of a blast", () => {
    const shot = firing([], { blue: { cy: { at: [50, 53] } } });
    const { play } = played(shot, [HIT, KILL]);
    expect([
      fact(shot, "shots"),
      fact(shot, "blast"),
      ...notes(play, "firesShots"),
      ...notes(play, "blastCatches"),
    ]).toEqual([undefined, undefined]);
  });

  test("the odds of three shots at a rider are those of the referee's dice", () => {
    const { odds, endings } = firing([shots(2)], { bob: { mount: [] } });
    // A heroic rider may also die of the fall, which no forecast counts.
    const isShotDead = (play) => isDead("bob")(play) && game === COLONIAL;
    const hitsRider = pick(chanceOf(endings(), isShotDead), 1 - (11 / 12) ** 3);
    expect(odds[game.keys.kill]).toBeCloseTo(hitsRider, 9);
  });

  const CROWD = {
    blue: { cy: { at: [50, 54.5] }, di: { at: [54.6, 50] }, eve: { at: [52.2, 53.3], hidden: true } },
    red: { fay: { at: [50, 46], hidden: true } },
  };

  test("a blast strikes friends, foes and the hidden within the widest radius, and a miss nobody", () => {
    const shot = firing([blast(1, "Squib"), blast(2), blast(0, "Dud")], CROWD);
    const { play } = played(shot, [HIT, HARMLESS, KILL, KILL, KILL]);
    expect(["bob", "cy", "di", "eve", "fay"].filter((id) => isDead(id)(play))).toEqual(["cy", "eve", "fay"]);
    expect(notes(play, "blastCatches")[0].values).toEqual({
      name: "Shell",
      caught: ["fay", "cy", "eve"].map((figure) => ({ figure })),
    });
    expect(played(shot, [MISS]).rolled).toHaveLength(1);
  });

  test("the forecast of a blast counts only those that the shooter knows of", () => {
    const shot = firing([blast(2)], CROWD);
    expect(fact(shot, "blast")).toEqual({ name: "Shell", radius: 2, enemies: 1, friends: 1 });
    expect(shot.odds.hitsFriend).toBeCloseTo(1 / 2, 9);
    expect(fact(firing([blast(2)], { blue: CROWD.blue }), "blast")).toMatchObject({ enemies: 1, friends: 0 });
  });

  test("a blast that catches nobody else is not told", () => {
    expect(notes(played(firing([blast(2)]), [HIT, KILL]).play, "blastCatches")).toEqual([]);
  });

  test("a blast's one hit on a rider may fall on the mount", () => {
    const shot = firing([blast(2)], { blue: { cy: { at: [50, 55], mount: [] } } });
    const { play } = played(shot, pick([HIT, HARMLESS, 0], [HIT, HARMLESS, 1, KILL, 6]));
    expect(play.battle.figures.filter(({ presence }) => presence === "casualty")).toMatchObject([
      { kind: "mount" },
    ]);
  });

  const across = (fields) => ({ walls: [wall([40, 52], [60, 52], fields)] });
  const raised = (fields) => ({ areas: [area(40, 52, 60, 70, fields)] });
  test.each([
    ["a tall wall", across(), false],
    ["a low wall", across({ kind: "low", height: 2 }), true],
    [
      "a low wall and then a tall one",
      { walls: [...across({ kind: "low" }).walls, wall([40, 52.5], [60, 52.5])] },
      false,
    ],
    ["a cliff", across({ kind: "cliff", height: 8 }), false],
    ["a tower's side", raised({ height: 8 }), false],
    [
      "a ledge on high ground",
      { areas: [area(20, 20, 80, 80, { height: 2 }), area(40, 52, 60, 70, { height: 3 })] },
      true,
    ],
    ["a ledge", raised({ height: 2 }), true],
    ["a slope", raised({ height: 8, slope: 4 }), true],
  ])("whether a blast passes %s", (_what, terrain, passes) => {
    const battle = scene(game, "shoot", { blue: { cy: { at: [50, 54.5] } }, ...terrain });
    const caught = (id) => caughtIn(battle, { name: "", radius: 2 }, figureIn(battle, id)).length;
    expect([caught("bob"), caught("cy")]).toEqual([Number(passes), Number(passes)]);
  });
});

describe("in the colonial rules", () => {
  test("each shot takes a round of ammunition, and those not fired stay loaded", () => {
    const { play } = played(shooting(COLONIAL, { ann: { rules: [shots(3)] } }), [0, 9, 0]);
    expect(play.figure("ann").condition.fired).toEqual({ repeater: 2 });
  });

  test("no more shots are fired than are loaded", () => {
    const shot = shooting(COLONIAL, { ann: { rules: [shots(3)], profile: { weapons: ["rifle"] } } });
    expect([shot.odds.hit, played(shot, [0]).rolled.length]).toEqual([expect.closeTo(0.5, 9), 1]);
  });

  test("the odds of two shots at an elephant are those of the referee's dice", () => {
    const { elephant } = COLONIAL.ruleset.troops(COLONIAL.ruleset.tables);
    const { odds, endings } = shooting(COLONIAL, { ann: { rules: [shots(1)] }, bob: { troop: elephant } });
    expect(odds.killed).toBeCloseTo(
      chanceOf(endings(), (play) => notes(play, "killed").length > 0),
      9,
    );
  });
});

describe("in the heroic rules", () => {
  const friend = { red: { fay: { at: [50, 46] } } };

  test("a scrupulous side sets off no blast that would catch a friend, but ignores the hidden", () => {
    const objections = (setting) => shooting(HEROIC, { ann: { rules: [blast(2)] }, ...setting }).objections();
    expect(objections(friend)).toEqual(["scruplesOverBlast"]);
    expect(objections({ blue: { cy: { at: [50, 46], hidden: true } } })).toEqual([]);
  });

  test("the risk to a friend ends when the target falls", () => {
    // Fay is in the way, so a shot hits her in 1/4 and Bob in 1/4. It slays Bob in 1/12.
    const { odds } = shooting(HEROIC, { ann: { rules: [shots(1)] }, red: { fay: { at: [40, 50] } } });
    expect(odds.hitsFriend).toBeCloseTo(1 / 4 + (3 / 4 - 1 / 12) * (1 / 4), 9);
  });

  test("a shot that is stopped by a neighbour still catches the target in its blast", () => {
    const { odds, endings } = shooting(HEROIC, {
      ann: { rules: [blast(2)] },
      blue: { cy: { at: [46, 50] } },
    });
    expect([odds.slays, chanceOf(endings(), isDead("bob"))]).toEqual([
      expect.closeTo(1 / 6, 9),
      expect.closeTo(1 / 6, 9),
    ]);
  });

  test("two shots can slay a figure with two Wounds", () => {
    const { odds } = shooting(HEROIC, { ann: { rules: [shots(1)] }, bob: { profile: { wounds: 2 } } });
    expect([odds.wounds, odds.slays]).toEqual([expect.closeTo(11 / 36, 9), expect.closeTo(1 / 36, 9)]);
  });
});
