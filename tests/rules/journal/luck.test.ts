import { describe, expect, test } from "vitest";
import { readJournal } from "../../../src/formats/battles/journal.ts";
import { GAMES } from "../../../src/games/index.ts";
import { editCommand } from "../../../src/rules/commands/edits.ts";
import { D10, D6 } from "../../../src/rules/dice/die.ts";
import { drive, roll } from "../../../src/rules/dice/procedure.ts";
import { rolledEvent } from "../../../src/rules/journal/events.ts";
import { Journal } from "../../../src/rules/journal/journal.ts";
import { luckIn } from "../../../src/rules/journal/luck.ts";
import { BOTH } from "../both-games.ts";
import { battleOf, Game } from "../game.ts";

const LUCKY = [{ reason: "special", value: 0, name: "Lucky" }];

/** The events of one roll by ann, with these throws. */
function rolled(details, throws, die = D6) {
  const events = [];
  const left = [...throws];
  drive(roll(die, { reason: "test", figure: "ann", read: () => 0, ...details }), (request) => {
    events.push(rolledEvent(request, left[0], false));
    return left.shift();
  });
  expect(left).toEqual([]);
  return events;
}

const entryOf = (events, n) => ({ id: `r${n}`, by: "gm", command: { type: "note", text: "x" }, events });

function journalOf({ ruleset, man }, ...entries) {
  const start = battleOf(ruleset, {
    red: { ann: [man, 9, 9], al: [man, 9, 19] },
    blue: { bob: [man, 99, 9] },
  });
  return new Journal(ruleset, start, entries.map(entryOf));
}

const luck = (rolls, made, expected) => ({ rolls, made, expected: expect.closeTo(expected, 9) });

describe.each(BOTH)("luck in the $id game", (game) => {
  test.each([
    ["a plain roll", { needs: 5 }, [[5]], 1, 1 / 3],
    ["a modifier", { needs: 5, modifiers: [{ reason: "aimed", value: 1 }] }, [[3]], 0, 1 / 2],
    ["a roll and its re-roll as one", { needs: 4, rerolls: 1 }, [[1], [6]], 1, 1 / 2 + 1 / 12],
    ["a re-roll that was not needed", { needs: 4, rerolls: 2 }, [[3]], 0, 1 / 2 + 1 / 6],
    [
      "a success that had to be rolled again",
      { needs: 2, rerolls: 2 },
      [[2], [1]],
      0,
      4 / 6 + (2 / 6) * (5 / 6),
    ],
    ["the best of two dice", { needs: 4, count: 2, keep: "best" }, [[2, 2]], 0, 3 / 4],
    [
      "each of two dice with its re-roll",
      { needs: 4, count: 2, keep: "best", rerolls: 1 },
      [[1, 5], [2]],
      1,
      1 - (5 / 12) ** 2,
    ],
    ["dice that are added up", { needs: 10, count: 2 }, [[4, 6]], 1, 6 / 36],
  ])("counts %s", (_, details, throws, made, chance) => {
    const { start, entries } = journalOf(game, rolled(details, throws));
    const stored = readJournal(GAMES, start, JSON.parse(JSON.stringify(entries)));
    expect([...luckIn(stored)]).toEqual([["red", luck(1, made, chance)]]);
  });

  test("pairs a roll with its re-roll when each was typed in apart, and waits for one that is still to come", () => {
    const [first, second] = rolled({ needs: 4, rerolls: 1 }, [[1], [6]]);
    expect(luckIn(journalOf(game, [first], [second], [first])).get("red")).toEqual(luck(1, 1, 7 / 12));
  });

  test("of a battle that did not store its re-rolls goes by the widest that each rule was seen to give", () => {
    const details = { needs: 4, rerolls: 2, modifiers: LUCKY };
    const events = [
      ...rolled(details, [[5]]),
      ...rolled(details, [[2], [3]]),
      ...rolled(details, [[1], [4]]),
      ...rolled({ needs: 4 }, [[1]]),
    ];
    const old = events.map(({ rerolls: _, ...event }) => event);
    expect(luckIn(journalOf(game, old)).get("red")).toEqual(luck(4, 2, 3 * (2 / 3) + 1 / 2));
  });

  test("goes to the side that the figure was on when it rolled, and leaves out what has no side or no score", () => {
    const others = [...rolled({ needs: 4, figure: undefined }, [[6]]), ...rolled({}, [[6]])];
    const journal = journalOf(
      game,
      rolled({ needs: 4 }, [[6]]),
      others,
      rolled({ needs: 6, figure: undefined, side: "blue" }, [[1]]),
    );
    const play = Object.assign(new Game(game.ruleset, journal.start), { journal });
    const figures = play.battle.figures.map((each) =>
      each.id === "ann" ? { ...each, side: "blue", squad: "blue" } : each,
    );
    play.send(editCommand(play.battle, { figures }));
    expect(Object.fromEntries(luckIn(journal))).toEqual({ red: luck(1, 1, 1 / 2), blue: luck(1, 0, 1 / 6) });
  });
});

// C29: on a D10 of 0 to 9, 0 to 4 kills or wounds seriously.
describe("on the colonial wound table, the figure that was hit is lucky to get off lightly", () => {
  test.each([
    ["with one die", {}, [[0]], 0, 1 / 2],
    ["less often when the lowest of two counts", { count: 2, keep: "lowest" }, [[7, 7]], 1, 1 / 4],
    ["less often when a 9 is rolled again", { keep: "lowest", rerolls: 1 }, [[9], [4]], 0, 4 / 10 + 1 / 20],
  ])("%s", (_, details, throws, made, chance) => {
    const events = rolled({ reason: "woundEffect", ...details }, throws, D10);
    expect([...luckIn(journalOf(BOTH[0], events))]).toEqual([["red", luck(1, made, chance)]]);
  });
});
