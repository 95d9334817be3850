import { describe, expect, it } from "vitest";
import { pointsFor } from "../../../src/rules/victory/aims.ts";
import { act } from "../game.ts";
import { begun } from "../battle/snowballs.ts";

const lose = (figure) => ({ type: "set", figure, changes: { presence: "casualty" } });
const intact = (points) => ({ kind: "preserve", share: 1, points });

describe("aims", () => {
  // Red has lost amy, and blue has lost ben and his pony. Ann and cy stand on the hill, and bob on its rim.
  const game = begun(
    {
      places: [
        { id: "hill", name: "Hill", at: { x: 20, y: 20 }, radius: 10 },
        { id: "top", name: "Top", at: { x: 25, y: 20 }, radius: 5 },
      ],
      sides: { green: { team: "red" } },
    },
    {
      red: { ann: ["child", 20, 20, { tags: ["scout"] }], amy: ["child", 20, 24, { tags: ["scout"] }] },
      blue: { bob: ["child", 30, 20, { tags: ["flag"] }], ben: ["rider", 25, 25, { tags: ["chief"] }] },
      green: { cy: ["child", 15, 20] },
    },
  );
  game.send(lose("amy"));
  game.send(lose("ben"));

  it.each([
    ["defeat counts enemy fighters, not mounts", { kind: "defeat", sides: [] }, 3],
    ["defeat counts only the sides named", { kind: "defeat", sides: ["green"] }, 0],
    ["hunt counts the lost", { kind: "hunt", tag: "chief" }, 3],
    ["protect counts the living", { kind: "protect", tag: "scout" }, 3],
    ["hold counts allies", { kind: "hold", place: "hill" }, 3],
    ["hold needs more than a tie", { kind: "hold", place: "top" }, 0],
    ["bring includes the rim", { kind: "bring", place: "hill", tag: "flag" }, 3],
    ["bring with no tag counts its own", { kind: "bring", place: "hill", tag: null }, 3],
    ["preserve includes its share", { kind: "preserve", share: 0.5 }, 3],
    ["preserve fails under its share", { kind: "preserve", share: 0.51 }, 0],
  ])("%s", (_, condition, points) => {
    expect(pointsFor(game.battle, game.battle.sides[0], { ...condition, points: 3 })).toBe(points);
  });

  it("14 of 25 is 56 in a hundred", () => {
    const [ann] = game.battle.figures;
    const figures = Array.from({ length: 25 }, (_, n) => ({
      ...ann,
      presence: n < 14 ? "table" : "casualty",
    }));
    const condition = { kind: "preserve", share: 0.56, points: 1 };
    expect(pointsFor({ ...game.battle, figures }, game.battle.sides[0], condition)).toBe(1);
  });
});

describe("the end of a battle (C2)", () => {
  it("comes at once when one team is left, whatever the points", () => {
    const game = begun({ sides: { blue: { aims: [{ kind: "defeat", sides: ["blue"], points: 9 }] } } });
    game.send(lose("bob"));
    expect(game.battle.stage).toBe("playing");
    game.send(lose("ben"));
    expect(game.battle.result).toEqual({
      winners: ["red"],
      reason: "lastStanding",
      points: { red: 0, blue: 18 },
    });
  });

  it.each([
    [{ rounds: 2 }, 4, "rounds"],
    [{ pointsToWin: 5 }, 2, "points"],
  ])("comes with the end of a round under %j", (settings, turns, reason) => {
    const game = begun({ settings, sides: { blue: { aims: [intact(5)] } } });
    for (let turn = 0; turn < turns; turn++) game.send(act("pass"));
    expect(game.battle.result).toMatchObject({ winners: ["blue"], reason });
  });

  it.each([
    [false, ["red", "green"]],
    [true, ["green"]],
  ])("with private aims %s, the most points win for %j", (privateAims, winners) => {
    const squads = {
      red: { ann: ["child", 10, 10] },
      blue: { bob: ["child", 50, 10] },
      green: { gus: ["child", 10, 50] },
    };
    const game = begun(
      { settings: { privateAims }, sides: { green: { team: "red", aims: [intact(5)] } } },
      squads,
    );
    game.send({ type: "finish" });
    expect(game.battle.result.winners).toEqual(winners);
  });

  it("is a draw on equal points, however they were added up", () => {
    const game = begun({
      sides: { red: { aims: [intact(0.1), intact(0.2)] }, blue: { aims: [intact(0.3)] } },
    });
    game.send({ type: "finish" });
    expect(game.battle.result).toEqual({ winners: [], reason: "called", points: { red: 0.3, blue: 0.3 } });
  });
});
