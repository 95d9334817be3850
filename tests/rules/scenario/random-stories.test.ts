import { describe, expect, test } from "vitest";
import { readBattleFile, writeBattleFile } from "../../../src/formats/battles/battle-file.ts";
import { GAMES } from "../../../src/games/index.ts";
import { randomPlay } from "../../../src/opponent/baselines/random.ts";
import { Opponent } from "../../../src/opponent/opponent.ts";
import { isFighter, isInPlay, isLost, isOnTable } from "../../../src/rules/battle/figure.ts";
import { submit } from "../../../src/rules/commands/adjudicate.ts";
import { isRefusal } from "../../../src/rules/commands/refusal.ts";
import { seededDice, seededPick } from "../../../src/rules/dice/seeded.ts";
import { occupant } from "../../../src/rules/geometry/passage.ts";
import { applyEvents } from "../../../src/rules/journal/draft.ts";
import { Journal } from "../../../src/rules/journal/journal.ts";
import { cardOf } from "../../../src/view/card/card.ts";
import { renderCard } from "../../../src/view/card/render-card.ts";
import { WORDS } from "../../formats/reading.ts";
import { BOTH } from "../both-games.ts";
import { GM } from "../game.ts";
import { madeUpStory } from "./made-up-story.ts";

/** `SCARAMUCCIA_STORIES=500` plays more of them. */
const SEEDS = Array.from({ length: Number(process.env.SCARAMUCCIA_STORIES ?? 30) }, (_, seed) => seed);
const MOST_COMMANDS = 1500;

function checkTable({ table, figures, things, pending }) {
  if (pending) return;
  const standing = figures.filter(isOnTable);
  for (const figure of standing) expect(occupant(table, figure, standing), figure.id).toBeUndefined();
  const held = things.filter(({ heldBy }) => heldBy !== null);
  expect(new Set(held.map(({ heldBy }) => heldBy)).size).toBe(held.length);
  for (const { id, heldBy, state } of held)
    expect([state, isLost(figures.find((each) => each.id === heldBy))], id).toEqual(["table", false]);
  for (const { id, at } of things)
    expect(Math.max(Math.abs(at.x - 30), Math.abs(at.y - 30)), id).toBeLessThan(30);
}

/** Events are counted from the changes to them, in the order of their notes. */
function checkEvents({ start, entries }) {
  const happened = new Set();
  let [battle, latest] = [start];
  for (const event of entries.flatMap(({ events }) => events)) {
    battle = applyEvents(battle, [event]);
    if (event.list === "events") [latest] = event.after.items;
    if (event.note !== "eventHappens") continue;
    expect(battle.stage).toBe("playing");
    expect(latest.repeats || !happened.has(latest.id), latest.id).toBe(true);
    happened.add(latest.id);
    for (const trigger of latest.join === "and" ? latest.triggers : []) {
      if (trigger.kind === "round") expect(battle.round >= trigger.round).toBe(!trigger.not);
      if (trigger.kind === "phase")
        expect([battle.turn.phase, battle.turn.sides].flat().includes(trigger.phase)).toBe(!trigger.not);
    }
  }
}

function checkResult({ result: { winners, points, reason }, figures, round }) {
  expect(round).toBeLessThanOrEqual(4);
  expect(winners.length).toBeLessThan(2);
  if (reason === "event") return;
  const remains = (figure) => isInPlay(figure) || ["reserve", "exited"].includes(figure.presence);
  const left = ["red", "blue"].filter((id) =>
    figures.some((each) => each.side === id && isFighter(each) && remains(each)),
  );
  if (left.length === 1) expect(winners).toEqual(left);
  if (left.length === 2)
    expect(winners).toEqual(left.filter((id, place) => points[id] > points[left[1 - place]]));
}

describe.each(BOTH)("a random story in $id", ({ id, ruleset }) => {
  test.each(SEEDS)(
    "%i is played to a sound result, told in words, saved, and rewound to its start",
    (seed) => {
      const [pick, dice] = [seededPick(seed), seededDice(seed)];
      const journal = new Journal(ruleset, madeUpStory(ruleset, pick));
      const send = (command) =>
        submit(journal, { id: `c${journal.entries.length}`, command, sender: GM }, dice);
      // One side is the computer as players meet it, and the other tries whatever is legal.
      const strategies = new Map([[seed % 2 === 0 ? "red" : "blue", randomPlay]]);
      const opponent = new Opponent(GAMES.get(id), journal, { pick, strategies });

      expect(send({ type: "begin" }).code).toBeUndefined();
      for (let sent = 0; journal.battle.stage === "playing" && sent < MOST_COMMANDS; sent++) {
        send(opponent.next());
        checkTable(journal.battle);
      }
      expect(journal.battle.stage).toBe("over");
      checkEvents(journal);
      checkResult(journal.battle);

      const cards = [...journal.entries.keys()].flatMap((place) => cardOf(GAMES, journal, place) ?? []);
      expect(cards.map((card) => renderCard(WORDS.es, card)).join()).not.toMatch(/SCARAMUCCIA|\{\w+\}|NaN/);
      expect(readBattleFile(GAMES, writeBattleFile(journal)).journal.battle).toEqual(journal.battle);
      while (!isRefusal(send({ type: "rewind" })));
      expect(journal.battle).toEqual(journal.start);
    },
  );
});
