import { describe, expect, test } from "vitest";
import { TABLES } from "../../../src/games/heroic/rules/tables.ts";
import { TERROR } from "../../../src/rules/special/shipped-rules.ts";
import { act, move, notesOf, rollsOf, wall } from "../game.ts";
import { endMove, forecastOf, hero, man, offered, reserve, skirmish } from "./skirmish.ts";

function study({ will = 3, bob = man(), x = 60, blue = {}, ...options } = {}) {
  const wizard = hero({ will, powers: Object.keys(TABLES.powers) });
  const red = { ann: [wizard, 40, 50], amy: [man({ wounds: 3 }), 40, 56] };
  return skirmish(
    "move",
    { red, blue: { bob: [bob, x, 50], ...blue, far: reserve() } },
    { settings: { rounds: 5 }, ...options },
  );
}

const cast = (power, target = "bob") => act("cast", "ann", target, power);

/** With one die, which shows a 6. */
function work(game, power, target, dice = []) {
  game.send(cast(power, target));
  return game.answer("1", [6, ...dice]);
}

function nextTurn(game) {
  game.send(endMove);
  game.send(endMove, [6, 1]);
}

describe("casting", () => {
  test("H14, H15: at any point of the move, but one power a turn", () => {
    const game = study();
    game.send(move("ann", [[43, 50]]));
    work(game, "hold");
    game.send(move("ann", [[40, 50]]));
    expect(game.attempt(cast("blast")).code).toBe("onePowerATurn");
  });

  test.each([
    ["engagedInFight", { blue: { ben: [man(), 37.5, 50] } }],
    ["heldBySpell", { conditions: { ann: { spells: [{ effect: "hold", keptBy: null }] } } }],
    ["lyingProne", { conditions: { ann: { prone: true } } }],
    ["doesNotSee", { walls: [wall([50, 40], [50, 60])] }],
    ["outOfReach", { x: 70.6 }],
    ["noWill", { will: 0 }],
  ])("H14: refused as %s", (code, options) => {
    expect(study(options).attempt(cast("hold")).code).toBe(code);
  });

  test("H15: a die for each point of Will, and the best must reach the value", () => {
    const game = study();
    game.send(cast("blast"));
    expect(offered(game)).toEqual(["1", "2", "3"]);
    expect(notesOf(game.answer("2", [4, 4]))).toContain("powerFails");
    expect(game.markers("ann")).toEqual(["will 1"]);
  });

  test.each([
    [[5, 1], []],
    [[4, 4], ["held"]],
  ])("H15: against a best die of 5, resisting with %j leaves %j", (dice, markers) => {
    const game = study({ bob: hero({ will: 2 }) });
    game.send(cast("hold"));
    game.answer("1", [5]);
    game.answer("2", dice);
    expect(game.markers("bob")).toEqual(markers);
  });

  test("H15: the odds are shown first, with and without resistance", () => {
    const odds = forecastOf(study({ bob: hero({ will: 1 }) }), "cast", "ann", "bob", "hold");
    expect(odds).toEqual({
      cast: expect.closeTo(4 / 6, 10),
      unresisted: expect.closeTo((2 + 3 + 4 + 5) / 36, 10),
    });
  });
});

describe("H15: the powers", () => {
  test.each([
    ["hold", 28, 3],
    ["compel", 28, 4],
    ["blast", 28, 5],
    ["heal", 14, 3],
    ["embolden", 14, 2],
    ["terrify", 14, 3],
  ])("%s reaches %d cm and needs a %d", (power, range, value) => {
    expect(TABLES.powers[power]).toMatchObject({ range, value });
  });

  test("a compelled figure moves no more that turn", () => {
    const game = study();
    work(game, "compel");
    game.answer("away");
    game.send(endMove);
    expect(game.attempt(move("bob", [[70, 50]])).code).toBe("compelled");
  });

  test("H19: the scrupulous do not blast into a fight", () => {
    expect(study({ blue: { ben: [man(), 42.5, 56] } }).attempt(cast("blast", "ben")).code).toBe(
      "scruplesOverFight",
    );
  });

  test("hold stops a figure for the turn", () => {
    const game = study();
    work(game, "hold");
    game.send(endMove);
    expect(game.attempt(move("bob", [[62, 50]])).code).toBe("heldBySpell");
    game.send(endMove, [6, 1]);
    expect(game.markers("bob")).toEqual([]);
  });

  test.each([
    ["away", 60, 67],
    ["toward", 60, 53],
    ["toward", 48, 44.5],
  ])("compel walks it %s from %d to %d: half a move, short of any zone", (way, x, end) => {
    const game = study({ x });
    work(game, "compel");
    game.answer(way);
    expect(game.figure("bob").at.x).toBeCloseTo(end);
  });

  test("blast hits at Strength 5 and knocks down", () => {
    const game = study({ bob: man({ defence: 6 }) });
    expect(rollsOf(work(game, "blast", "bob", [4]), "toWound")[0].needs).toBe(5);
    expect(game.markers("bob")).toEqual(["lyingProne"]);
  });

  test("heal restores a Wound to a wounded friend", () => {
    expect(study().attempt(cast("heal", "amy")).code).toBe("unwounded");
    expect(study().attempt(cast("heal", "bob")).code).toBe("notAFriend");
    const game = study({ conditions: { amy: { woundsLost: 2 } } });
    work(game, "heal", "amy");
    expect(game.markers("amy")).toEqual(["woundsLost 1"]);
  });

  test("embolden spares the test to charge a terror", () => {
    const game = study({ bob: man({}, { rules: [TERROR] }), x: 50 });
    work(game, "embolden", "amy");
    game.send(act("chargeIn", "amy", "bob"));
    expect(game.markers("amy")).toEqual(["engaged", "emboldened"]);
  });

  test("terrify lasts while its caster has Will", () => {
    const game = study({ will: 2 });
    work(game, "terrify", "amy");
    nextTurn(game);
    expect(game.markers("amy")).toEqual(["terrifying"]);
    game.send(cast("hold"), [1]);
    nextTurn(game);
    expect(game.markers("amy")).toEqual([]);
  });
});
