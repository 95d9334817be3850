import { describe, expect, test } from "vitest";
import english from "../../../lang/en.json";
import { splitCombats } from "../../../src/games/heroic/rules/melee/combats.ts";
import { heroic } from "../../../src/games/heroic/rules/ruleset.ts";
import { GAMES } from "../../../src/games/index.ts";
import { isOnTable } from "../../../src/rules/battle/figure.ts";
import { enemiesOf, figuresWithin } from "../../../src/rules/battle/forces.ts";
import { battleSchema } from "../../../src/rules/battle/schema.ts";
import { submit } from "../../../src/rules/commands/adjudicate.ts";
import { answerTo } from "../../../src/rules/commands/command.ts";
import { isRefusal } from "../../../src/rules/commands/refusal.ts";
import { sealOf, secretOf } from "../../../src/rules/dice/seal.ts";
import { diceFrom, seededPick } from "../../../src/rules/dice/seeded.ts";
import { gap, nearestTo } from "../../../src/rules/geometry/base.ts";
import { hasRoom } from "../../../src/rules/geometry/passage.ts";
import { bearing, step } from "../../../src/rules/geometry/point.ts";
import { Journal } from "../../../src/rules/journal/journal.ts";
import { act, GM } from "../game.ts";

/** Every key of a phrase, however deep it lies in a value. */
function keysIn(value) {
  if (typeof value === "string") return value.startsWith("@") ? [value.slice(1)] : [];
  if (typeof value !== "object" || value === null) return [];
  return [...(typeof value.key === "string" ? [value.key] : []), ...Object.values(value).flatMap(keysIn)];
}

function keysOfEvent(event) {
  if (event.type === "told") return [`note.${event.note}`, ...keysIn(event.values)];
  if (event.type !== "rolled") return [];
  const modifiers = event.modifiers.flatMap(({ reason, name }) => (name ? [] : `modifier.${reason}`));
  return [`roll.${event.reason}`, ...(event.outcome ? [`outcome.${event.outcome}`] : []), ...modifiers];
}

/** Plays a scenario to its end with players who head for the enemy and otherwise choose at random. */
function playAtRandom(scenario, seed) {
  const pick = seededPick(seed);
  const any = (list) => list[pick(list.length)];
  const dice = diceFrom(pick);
  const journal = new Journal(heroic, GAMES.openScenario(scenario));
  const secrets = new Map();
  const keys = new Set(keysIn(journal.battle));
  const faults = [];

  function replyTo(question) {
    if (question.kind === "choice") return any(question.options).id;
    if (question.kind === "reveal") return pick(8) === 0 ? "" : secrets.get(question.seal);
    const secret = secretOf(question.least + pick(question.most - question.least + 1), `salt${secrets.size}`);
    secrets.set(sealOf(secret), secret);
    return sealOf(secret);
  }

  function send(command) {
    const before = journal.battle;
    const outcome = submit(journal, { id: String(journal.entries.length), command, sender: GM }, dice);
    if (isRefusal(outcome)) {
      keys.add(`refusal.${outcome.code}`);
      return false;
    }
    const { battle } = journal;
    for (const key of [
      ...outcome.events.flatMap(keysOfEvent),
      ...keysIn([heroic.due(battle), battle.pending]),
    ])
      keys.add(key);
    for (const figure of battle.figures.filter((each, index) => each !== before.figures[index])) {
      const { profile, condition } = figure;
      if (isOnTable(figure) && !hasRoom(battle.table, figure, figuresWithin(battle, figure, 1)))
        faults.push(`${figure.id} overlaps something`);
      if (isOnTable(figure) && condition.woundsLost >= profile.wounds)
        faults.push(`${figure.id} fights on dead`);
      if (["might", "will", "fate"].some((pool) => condition[`${pool}Spent`] > profile[pool]))
        faults.push(`${figure.id} is in debt`);
    }
    const { phase, pairs } = battle.turn;
    // Only the tangles that a command touches are split again, which must come to the same as splitting all.
    if (phase === "fight" && battle.stage === "playing" && !battle.pending)
      expect(pairs).toEqual(splitCombats(battle, pairs));
    if (!battle.pending) return true;
    const { question } = battle.pending;
    expect(send(answerTo(battle.pending, replyTo(question)))).toBe(true);
    return true;
  }

  function tryAction(figure, action, target) {
    const { battle } = journal;
    if (!action.suits(battle, figure)) return false;
    const option = action.options && any(action.options(battle, figure)).id;
    const forecast = pick(4) === 0 ? action.forecast?.(battle, { figure, target, option }) : undefined;
    for (const key of [...keysIn(forecast), ...(forecast?.odds.map(({ of }) => `chance.${of}`) ?? [])])
      keys.add(key);
    if (forecast?.odds.some(({ chance }) => !(chance >= 0 && chance <= 1 + 1e-9)))
      faults.push("impossible odds");
    return send(act(action.id, figure.id, action.target && target.id, option));
  }

  function takeGo(figure) {
    const { battle } = journal;
    const enemy = nearestTo(figure, enemiesOf(battle, figure));
    for (const key of keysIn([heroic.report.figure(battle, figure), heroic.report.side(battle, figure.side)]))
      keys.add(key);
    const target = pick(2) === 0 ? enemy : any(battle.figures.filter(isOnTable));
    if (pick(3) === 0 && tryAction(figure, any(heroic.figureActions), target)) return;
    if (heroic.figureActions.some((action) => action.target && tryAction(figure, action, enemy))) return;
    const [reach] = heroic.movement.reach(battle, figure);
    for (let tries = 0; reach && tries < 4; tries++) {
      const direction = bearing(figure.at, enemy.at) + ((pick(21) - 10) * tries) / 25;
      const to = step(figure.at, direction, Math.min(reach.left, gap(figure, enemy) + 3) / (1 + tries / 2));
      if (send({ type: "move", moves: [{ figure: figure.id, through: [to] }] })) return;
    }
  }

  send({ type: "begin" });
  while (journal.battle.stage === "playing") {
    const isReady = (figure) => journal.battle.stage === "playing" && heroic.isReady(journal.battle, figure);
    for (const index of journal.battle.figures.keys()) {
      const figure = journal.battle.figures[index];
      if (isReady(figure) && pick(6) > 0) takeGo(figure);
    }
    if (journal.battle.stage !== "playing") break;
    expect(heroic.due(journal.battle).sides).toHaveLength(1);
    expect(send(act(heroic.turnActions.find((action) => action.suits(journal.battle)).id))).toBe(true);
  }
  return { battle: journal.battle, faults, keys };
}

const wordFor = (key) => key.split(".").reduce((words, part) => words?.[part], english.SCARAMUCCIA);

describe("random play", () => {
  test.each([
    ...[1, 2, 3, 4, 5, 6, 7, 8].map((seed) => ["ford", seed]),
    ...[1, 2].map((seed) => ["barricade", seed]),
  ])(
    "%s, seed %i: someone can always act, nothing overlaps, nobody overspends, and all of it has words",
    (scenario, seed) => {
      const { battle, faults, keys } = playAtRandom(scenario, seed);
      expect(faults).toEqual([]);
      expect(battle.figures.some(({ presence }) => presence === "casualty")).toBe(true);
      expect(battleSchema(heroic).safeParse(battle).error).toBeUndefined();
      expect([...keys].filter((key) => typeof wordFor(key) !== "string")).toEqual([]);
    },
    300_000,
  );
});
