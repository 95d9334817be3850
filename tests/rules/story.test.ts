import { describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { linesKnownTo } from "../../src/rules/battle/knowledge.ts";
import { submit } from "../../src/rules/commands/adjudicate.ts";
import { seededDice } from "../../src/rules/dice/seeded.ts";
import { Journal } from "../../src/rules/journal/journal.ts";
import { eventSchema } from "../../src/rules/scenario/scenario-event.ts";
import { scoreOf } from "../../src/rules/victory/aims.ts";
import { act, battleOf, Game } from "./game.ts";

const SQUADS = {
  red: { ann: ["private", 180, 50], al: ["private", 180, 56], boss: ["lieutenant", 174, 53] },
  blue: { bob: ["warrior", 20, 150] },
  help: { hal: ["private", 100, 100] },
};
const event = (triggers, effects, more) =>
  eventSchema.parse({ id: "e", name: "E", triggers, effects, ...more });

function begun(options) {
  const game = new Game(
    colonial,
    battleOf(colonial, SQUADS, { ...options, sides: { help: { id: "red" }, ...options.sides } }),
  );
  const dice = seededDice(1);
  game.give = (command) =>
    submit(
      game.journal,
      { id: String(game.journal.entries.length), command, sender: { id: "gm", gm: true, squads: [] } },
      dice,
    );
  game.toRound = (round) => {
    while (game.battle.round < round && game.battle.stage === "playing") game.give(act("endMove"));
  };
  game.give({ type: "begin" });
  return game;
}

describe("an event", () => {
  test("brings reserves, who were no losses, to their edge; and a rewind takes that back", () => {
    const game = begun({
      events: [event([{ kind: "round", round: 3 }], [{ kind: "arrive", squad: "help", edge: "north" }])],
      sides: { blue: { aims: [{ kind: "defeat", sides: [], points: 1 }] } },
    });
    game.toRound(2);
    expect([game.figure("hal").presence, scoreOf(game.battle, game.battle.sides[1])]).toEqual(["reserve", 0]);
    game.toRound(3);
    expect(game.figure("hal").presence).toBe("table");
    expect(game.figure("hal").at.y).toBeLessThan(10);
    expect(new Journal(colonial, game.journal.start, game.journal.entries).battle).toEqual(game.battle);
    game.give({ type: "rewind" });
    expect([game.figure("hal").presence, game.battle.events[0].happened]).toEqual(["reserve", null]);
  });

  test.each([
    ["and", false, "playing"],
    ["or", false, "over"],
    ["and", true, "over"],
  ])("joined by %s, with not = %s, leaves the battle %s", (join, not, stage) => {
    const game = begun({
      events: [
        event(
          [
            { kind: "round", round: 2 },
            { kind: "falls", who: "boss", not },
          ],
          [{ kind: "end", winner: "blue" }],
          { join },
        ),
      ],
    });
    game.toRound(3);
    expect(game.battle.stage).toBe(stage);
  });

  test("tells its message to one side only, each round if it repeats", () => {
    const game = begun({
      events: [
        event([{ kind: "round", round: 1 }], [{ kind: "message", side: "blue", text: "Psst" }], {
          repeats: true,
        }),
      ],
    });
    game.toRound(3);
    const heard = (side) =>
      game.journal.entries
        .flatMap(({ events }) => linesKnownTo(game.battle, [side], events))
        .filter(({ note }) => note === "message").length;
    expect([heard("blue"), heard("red")]).toEqual([3, 0]);
  });
});

test("an aim for each round adds up", () => {
  const places = [{ id: "hill", name: "Hill", at: { x: 180, y: 50 }, radius: 5 }];
  const game = begun({
    places,
    sides: { red: { aims: [{ kind: "hold", place: "hill", points: 2, eachRound: true }] } },
  });
  game.toRound(4);
  expect(scoreOf(game.battle, game.battle.sides[0])).toBe(6);
});
