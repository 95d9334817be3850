import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gap } from "../../../src/rules/geometry/base.ts";
import { fightsIn } from "../../../src/games/heroic/rules/melee/combats.ts";
import { act, area, notesOf, rollsOf, wall } from "../game.ts";
import { fence, fightAll, forecastOf, isLost, man, offered, reserve, rider, skirmish } from "./skirmish.ts";

/** Ann, on the west, touches Bob. Red's dice come first. */
function bout({ ann = man(), bob = man(), red = {}, blue = {}, ...options } = {}) {
  const [annX, bobX] = [50 - (ann.mount ?? ann).base / 2, 50 + (bob.mount ?? bob).base / 2];
  const squads = {
    red: { ann: [ann, annX, 50], ...red, rest: reserve(10) },
    blue: { bob: [bob, bobX, 50], ...blue, far: reserve() },
  };
  return skirmish("fight", squads, options);
}

const fights = (game) =>
  fightsIn(game.battle.turn.pairs)
    .map((fight) => fight.toSorted().join(" "))
    .sort();
const duelDice = (entry) => rollsOf(entry, "duel").map(({ faces }) => faces.length);
const winner = (entry) => entry.events.find(({ note }) => note === "winsDuel").values.winners[0].figure;

describe("tangles", () => {
  const chain = { red: { amy: [man(), 53.75, 50] }, blue: { ben: [man(), 56.25, 50] } };

  test("H23: a chain of four is two fights", () => {
    expect(fights(bout(chain))).toEqual(["amy ben", "ann bob"]);
  });

  test("H23: the side with the initiative may change a split, but leave nobody out", () => {
    const five = { red: { ...chain.red, ada: [man(), 58.75, 50] }, blue: chain.blue };
    const game = bout(five);
    expect(fights(game)).toEqual(["ada ben", "amy ann bob"]);
    expect(game.attempt(act("changeSplit", "ben")).code).toBe("otherSideActs");
    game.send(act("changeSplit", "amy", undefined, "face:ben"));
    expect(fights(game)).toEqual(["ada amy ben", "ann bob"]);
    expect(bout(chain).attempt(act("changeSplit", "amy")).code).toBe("unsuited");
  });

  test("H23: in any crush, each engaged figure is in exactly one fight, of one against one or many", () => {
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom("red", "blue", "gap"), { minLength: 16, maxLength: 16 }),
        (cells) => {
          const squads = { red: { rest: reserve(10) }, blue: { far: reserve() }, gap: {} };
          for (const [cell, side] of cells.entries())
            squads[side][`at${cell}`] = [man(), 50 + 2.5 * (cell % 4), 50 + 2.5 * Math.floor(cell / 4)];
          const game = skirmish("fight", { red: squads.red, blue: squads.blue });
          const split = fightsIn(game.battle.turn.pairs);
          const engaged = game.battle.figures
            .map(({ id }) => id)
            .filter((id) => game.markers(id).includes("engaged"));
          expect(split.flat().sort()).toEqual(engaged.sort());
          for (const [alone, ...many] of split.map((fight) => fight.map((id) => game.figure(id))))
            expect(many.every((foe) => foe.side !== alone.side && gap(alone, foe) < 0.01)).toBe(true);
        },
      ),
      { seed: 23 },
    );
  });

  test("H22: fights go one at a time, in the order that the side with the initiative picks", () => {
    const game = bout(chain);
    const blue = { id: "blue", gm: false, squads: ["blue"] };
    const pick = act(
      "pickFight",
      [],
      undefined,
      fightsIn(game.battle.turn.pairs).find((each) => each.includes("amy"))[0],
    );
    expect(game.attempt(pick, [], blue).code).toBe("notYourTurn");
    game.send(pick, [6, 1, 1]);
    expect(fights(game)).toEqual(["ann bob"]);
  });

  test("H22: the other side cannot start a fight by a click either", () => {
    expect(bout().attempt(act("fightFoe", "bob", "ann")).code).toBe("otherSideActs");
  });

  test("H22: resolving the rest fights them all, and parts foes that still touch", () => {
    const game = bout(chain);
    expect(duelDice(game.send(fightAll, [1, 6, 1, 6, 1, 1]))).toEqual([1, 1, 1, 1]);
    expect(["ann", "bob", "amy", "ben"].flatMap((id) => game.markers(id))).toEqual([]);
  });
});

describe("the duel", () => {
  test("H24: the best single die wins", () => {
    expect(winner(bout({ ann: man({ attacks: 2 }) }).send(fightAll, [4, 4, 5, 1]))).toBe("bob");
  });

  test("H24: a side has the highest Fight of its figures", () => {
    const game = bout({ ann: man({ fight: 2 }), red: { amy: [man({ fight: 4 }), 53.75, 50] } });
    expect(winner(game.send(fightAll, [4, 4, 4, 1, 1]))).not.toBe("bob");
  });

  test("H24: a tie goes to the higher Fight, and then to an even roll-off", () => {
    expect(winner(bout({ bob: man({ fight: 4 }) }).send(fightAll, [4, 4, 1]))).toBe("bob");
    expect(winner(bout().send(fightAll, [4, 4, 4, 1]))).toBe("ann");
    expect(winner(bout().send(fightAll, [4, 4, 3, 1]))).toBe("bob");
  });
});

describe("losers and strikes", () => {
  const corner = {
    walls: [wall([52.55, 40], [52.55, 60]), wall([50, 48.7], [53, 48.7]), wall([50, 51.3], [53, 51.3])],
  };

  test("H27: the loser backs away 2 cm, and the winner strikes once for each Attack", () => {
    const game = bout({ ann: man({ attacks: 2 }) });
    expect(rollsOf(game.send(fightAll, [6, 1, 1, 3, 3]), "toWound")).toHaveLength(2);
    expect(game.figure("bob").at).toEqual({ x: expect.closeTo(53.25), y: expect.closeTo(50) });
  });

  test("H27: a friend behind makes way", () => {
    const game = bout({ blue: { ben: [man(), 53.75, 50] } });
    game.send(fightAll, [6, 1, 1]);
    expect([game.figure("bob").at.x, game.figure("ben").at.x]).toEqual([
      expect.closeTo(53.25),
      expect.closeTo(55.75),
    ]);
  });

  test.each([
    ["trapped", corner],
    ["prone", { conditions: { bob: { prone: true } } }],
    ["trapped and prone", { ...corner, conditions: { bob: { prone: true } } }],
  ])("H27: each strike at a %s loser rolls twice", (_, options) => {
    const game = bout(options);
    expect(forecastOf(game, "fightFoe", "ann", "bob").slays).toBeCloseTo((1 / 2) * (3 / 4), 10);
    expect(rollsOf(game.send(fightAll, [6, 1, 1, 1]), "toWound")).toHaveLength(2);
  });

  test("H27: a prone winner stands up and does not strike", () => {
    const game = bout({ conditions: { ann: { prone: true } } });
    expect(rollsOf(game.send(fightAll, [6, 1]), "toWound")).toEqual([]);
    expect(game.markers("ann")).toEqual([]);
  });

  test("H15: a held winner does not strike", () => {
    const game = bout({ conditions: { ann: { spells: [{ effect: "hold", keptBy: null }] } } });
    expect(rollsOf(game.send(fightAll, [6, 1]), "toWound")).toEqual([]);
  });

  test("H27: the winner shares strikes among unlike losers, and is not asked about like ones", () => {
    const against = (ben) => bout({ ann: man({ attacks: 2 }), blue: { ben: [ben, 46.25, 50] } });
    const game = against(man({ defence: 5 }));
    game.send(fightAll, [6, 6, 1, 1]);
    expect(offered(game)).toEqual(["all:bob", "all:ben", "one:bob", "one:ben"]);
    game.answer("one:ben", [4]);
    game.answer("all:bob", [4]);
    expect([isLost(game, "bob"), isLost(game, "ben")]).toEqual([true, false]);

    const alike = against(man());
    alike.send(fightAll, [6, 6, 1, 1, 4, 4]);
    expect([isLost(alike, "bob"), isLost(alike, "ben")]).toEqual([true, true]);
  });
});

describe("gear", () => {
  const file = (first, second) => ({
    amy: [man({ gear: [first] }), 46.25, 50],
    ada: [man({ gear: [second] }), 43.75, 50],
  });

  test.each([
    ["spear", "spear", 2],
    ["spear", "pike", 2],
    ["pike", "pike", 3],
  ])("H28: a %s and a %s behind it give the fighter %i dice", (first, second, dice) => {
    const entry = bout({ red: file(first, second) }).send(fightAll, [...Array(dice).fill(1), 6, 1]);
    expect(duelDice(entry)).toEqual([dice, 1]);
  });

  test("H28: a spear that has shot lends nothing", () => {
    const game = bout({ red: file("spear", "spear"), conditions: { amy: { shotsFired: 1 } } });
    expect(duelDice(game.send(fightAll, [1, 6, 1]))).toEqual([1, 1]);
  });

  test.each([
    ["is mounted", { red: { amy: [rider({ gear: ["spear"] }), 45.5, 50] } }],
    ["is engaged", { red: file("spear", "spear"), blue: { ben: [man(), 46.25, 52.5] } }],
    ["has lent its die already", { red: file("spear", "spear"), conditions: { amy: { fought: true } } }],
  ])("H28: nor does one that %s", (_, options) => {
    expect(forecastOf(bout(options), "fightFoe", "ann", "bob").winsDuel).toBeCloseTo(1 / 2, 10);
  });

  test("H28: a third pike is too far back", () => {
    const game = bout({ red: { ...file("pike", "pike"), ava: [man({ gear: ["pike"] }), 41.25, 50] } });
    expect(duelDice(game.send(fightAll, [1, 1, 1, 6, 1]))).toEqual([3, 1]);
  });

  test("H28: a lance adds nothing without a charge", () => {
    const entry = bout({ ann: rider({ gear: ["lance"] }) }).send(fightAll, [6, 1, 3]);
    expect(rollsOf(entry, "toWound")).toMatchObject([{ total: 3 }]);
  });

  test("H28: a two-handed weapon takes 1 from the duel and adds 1 to wound", () => {
    const ann = man({ gear: ["twoHanded"], fight: 2 });
    expect(winner(bout({ ann }).send(fightAll, [5, 4, 1]))).toBe("bob");
    const game = bout({ ann });
    expect(rollsOf(game.send(fightAll, [6, 4, 3]), "toWound")).toMatchObject([{ total: 4 }]);
    expect(isLost(game, "bob")).toBe(true);
  });

  test("H28: the unarmed take 1 from the duel", () => {
    expect(winner(bout({ ann: man({ gear: ["unarmed"], fight: 2 }) }).send(fightAll, [5, 4, 1]))).toBe("bob");
  });

  test("H28: a shield adds 1 to Defence; shielding doubles the dice and strikes no blows", () => {
    const bob = man({ gear: ["shield"], defence: 3 });
    expect(rollsOf(bout({ bob }).send(fightAll, [6, 1, 4]), "toWound")[0].needs).toBe(5);
    const frail = bout({ bob: man({ gear: ["shield"], defence: 2 }) });
    expect(rollsOf(frail.send(fightAll, [6, 1, 1]), "toWound")[0].needs).toBe(4);
    const game = bout({ bob });
    game.send(act("raiseShield", "bob"));
    const entry = game.send(fightAll, [5, 1, 6]);
    expect([duelDice(entry), winner(entry), rollsOf(entry, "toWound")]).toEqual([[1, 2], "bob", []]);
  });

  test("H28: a banner within 8 cm has a losing die rolled again", () => {
    const bearer = (x) => ({ red: { amy: [man({ gear: ["banner"] }), x, 50] } });
    expect(winner(bout(bearer(38.25)).send(fightAll, [1, 4, 5, 1]))).toBe("ann");
    expect(winner(bout(bearer(38.15)).send(fightAll, [1, 4, 1]))).toBe("bob");
  });
});

describe("riders", () => {
  const charging = { ann: rider({ gear: ["lance"] }), conditions: { ann: { charged: true } } };

  test("H28, H29: a charge gives an Attack, knocks the loser down, and adds the lance", () => {
    const game = bout(charging);
    const entry = game.send(fightAll, [6, 1, 1, 1, 1, 1, 2]);
    expect(duelDice(entry)).toEqual([2, 1]);
    expect(rollsOf(entry, "toWound").map(({ total }) => total)).toEqual([2, 2, 2, 3]);
    expect(game.markers("bob")).toEqual(["lyingProne"]);
  });

  test("H29: Strength 6 is not knocked down", () => {
    const entry = bout({ ...charging, bob: man({ strength: 6 }) }).send(fightAll, [6, 1, 1, 1, 1]);
    expect(notesOf(entry)).not.toContain("riddenDown");
  });

  test.each([
    ["without charging", { conditions: {} }],
    ["against a rider", { bob: rider() }],
    ["in difficult ground", { areas: [area(40, 40, 60, 60, { ground: "difficult" })] }],
    ["across a barrier", { walls: [fence({ height: 3 })] }],
  ])("H29: no extra Attack %s", (_, options) => {
    expect(forecastOf(bout({ ...charging, ...options }), "fightFoe", "ann", "bob").winsDuel).toBeCloseTo(
      1 / 2,
      10,
    );
  });
});

describe("across a barrier", () => {
  const assault = (options = {}) =>
    bout({
      walls: [fence()],
      conditions: { ann: { assaulting: true }, amy: { assaulting: true } },
      ...options,
    });

  test("H30: several attackers within the section fight the defender one at a time", () => {
    const game = assault({ red: { amy: [man(), 48.75, 53.25] } });
    expect(duelDice(game.send(fightAll, [1, 6, 1, 1, 6, 1]))).toEqual([1, 1, 1, 1]);
    expect(assault({ red: { amy: [man(), 48.75, 53.3] } }).markers("amy")).toEqual([]);
  });

  test("H31, H32, example 7: a barrier die of 3 stops the wound, and the winning attacker backs away", () => {
    const game = assault();
    expect(forecastOf(game, "fightFoe", "ann", "bob").slays).toBeCloseTo(1 / 8, 10);
    game.send(fightAll, [6, 1, 4, 3]);
    expect(game.figure("bob")).toMatchObject({ presence: "table", at: { x: 51.25, y: 50 } });
    expect(game.figure("ann").at.x).toBeCloseTo(46.75);
  });

  test("H32: the barrier does not shelter the attacker", () => {
    const game = assault();
    game.send(fightAll, [1, 6, 4]);
    expect(isLost(game, "ann")).toBe(true);
  });

  test.each([
    ["cross", 51.26],
    ["stay", 48.75],
  ])("H33: when the defender dies, the attacker may %s", (choice, x) => {
    const game = assault();
    game.send(fightAll, [6, 1, 4, 4]);
    game.answer(choice);
    expect(game.figure("ann").at.x).toBeCloseTo(x);
  });

  test("H34: attacked from both sides, the defender fights all at once, backs away and has no barrier die", () => {
    const entry = assault({ red: { ada: [man(), 51.25, 52.5] } }).send(fightAll, [6, 1, 1, 1, 4]);
    expect(duelDice(entry)).toEqual([2, 1]);
    expect(notesOf(entry)).toEqual(expect.arrayContaining(["backsAway", "slain"]));
  });
});
