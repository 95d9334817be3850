import { describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { linesKnownTo } from "../../src/rules/battle/knowledge.ts";
import { submit } from "../../src/rules/commands/adjudicate.ts";
import { seededDice } from "../../src/rules/dice/seeded.ts";
import { eventSchema } from "../../src/rules/scenario/scenario-event.ts";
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
