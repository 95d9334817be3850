import { describe, expect, it } from "vitest";
import { act } from "../game.ts";
import { begun } from "../battle/snowballs.ts";

const lose = (figure) => ({ type: "set", figure, changes: { presence: "casualty" } });
const intact = (points) => ({ kind: "preserve", share: 1, points });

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
