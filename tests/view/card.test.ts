import { describe, expect, test } from "vitest";
import english from "../../lang/en.json";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { cardOf } from "../../src/view/card/card.ts";
import { renderCard } from "../../src/view/card/render-card.ts";
import { readCard } from "../../src/view/card/stored-card.ts";
import { wordsFrom } from "../../src/view/language/words.ts";
import { act, battleOf, Game } from "../rules/game.ts";

const NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Zed"];
const rolled = (reason, figure, outcome) => ({
  type: "rolled",
  die: "d6",
  faces: [3],
  modifiers: [],
  total: 3,
  reason,
  figure,
  outcome,
});
const told = (note, figure, values) => ({ type: "told", note, figure, values });

/** The paragraphs that show while the dice are folded away, on a chat card of version 1, which names no ruleset. */
function inBrief(lines) {
  const names = Object.fromEntries(NAMES.map((name) => [`figure ${name}`, { name }]));
  const stored = { version: 1, title: null, colour: null, lines, names, quiet: false, byHand: false };
  const [shown] = renderCard(wordsFrom("en", english), readCard(GAMES, JSON.stringify(stored))).split(
    "<details",
  );
  return Array.from(shown.matchAll(/<p\b[^>]*>([^]*?)<\/p>/g), ([, html]) =>
    html.replace(/<[^>]+>/g, "").trim(),
  );
}

describe("a card", () => {
  test("with its dice folded away still tells who hit, each wound, and what came of each test", () => {
    const scared = (figure, outcome) => [
      told("frightened", figure, { causes: "a death" }),
      rolled("panic", figure, outcome),
    ];
    expect(
      inBrief([
        rolled("toHit", "Ann", "miss"),
        rolled("toHit", "Bob", "hit"),
        rolled("woundEffect", "Zed", "light"),
        rolled("toHit", "Cat", "miss"),
        rolled("toHit", "Dan", "hit"),
        rolled("woundEffect", "Zed", "serious"),
        rolled("toHit", "Eve", "hit"),
        rolled("woundEffect", "Zed", "killed"),
        told("killed", "Zed"),
        ...scared("Ann", "steady"),
        ...scared("Bob", "hesitant"),
        ...scared("Cat", "steady"),
      ]),
    ).toEqual([
      ...["To hit", "Miss: Ann, Cat", "Hit: Bob, Dan, Eve"],
      ...["Light wound: Zed", "Serious wound: Zed", "Zed is killed."],
      ...["Panic test: a death", "Steady: Ann, Cat", "Hesitant: Bob"],
    ]);
  });

  test("names together those that are left out for one reason", () => {
    const leftOut = (figure, why) => told("leftOut", figure, { why });
    expect(inBrief([leftOut("Ann", "Far."), leftOut("Bob", "Dead."), leftOut("Cat", "Dead.")])).toEqual([
      "Ann is left out. Far.",
      "Bob and Cat are left out. Dead.",
    ]);
  });

  test("that opens the next side's move is not headed by the order that ended the last", () => {
    const squads = { red: { ann: ["private", 10, 10] }, blue: { bob: ["warrior", 80, 30] } };
    const game = new Game(colonial, battleOf(colonial, squads));
    game.send({ type: "begin" });
    game.send(act("endMove"));
    expect(cardOf(GAMES, game.journal, 1)).toMatchObject({ title: null, lines: [{ note: "moveBegins" }] });
  });
});
