import { describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { aimedFire } from "../../src/games/colonial/rules/shooting/actions.ts";
import { sectionsOf } from "../../src/games/heroic/rules/movement/barriers.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { countsIn } from "../../src/rules/victory/aims.ts";
import { fitMoves, OVERSHOOT_TOLERANCE } from "../../src/view/gestures/fit.ts";
import { attacksOn, intentOf } from "../../src/view/gestures/intent.ts";
import { allocatedCommand, allocationOfIntent, toggleClaim } from "../../src/view/gestures/allocation.ts";
import { namedIn } from "../../src/view/language/words.ts";
import { Field, reserves } from "../rules/colonial/field.ts";
import { move, rollsOf, wall } from "../rules/game.ts";
import { fence, man, reserve, skirmish } from "../rules/heroic/skirmish.ts";

const FITTING = { ruleset: heroic, gait: undefined, mayShortenBy: OVERSHOOT_TOLERANCE };

describe("what is promised is what happens", () => {
  test("the player says who gets a squad's last orders, and only those fire", () => {
    const men = Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`man${n}`, ["private", 20, 40 + 3 * n]]));
    const game = new Field({
      red: { ...men, boss: ["lieutenant", 15, 50] },
      blue: { bob: ["warrior", 50, 50] },
    });
    const figures = Object.keys(men).map((id) => game.figure(id));
    const intent = intentOf(
      game.battle,
      figures,
      { action: aimedFire, option: undefined },
      game.figure("bob"),
    );
    const allocation = allocationOfIntent(game.battle, intent);
    expect([allocation.claims.length, allocation.chosen.length]).toEqual([5, 3]);
    const command = allocatedCommand(toggleClaim(allocation, "man5"));
    expect(command.figures).toHaveLength(3);
    expect(command.figures).toContain("man5");
    expect(rollsOf(game.send(command, [0, 0, 0])).map(({ figure }) => figure)).toEqual(command.figures);
  });

  test.each([47.3, 48.2, 49.9, 50.05, 50.6])("a drop at %f defends the near side of a barrier at 50", (x) => {
    const game = skirmish(
      "move",
      { red: { ann: [man(), 42, 50], rest: reserve(10) }, blue: { far: reserve() } },
      { walls: [fence()] },
    );
    const moves = fitMoves(game.battle, [{ figure: "ann", through: [{ x, y: 50 }] }], FITTING);
    game.send({ type: "move", moves });
    expect(game.figure("ann").at.x).toBeCloseTo(48.75, 1);
    expect(sectionsOf(game.battle, game.figure("ann"))).toHaveLength(1);
  });

  test("a figure that a wall stops is told of the wall, not of the man behind it", () => {
    const game = new Field(
      { red: { ann: ["private", 45, 50], al: ["private", 52, 50] }, blue: { bob: ["warrior", 150, 50] } },
      { walls: [wall([50, 20], [50, 80])] },
    );
    expect(game.refusal(move("ann", [[55, 50]]))).toBe("wallInTheWay");
  });

  test("a click on a stunned enemy in contact is the sure strike", () => {
    const game = new Field({
      red: { ann: ["warrior", 50, 50], boss: ["induna", 45, 50] },
      blue: { bob: ["private", 90, 50], ...reserves("far", 150, 50) },
    });
    game.set("bob", { stunned: 2, wounds: 1, prone: true });
    game.send({
      type: "place",
      places: [{ figure: "bob", at: { x: 50 + game.figure("bob").base + 0.01, y: 50 } }],
    });
    expect(attacksOn(colonial, game.battle, [game.figure("ann")], game.figure("bob"))[0].action.id).toBe(
      "finishOff",
    );
  });

  test("a hesitant figure may end no nearer to any enemy that it sees", () => {
    const game = new Field({
      red: { ann: ["private", 50, 50] },
      blue: { near: ["warrior", 40, 50], far: ["warrior", 90, 50] },
    });
    game.set("ann", { nerve: "hesitant" });
    expect(game.refusal(move("ann", [[58, 50]]))).toBe("hesitant");
    expect(game.refusal(move("ann", [[50, 58]]))).toBeUndefined();
  });

  test("a base that touches a place is in it", () => {
    const { battle } = new Field({ red: { ann: ["private", 59, 50] }, blue: { bob: ["warrior", 40, 50] } });
    const place = { id: "well", name: "Well", at: { x: 50, y: 50 }, radius: 8 };
    expect(countsIn({ ...battle, places: [place] }, place)).toMatchObject([
      { side: { id: "red" }, count: 1 },
    ]);
  });

  test("figures that share a name are told apart by their squads", () => {
    const battle = GAMES.openScenario("barricade");
    const names = battle.figures.map((figure) => JSON.stringify(namedIn(battle, figure)));
    expect(new Set(names).size).toBe(names.length);
  });
});
