import { describe, expect, test } from "vitest";
import { readBattleFile, writeBattleFile } from "../../../src/formats/battles/battle-file.ts";
import { GAMES } from "../../../src/games/index.ts";
import { randomPlay } from "../../../src/opponent/baselines/random.ts";
import { Opponent } from "../../../src/opponent/opponent.ts";
import { isFighter, isInPlay, isLost, isOnTable } from "../../../src/rules/battle/figure.ts";
import { knownTo } from "../../../src/rules/battle/knowledge.ts";
import { submit } from "../../../src/rules/commands/adjudicate.ts";
import { isRefusal } from "../../../src/rules/commands/refusal.ts";
import { seededDice, seededPick } from "../../../src/rules/dice/seeded.ts";
import { occupant } from "../../../src/rules/geometry/passage.ts";
import { distance } from "../../../src/rules/geometry/point.ts";
import { applyEvents } from "../../../src/rules/journal/draft.ts";
import { Journal } from "../../../src/rules/journal/journal.ts";
import { cardOf } from "../../../src/view/card/card.ts";
import { renderCard } from "../../../src/view/card/render-card.ts";
import { WORDS } from "../../formats/reading.ts";
import { BOTH } from "../both-games.ts";
import { GM } from "../game.ts";
import { madeUpStory } from "./made-up-story.ts";

const USUAL_STORIES = 30;
/** `SCARAMUCCIA_STORIES=500` plays more of them. */
const SEEDS = Array.from(
  { length: Number(process.env.SCARAMUCCIA_STORIES ?? USUAL_STORIES) },
  (_, seed) => seed,
);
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

/** Returns a check that no thing goes further than its pace in a round while one side has it, which says if any has moved. */
function paceChecker() {
  const gone = new Map();
  return (before, after) => {
    for (const [place, { id, kind, at, side, heldBy }] of before.things.entries()) {
      const key = `${id} ${before.round} ${side}`;
      const holder = before.figures.find((each) => each.id === heldBy);
      // A thing comes on with a reserve from wherever it was kept.
      if (holder?.presence === "reserve") continue;
      gone.set(key, (gone.get(key) ?? 0) + distance(at, after.things[place].at));
      expect(gone.get(key), key).toBeLessThan(before.tables.things.kinds[kind].pace + 0.001);
    }
    return [...gone.values()].some((length) => length > 0);
  };
}

/** Returns how many hidden figures have come on. Each is still hidden, unless a note says that it has appeared. */
function checkReserves(before, after, events) {
  const hidden = before.figures.filter(({ hidden, presence }) => hidden && presence === "reserve");
  const staying = hidden.filter(
    ({ id }) => !events.some(({ note, figure }) => note === "appears" && figure === id),
  );
  for (const { id, side } of staying) {
    const known = knownTo(after, [side === "red" ? "blue" : "red"]).figures.find((each) => each.id === id);
    expect([known.hidden, isOnTable(known), known.at.x < 0], id).toEqual([true, false, true]);
  }
  return staying.filter(({ id }) => isInPlay(after.figures.find((each) => each.id === id))).length;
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
  return happened.size;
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
  const tried = [];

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
      const checkPace = paceChecker();
      let [hasMoved, hiddenArrivals] = [false, 0];
      for (let sent = 0; journal.battle.stage === "playing" && sent < MOST_COMMANDS; sent++) {
        const before = journal.battle;
        const { events = [] } = send(opponent.next());
        hasMoved = checkPace(before, journal.battle);
        hiddenArrivals += checkReserves(before, journal.battle, events);
        checkTable(journal.battle);
      }
      expect(journal.battle.stage).toBe("over");
      tried.push({ hasMoved, hiddenArrivals, events: checkEvents(journal) });
      checkResult(journal.battle);

      const cards = [...journal.entries.keys()].flatMap((place) => cardOf(GAMES, journal, place) ?? []);
      expect(cards.map((card) => renderCard(WORDS.es, card)).join()).not.toMatch(/SCARAMUCCIA|\{\w+\}|NaN/);
      expect(readBattleFile(GAMES, writeBattleFile(journal)).journal.battle).toEqual(journal.battle);
      while (!isRefusal(send({ type: "rewind" })));
      expect(journal.battle).toEqual(journal.start);
    },
  );

  // Without this, the checks above could pass because nothing happens.
  test("has events in half the seeds, things on the move in a tenth, and hidden reserves that come on", ({
    skip,
  }) => {
    skip(tried.length < USUAL_STORIES, "Too few stories were played to judge.");
    const shareWith = (field) => tried.filter((story) => story[field]).length / tried.length;
    expect(shareWith("events")).toBeGreaterThanOrEqual(1 / 2);
    expect(shareWith("hasMoved")).toBeGreaterThanOrEqual(1 / 10);
    expect(shareWith("hiddenArrivals")).toBeGreaterThan(0);
  });
});
