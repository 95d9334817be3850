import { describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { cardOf, meaningsFor } from "../../src/view/card/card.ts";
import { LogCards } from "../../src/view/card/log-cards.ts";
import { isTold, partsOf, resultOf } from "../../src/view/card/parts.ts";
import { renderCaption, renderCard } from "../../src/view/card/render-card.ts";
import { readCard, writeCard } from "../../src/view/card/stored-card.ts";
import { recapOf } from "../../src/view/explain/recap.ts";
import { shotsIn } from "../../src/view/explain/shots.ts";
import { WORDS } from "../formats/reading.ts";
import { battleOf, Game } from "../rules/game.ts";
import { cardsOf, foughtOut, upTo } from "./long-entries.ts";

const textOf = (html) =>
  html
    .replace(/<[^>]+>/g, " ")
    .replace(/\s+/g, " ")
    .trim();

describe.each(["patrol", "outpost", "ford", "barricade"])("the long entries of %s", (scenario) => {
  const journal = foughtOut(scenario);
  const long = cardsOf(journal).filter(({ parts }) => parts.length > 0);

  test("have each line in exactly one part", () => {
    expect(long.length).toBeGreaterThan(0);
    for (const { card, parts } of long) {
      const places = parts.flatMap(({ lines }) => lines.map((line) => card.lines.indexOf(line)));
      expect(places.sort((a, b) => a - b)).toEqual([...card.lines.keys()]);
    }
  });

  test("have every figure that is killed in the result of a part that is told", () => {
    for (const { card, parts, place } of long) {
      const results = parts.filter((part) => isTold(card, part)).flatMap((part) => resultOf(card, part));
      const fallen = journal.entries[place].events.filter(
        ({ of, after }) => of === "figure" && after.presence === "casualty",
      );
      const losses = results.filter(({ note }) =>
        ["killed", "slain", "deserts", "leavesTheTable", "animalFalls"].includes(note),
      );
      const onFoot = fallen.filter(
        ({ id }) => journal.battle.figures.find((each) => each.id === id).kind !== "mount",
      );
      expect(losses.map(({ figure }) => figure)).toEqual(expect.arrayContaining(onFoot.map(({ id }) => id)));
    }
  });

  test("have a part for each fight", () => {
    const opensFight = ({ note, reason, target, outcome }) =>
      note === "fightBegins" || (reason === "melee" && target === undefined && outcome !== "rolledAgain");
    for (const { kind, lines } of long.flatMap(({ parts }) => parts))
      expect(lines.filter(opensFight).length).toBeLessThanOrEqual(kind === "fight" ? 1 : 0);
  });

  test.each(Object.keys(WORDS))("read whole in %s, with no fight's dice in the open", (language) => {
    for (const { card, parts } of long) {
      const html = renderCard(WORDS[language], card);
      const captions = parts.map((part) => renderCaption(WORDS[language], card, part));
      expect([html, ...captions].join()).not.toMatch(/SCARAMUCCIA|\{\w+\}/);
      const shown = html
        .split('class="sc-part"')
        .slice(1)
        .map((part) => part.split("<details")[0]);
      expect(shown).toHaveLength(parts.length);
      expect(shown.filter((each, index) => parts[index].kind === "fight" && each.includes("sc-die"))).toEqual(
        [],
      );
      expect(renderCard(WORDS[language], readCard(GAMES, writeCard(card)))).toBe(html);
    }
  });

  test("are left whole on a card that names no ruleset", () => {
    expect(long.flatMap(({ card }) => partsOf({ ...card, ruleset: null }))).toEqual([]);
  });
});

describe("a squad's move", () => {
  const squads = {
    red: { ann: ["private", 10, 10], bob: ["private", 10, 20] },
    blue: { zed: ["warrior", 80, 30] },
  };
  const [ANN, BOB] = [
    { figure: "ann", through: [{ x: 15, y: 10 }] },
    { figure: "bob", through: [{ x: 18, y: 20 }] },
  ];
  const after = (...commands) => {
    const game = new Game(colonial, battleOf(colonial, squads));
    for (const command of [{ type: "begin" }, ...commands]) game.send(command);
    return game.journal;
  };
  const logOf = (journal) =>
    new LogCards({ games: GAMES, words: WORDS.en }, journal, ["red"]).latest(40).items.slice(0, -1);

  test("is one line on its card", () => {
    const card = cardOf(GAMES, after({ type: "move", moves: [ANN, BOB] }), 1);
    expect(textOf(renderCard(WORDS.en, card))).toBe("C11 red: 2 figures move up to 8 cm.");
  });

  test("is one line in the log, though its figures moved one by one", () => {
    const log = logOf(after({ type: "move", moves: [ANN] }, { type: "move", moves: [BOB] }));
    expect(log.map(({ html }) => textOf(html))).toEqual(["C11 red: 2 figures move up to 8 cm."]);
  });

  test("does not count a move that was taken back", () => {
    const log = logOf(
      after({ type: "move", moves: [ANN] }, { type: "move", moves: [BOB] }, { type: "undo" }),
    );
    expect(log.map(({ html, isUndone }) => [textOf(html), isUndone])).toEqual([
      ["Taken back.", false],
      [expect.stringMatching(/bob moves 8 cm/), true],
      [expect.stringMatching(/ann moves 5 cm/), false],
    ]);
  });
});

describe("a shot", () => {
  const roll = (reason, outcome, target = "zed") => ({
    type: "rolled",
    reason,
    outcome,
    figure: "ann",
    target,
  });
  const slain = (figure) => ({ type: "told", note: "slain", figure });

  test.each([
    ["that goes wide has missed", [roll("shot", "wide")], ["missed"]],
    ["that does not wound has still hit", [roll("shot", "onTarget"), roll("toWound", "noWound")], ["hit"]],
    [
      "that slays has felled",
      [roll("shot", "onTarget"), roll("toWound", "wounds"), slain("zed")],
      ["felled"],
    ],
    ["that Might raises has hit", [roll("shot", "wide"), roll("toWound", "noWound")], ["hit"]],
    ["that is rolled again counts once", [roll("shot", "rolledAgain"), roll("shot", "wide")], ["missed"]],
    [
      "that slays someone in the way has missed",
      [
        roll("shot", "onTarget"),
        roll("inTheWay", "stopped", "bob"),
        roll("toWound", "wounds", "bob"),
        slain("bob"),
      ],
      ["missed"],
    ],
    [
      "gets no credit for a later fight",
      [roll("shot", "wide"), { type: "told", note: "fightBegins" }, slain("zed")],
      ["missed"],
    ],
  ])("%s", (_, lines, results) => {
    expect(shotsIn(meaningsFor(GAMES, "heroic"), lines).map(({ result }) => result)).toEqual(results);
  });

  test("is in the other side's recap, with its squad's others, whether it hit or not", () => {
    const whole = foughtOut("patrol");
    const isShot = ({ reason }) => reason === "toHit";
    const place = whole.entries.findIndex(({ events }) =>
      events.some((each) => isShot(each) && each.outcome === "miss"),
    );
    const { battle, ruleset } = upTo(whole, place + 1);
    const shots = whole.entries.slice(0, place + 1).flatMap(({ events }) => events.filter(isShot));
    const { side } = battle.figures.find(({ id }) => id === shots[0].target);
    const lines = recapOf(WORDS.en, upTo(whole, place + 1), {
      game: GAMES.get(ruleset.id),
      ruleset,
      battle,
      sides: [side],
    });
    const hits = shots.filter(({ outcome }) => outcome === "hit").length;
    expect(lines.map(({ text }) => text).filter((text) => text.includes("→"))).toEqual([
      expect.stringMatching(new RegExp(`: ${shots.length} shots?, ${hits || "no"} hits?\\.$`)),
    ]);
  });
});
