import { describe, expect, test } from "vitest";
import { heroic } from "../../../src/games/heroic/rules/ruleset.ts";
import { act, battleOf, Game, move, notesOf, rollsOf } from "../game.ts";
import {
  endMove,
  endShooting,
  fightAll,
  hero,
  houseRules,
  isLost,
  man,
  offered,
  question,
  reserve,
  skirmish,
} from "./skirmish.ts";

const archer = man({ weapons: ["bow"] });
const apart = { red: { ann: [man(), 20, 50] }, blue: { bob: [man(), 150, 50] } };
const where = ({ battle }) => `${battle.round} ${battle.turn.phase} ${heroic.due(battle).sides}`;

function begun(squads, dice = [6, 1]) {
  const game = new Game(heroic, battleOf(heroic, squads));
  game.send({ type: "begin" }, dice);
  return game;
}

describe("the turn", () => {
  test("H1, H3: each side moves, then each side shoots, the initiative first", () => {
    const game = begun({ red: { ann: [archer, 20, 50] }, blue: { bob: [archer, 60, 50] } }, [2, 5]);
    const seen = [where(game)];
    for (const [command, dice] of [[endMove], [endMove], [endShooting], [endShooting, [6, 1]]]) {
      game.send(command, dice);
      seen.push(where(game));
    }
    expect(seen).toEqual(["1 move blue", "1 move red", "1 shoot blue", "1 shoot red", "2 move red"]);
  });

  test("H1: there are two sides, and several squads may share one", () => {
    const squads = { ...apart, green: { cat: [man(), 20, 90] } };
    expect(new Game(heroic, battleOf(heroic, squads)).attempt({ type: "begin" }).code).toBe("twoSidesOnly");
    const shared = new Game(heroic, battleOf(heroic, squads, { sides: { green: { id: "red" } } }));
    shared.send({ type: "begin" }, [6, 1]);
    expect(heroic.isReady(shared.battle, shared.figure("cat"))).toBe(true);
  });

  test("H2: a tie on the first turn is rolled again", () => {
    expect(begun(apart, [3, 3, 1, 2]).battle.turn.initiative).toBe("blue");
  });

  test("H2, example 1: on 4 and 4 the initiative changes hands; phases with nothing to do are skipped", () => {
    const game = begun(apart);
    game.send(endMove);
    game.send(endMove, [4, 4]);
    expect(where(game)).toBe("2 move blue");
  });

  test("H3: the other side waits, unless the GM waives it", () => {
    expect(skirmish("move", apart).attempt(move("bob", [[145, 50]])).code).toBe("otherSideActs");
    const lenient = skirmish("move", apart, { settings: { enforcement: "warn" } });
    expect(notesOf(lenient.send(move("bob", [[145, 50]])))).toEqual(["waived", "advances"]);
  });

  test("H1, H3: nobody moves in the shooting phase", () => {
    expect(skirmish("shoot", apart).attempt(move("ann", [[22, 50]])).code).toBe("wrongPhase");
  });

  test("H3: a figure shot dead does not shoot back", () => {
    const game = skirmish("shoot", {
      red: { ann: [archer, 20, 50] },
      blue: { bob: [archer, 60, 50], far: reserve() },
    });
    game.send(act("shoot", "ann", "bob"), [4, 5]);
    expect([isLost(game, "bob"), game.battle.stage]).toEqual([true, "over"]);
  });
});

describe("H3: one at a time", () => {
  const red = { ann: [man(), 20, 50], amy: [man(), 20, 60], ada: [man(), 20, 70] };
  const field = (options) => skirmish("move", { ...apart, red }, options);
  const drag = (x, ...ids) => ({
    type: "move",
    moves: ids.map((figure) => ({ figure, through: [{ x, y: red[figure][2] }] })),
  });
  const free = (game) =>
    Object.keys(red).filter((id) => heroic.movement.reach(game.battle, game.figure(id)).length > 0);

  test("a move may take several drags, and ends when another figure's begins", () => {
    const game = field();
    game.send(drag(22, "ann"));
    game.send(drag(24, "ann"));
    game.send(act("goProne", "amy"));
    expect(game.attempt(drag(26, "ann")).code).toBe("moveHasEnded");
    game.send({ type: "undo" });
    expect(free(game)).toEqual(["ann", "amy", "ada"]);
  });

  test("a group can be dragged again, together or singly, until a fresh figure moves", () => {
    const game = field();
    game.send(drag(22, "ann", "amy"));
    game.send(drag(24, "ann", "amy"));
    game.send(drag(26, "ann"));
    game.send(drag(26, "amy"));
    expect(free(game)).toEqual(["ann", "amy", "ada"]);
    game.send(drag(22, "ada"));
    expect(free(game)).toEqual(["ada"]);
  });

  test("one that moves along with the fresh figure goes on", () => {
    const game = field();
    game.send(drag(22, "ann", "amy"));
    game.send(drag(24, "ada", "amy"));
    expect(free(game)).toEqual(["amy", "ada"]);
  });

  test("players who share a side do not end each other's moves", () => {
    const { ann, ...pink } = red;
    const game = skirmish(
      "move",
      { red: { ann }, pink, blue: apart.blue },
      { sides: { pink: { id: "red" } } },
    );
    game.send({ type: "assign", squads: ["pink"], player: "pia" });
    for (const id of ["ann", "amy", "ada"]) game.send(drag(22, id));
    expect(free(game)).toEqual(["ann", "ada"]);
  });

  test("a house rule lets a player go back to any figure", () => {
    const game = field({ tables: houseRules("movement", { oneAtATime: false }) });
    for (const id of ["ann", "amy"]) game.send(drag(22, id));
    expect(free(game)).toEqual(["ann", "amy", "ada"]);
  });
});

describe("heroic actions", () => {
  const chief = hero({ might: 1 });

  test("H5: nobody is asked while the armies are too far apart for the order to matter", () => {
    expect(
      question(begun({ red: { ann: [chief, 20, 50] }, blue: { bob: [chief, 60, 50] } })),
    ).toBeUndefined();
  });

  test("H5: a hero with no Might calls nothing", () => {
    expect(
      question(begun({ red: { ann: [man(), 20, 50] }, blue: { bob: [hero(), 40, 50] } })),
    ).toBeUndefined();
  });

  test("H5: a heroic combat that leaves an enemy alive gives no second move", () => {
    const game = skirmish("move", { red: { ann: [chief, 50, 50] }, blue: { bob: [man(), 52.5, 50] } });
    game.send(endMove);
    expect(notesOf(game.answer("call:ann", [6, 1, 1]))).not.toContain("surgesOn");
  });

  test("H5: a hero that has moved on with another's heroic combat loses its own", () => {
    const game = skirmish("move", {
      red: { ann: [chief, 50, 50], amy: [chief, 55, 50] },
      blue: { bob: [man(), 52.5, 50], ben: [man(), 55, 62] },
    });
    game.send(endMove);
    game.send(endMove);
    game.answer("call:ann");
    game.answer("call:amy");
    game.answer("ann", [6, 1, 1, 4]);
    game.send(act("chargeIn", "amy", "ben"));
    expect(notesOf(game.send(endMove))).toContain("heroicLost");
  });

  test("H35, H36: a broken side tests before its heroic move, the hero first and each follower as it sets off", () => {
    const game = skirmish(
      "move",
      { red: { ann: [man(), 20, 50] }, blue: { bob: [chief, 40, 50], ben: [man(), 40, 55] } },
      { turn: { step: "heroic", broken: ["blue"], calls: ["bob"], picker: "blue" } },
    );
    expect(rollsOf(game.send(endMove, [6, 6]), "courage")).toMatchObject([{ figure: "bob" }]);
    expect(notesOf(game.send(move("ben", [[42, 55]])))).toEqual(["standsFast", "advances"]);
  });

  test("H5, H14: a caster is asked from as far as a move and its power reach", () => {
    const caster = hero({ might: 1, will: 1, powers: ["hold"] });
    const game = begun({ red: { ann: [man(), 20, 50] }, blue: { bob: [caster, 62, 50] } });
    expect(offered(game)).toEqual(["pass", "call:bob"]);
  });

  test("H4: the sides name their heroes, roll off until it is no tie, and alternate", () => {
    const game = begun({
      red: { ann: [chief, 20, 50], amy: [chief, 20, 70], rest: reserve() },
      blue: { bob: [chief, 40, 50], ben: [chief, 40, 70] },
    });
    expect(heroic.due(game.battle).sides).toEqual(["blue"]);
    for (const name of ["bob", "ann", "ben"]) game.answer(`call:${name}`);
    game.answer("call:amy", [2, 2, 3, 5]);
    const order = [];
    for (const pick of ["ben", "ann", undefined, undefined]) {
      if (pick) game.answer(pick);
      order.push(game.battle.turn.heroic.hero);
      game.send(endMove);
    }
    expect(order).toEqual(["ben", "ann", "bob", "amy"]);
    expect(game.figure("ben").condition.mightSpent).toBe(1);
  });

  test("H5: friends within 14 cm may follow a heroic move, and must end within 14 cm", () => {
    const game = begun({
      red: { ann: [man(), 20, 50] },
      blue: { bob: [chief, 40, 50], near: [man(), 56.5, 50], idle: [man(), 45, 55], far: [man(), 40, 66.6] },
    });
    game.answer("call:bob");
    expect(game.attempt(move("far", [[40, 60]])).code).toBe("heroicFirst");
    game.send(move("bob", [[35, 50]]));
    expect(game.attempt(move("near", [[51.6, 50]])).code).toBe("partyApart");
    game.send(move("near", [[51.5, 50]]));
    game.send(endMove);
    game.send(endMove);
    const free = ["bob", "near", "idle", "far"].filter(
      (id) => heroic.movement.reach(game.battle, game.figure(id)).length,
    );
    expect(free).toEqual(["idle", "far"]);
  });

  test("H5: nor may the hero leave behind a follower that has moved first", () => {
    const game = begun({
      red: { ann: [man(), 20, 50] },
      blue: { bob: [chief, 40, 50], near: [man(), 56.5, 50] },
    });
    game.answer("call:bob");
    game.send(move("near", [[51.5, 50]]));
    expect(game.attempt(move("bob", [[34.9, 50]])).code).toBe("partyApart");
  });

  test("H5: a heroic move is lost if the hero is charged first", () => {
    const game = begun({ red: { ann: [chief, 30, 50], far: reserve() }, blue: { bob: [chief, 40, 50] } });
    game.answer("call:bob");
    game.answer("call:ann", [6, 1]);
    expect(notesOf(game.send(act("chargeIn", "ann", "bob")))).toContain("heroicLost");
    expect(game.figure("bob").condition.mightSpent).toBe(1);
  });

  test("H3, H5: a heroic shot comes before the side with the initiative", () => {
    const game = skirmish(
      "move",
      {
        red: { ann: [archer, 20, 50] },
        blue: { bob: [chief, 60, 50], ben: [archer, 60, 60], far: [archer, 60, 80] },
      },
      { turn: { step: "second" } },
    );
    game.send(endMove);
    expect(offered(game)).toEqual(["pass", "call:bob"]);
    game.answer("call:bob");
    expect(game.attempt(act("shoot", "far", "ann")).code).toBe("heroicFirst");
    game.send(act("shoot", "ben", "ann"), [1]);
    expect(where(game)).toBe("1 shoot red");
  });

  test("H5: after a heroic combat that kills every enemy, the victors move and fight again", () => {
    const game = skirmish("move", {
      red: { ann: [chief, 50, 50], amy: [man(), 55, 50] },
      blue: { bob: [man(), 52.5, 50], ben: [man(), 50, 62] },
    });
    game.send(endMove);
    game.send(endMove);
    game.answer("call:ann", [6, 1, 1, 4]);
    expect(game.battle.turn.heroic).toEqual({ hero: "ann", party: ["ann", "amy"] });
    game.send(act("chargeIn", "ann", "ben"));
    game.send(endMove);
    game.send(fightAll, [6, 1, 4]);
    expect(game.battle.result).toMatchObject({ winners: ["red"], reason: "lastStanding" });
  });
});
