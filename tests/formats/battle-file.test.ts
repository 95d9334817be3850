import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readBattleFile, writeBattleFile } from "../../src/formats/battles/battle-file.ts";
import { digestOf } from "../../src/formats/battles/digest.ts";
import { pictureSources, withPictures } from "../../src/formats/battles/pictures.ts";
import { readOwnScenarios, setUpOf, writeOwnScenarios } from "../../src/formats/own-scenarios.ts";
import { pictureIn } from "../../src/formats/picture.ts";
import { Unreadable } from "../../src/formats/unreadable.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { battleSchema } from "../../src/rules/battle/schema.ts";
import { submit } from "../../src/rules/commands/adjudicate.ts";
import { seededDice } from "../../src/rules/dice/seeded.ts";
import { Journal } from "../../src/rules/journal/journal.ts";
import { Replay } from "../../src/rules/journal/replay.ts";
import { cardOf } from "../../src/view/card/card.ts";
import { renderCard } from "../../src/view/card/render-card.ts";
import { answerTo } from "../../src/rules/commands/command.ts";
import { editCommand } from "../../src/rules/commands/edits.ts";
import { act, battleOf, Game, GM, move, notesOf } from "../rules/game.ts";
import { png } from "./made-up.ts";
import { played } from "./played.ts";
import { WORDS } from "./reading.ts";

const patrol = played("patrol", 40);

function edited(edit, journal = patrol) {
  const file = JSON.parse(writeBattleFile(journal));
  edit(file);
  return () => readBattleFile(GAMES, JSON.stringify(file));
}

const firstMove = (file) => file.entries.flatMap(({ events }) => events).find((event) => event.after?.at);

describe("a battle file", () => {
  it.each(["patrol", "veldt", "ford", "barricade"])("gives back all of %s as it was played", (scenario) => {
    const journal = played(scenario, 500);
    const read = readBattleFile(GAMES, writeBattleFile(journal)).journal;
    expect(read.entries).toEqual(JSON.parse(JSON.stringify(journal.entries)));
    expect(digestOf(read.battle)).toBe(digestOf(journal.battle));
  });

  it("keeps an undo that went past another player's command", () => {
    const game = new Game(
      colonial,
      battleOf(colonial, { red: { ann: ["private", 10, 10] }, blue: { zed: ["warrior", 90, 10] } }),
    );
    const rita = { id: "rita", gm: false, squads: ["red"] };
    game.send({ type: "begin" });
    game.send(move("ann", [[15, 10]]), [], rita);
    game.send({ type: "face", figures: ["zed"], facing: 90 });
    game.send({ type: "undo" }, [], rita);
    expect(readBattleFile(GAMES, writeBattleFile(game.journal)).journal.battle).toEqual(game.battle);
  });

  it("keeps a question that waits for its answer", () => {
    const { ruleset, start, entries } = played("ford", 500);
    const asked = entries.findIndex(({ events }) => events.at(-1).after?.pending);
    const waiting = new Journal(ruleset, start, entries.slice(0, asked + 1));
    expect(readBattleFile(GAMES, writeBattleFile(waiting)).journal.battle.pending).toEqual(
      waiting.battle.pending,
    );
    const twisted = edited(
      (file) => (file.entries.at(-1).events.at(-1).after.pending.command = act("nonsense")),
      waiting,
    );
    const game = Object.assign(new Game(ruleset, start), { journal: twisted().journal });
    expect(notesOf(game.answer(game.battle.pending.question.suggested))).toEqual(["questionWithdrawn"]);
    expect(game.battle.pending).toBeNull();
  });

  it("carries every picture that the table has had, to wherever a host keeps it", () => {
    const game = new Game(colonial, {
      ...GAMES.openScenario("patrol"),
      picture: { source: "a", width: 4, height: 2 },
    });
    game.send(editCommand(game.battle, { picture: { source: "b", width: 6, height: 3 } }));
    const pictures = new Map([["b", pictureIn(new Uint8Array(png(6, 3)))]]);
    const saved = readBattleFile(GAMES, writeBattleFile(game.journal, pictures));
    expect(saved.pictures).toEqual(pictures);
    expect([...pictureSources(saved.journal)]).toEqual(["a", "b"]);

    const moved = withPictures(saved.journal, (source) => (source === "b" ? "world/b.png" : undefined));
    const { start, battle } = readBattleFile(GAMES, writeBattleFile(moved)).journal;
    expect([start.picture, battle.picture]).toEqual([null, { source: "world/b.png", width: 6, height: 3 }]);
  });

  it("moves the picture of an old journal's `amend` too", () => {
    const command = { type: "amend", changes: { picture: { source: "b", width: 6, height: 3 } } };
    const history = {
      start: GAMES.openScenario("patrol"),
      entries: [{ id: "1", by: "gm", command, events: [] }],
    };
    expect(withPictures(history, () => "world/b.png").entries[0].command.changes.picture.source).toBe(
      "world/b.png",
    );
  });

  it("finishes an old journal's `amend` that was saved while it waited for dice", () => {
    const patrol = GAMES.openScenario("patrol");
    const game = new Game(colonial, patrol);
    game.send({ type: "begin" }, [4]);
    game.send(editCommand(game.battle, { settings: { ...patrol.settings, dice: "typed" } }));
    const frights = [{ figure: "impi-5", cause: "lightWound", from: { x: 0, y: 0 } }];
    const changes = { name: "Amended", turn: { ...game.battle.turn, frights } };
    const { command } = game.send(editCommand(game.battle, changes));
    const file = JSON.stringify(JSON.parse(writeBattleFile(game.journal)), (key, value) =>
      key === "command" && JSON.stringify(value) === JSON.stringify(command)
        ? { type: "amend", changes }
        : value,
    );

    const { journal } = readBattleFile(GAMES, file);
    expect(journal.battle.pending.command.type).toBe("amend");
    const answer = answerTo(journal.battle.pending, "5");
    submit(journal, { id: "answer", command: answer, sender: GM }, seededDice(1));
    expect(journal.battle).toMatchObject({ name: "Amended", pending: null });
  });

  it.each([
    ["a newer version", (file) => (file.version += 1), /^newer/],
    ["another kind of file", (file) => delete file.format, /^notABattle/],
    ["an unknown ruleset", (file) => (file.start.ruleset = "naval"), /^unknownRuleset.*naval/],
    ["a figure with no squad", (file) => (file.start.figures[2].squad = "x"), /start\.figures\.2\.squad/],
    ["too many figures", (file) => (file.start.figures = Array(2001).fill(0)), /^tooMany.figures/],
    ["an entry taken out", (file) => file.entries.shift(), /^missingEntry {"number":1}/],
    ["an entry given twice", (file) => file.entries.splice(1, 0, file.entries[0]), /"number":2,"field":"id"/],
    ["a place that is no point", (file) => (firstMove(file).after.at = "north"), /^badEntry/],
    ["a change to nobody", (file) => (firstMove(file).id = "nobody"), /^badEntry/],
    ["a field that figures lack", (file) => (firstMove(file).after.wings = 2), /^badEntry/],
    ["a false memory of what was replaced", (file) => (firstMove(file).before.at.x += 1), /^badEntry/],
    ["an undo of a later entry", (file) => (file.entries[1].undoes = 7), /"field":"undoes"/],
    [
      "a picture that is a script",
      (file) => file.pictures.push({ source: "a", base64: btoa('<svg width="1" height="1"/>') }),
      /^badPicture/,
    ],
  ])("is refused for %s", (_, edit, cause) => {
    expect(edited(edit)).toThrow(cause);
  });

  it("is refused for a __proto__ field, and for deep nesting", () => {
    const text = writeBattleFile(patrol);
    expect(() => readBattleFile(GAMES, text.replace('"after":{', '"after":{"__proto__":{"x":1},'))).toThrow(
      /^forbiddenField/,
    );
    expect(() => readBattleFile(GAMES, "[".repeat(100_000) + "]".repeat(100_000))).toThrow(
      /^tooMany.nesting/,
    );
  });

  it("gives a refusal, or a battle that is sound at every step, whatever one value is changed to", () => {
    const short = played("patrol", 12);
    const slots = (node) =>
      Object.keys(node).flatMap((key) => [
        [node, key],
        ...(node[key] && typeof node[key] === "object" ? slots(node[key]) : []),
      ]);
    const junk = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom(undefined, "constructor", "joined", "over", -1),
    );
    const sound = battleSchema(colonial);
    fc.assert(
      fc.property(fc.nat(), junk, (choice, value) => {
        let journal;
        try {
          ({ journal } = edited((file) => {
            const all = slots(file.entries);
            const [node, key] = all[choice % all.length];
            node[key] = value;
          }, short)());
        } catch (error) {
          expect(error).toBeInstanceOf(Unreadable);
          return;
        }
        const replay = new Replay(journal);
        for (const place of journal.entries.keys()) {
          replay.goTo(place + 1);
          sound.parse({ ...replay.battle, pending: null });
          const card = cardOf(GAMES, journal, place);
          if (card) renderCard(WORDS.en, card);
        }
      }),
      { seed: 6, numRuns: 100 },
    );
  });
});

describe("a digest", () => {
  const { battle } = patrol;

  it("is the same whatever the order of fields, and wherever the picture is kept", () => {
    const reversed = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    expect(digestOf(JSON.parse(JSON.stringify(battle, reversed)))).toBe(digestOf(battle));
    const pictured = (source) => digestOf({ ...battle, picture: { source, width: 1, height: 1 } });
    expect(pictured("a")).toBe(pictured("b"));
  });

  it("differs once anything else does", () => {
    expect(
      digestOf({ ...battle, figures: battle.figures.with(0, { ...battle.figures[0], facing: 1.5 }) }),
    ).not.toBe(digestOf(battle));
  });
});

describe("a replay", () => {
  it("stands at each step as the battle did, whichever way it came there", () => {
    const replay = new Replay(patrol);
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 40 }), (step) => {
        replay.goTo(step);
        expect(replay.battle).toEqual(
          new Journal(colonial, patrol.start, patrol.entries.slice(0, step)).battle,
        );
      }),
      { seed: 6, numRuns: 30 },
    );
  });
});

describe("a GM's own scenario", () => {
  it("is the table as it was when the battle began, with no players", () => {
    const game = new Game(colonial, GAMES.openScenario("patrol"));
    const [{ id }] = game.battle.figures;
    game.send({ type: "place", places: [{ figure: id, at: { x: 5, y: 5 } }] });
    game.send({ type: "assign", squads: [game.battle.squads[0].id], player: "ann" });
    submit(game.journal, { id: "begin", command: { type: "begin" }, sender: GM }, seededDice(1));
    expect(game.battle.stage).toBe("playing");
    game.send({ type: "place", places: [{ figure: id, at: { x: 9, y: 9 } }] });
    const [{ battle: kept }] = readOwnScenarios(
      GAMES,
      JSON.parse(JSON.stringify(writeOwnScenarios([{ id: "own", battle: setUpOf(game.journal) }]))),
    );
    expect([kept.stage, kept.figures[0].at, kept.squads[0].player]).toEqual(["setUp", { x: 5, y: 5 }, null]);
  });
});
