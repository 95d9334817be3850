/** Whole battles of random commands, checked with geometry that owes nothing to the code under test. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { colonial } from "../../../src/games/colonial/rules/ruleset.ts";
import { GAMES } from "../../../src/games/index.ts";
import { battleSchema } from "../../../src/rules/battle/schema.ts";
import { submit } from "../../../src/rules/commands/adjudicate.ts";
import { answerTo } from "../../../src/rules/commands/command.ts";
import { diceFrom, seededPick } from "../../../src/rules/dice/seeded.ts";
import { pathsToContact } from "../../../src/rules/geometry/snap.ts";
import { Journal } from "../../../src/rules/journal/journal.ts";
import { act, area, battleOf, GM, move, wall } from "../game.ts";
import { BUSH, Field, LOW, SCRUB } from "./field.ts";

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const turns = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
const crosses = (a, b, { from, to }) =>
  turns(a, b, from) * turns(a, b, to) < 0 && turns(from, to, a) * turns(from, to, b) < 0;

/** A point every half millimetre or less along a path. */
function samples(path) {
  return path.slice(1).flatMap((to, leg) => {
    const from = path[leg];
    const count = Math.ceil(apart(from, to) / 0.05) || 1;
    return Array.from({ length: count + 1 }, (_, index) => ({
      x: from.x + ((to.x - from.x) * index) / count,
      y: from.y + ((to.y - from.y) * index) / count,
    }));
  });
}

const terrain = {
  areas: [area(53, 40, 70, 48, SCRUB), area(30, 58, 36, 64, BUSH)],
  walls: [wall([45, 42], [45, 56]), wall([40, 62], [58, 62], LOW)],
};

test("no accepted move overlaps a base, crosses a wall or exceeds its allowance; a refusal or an undo leaves all as it was", () => {
  const nudge = fc.tuple(fc.integer({ min: -70, max: 70 }), fc.integer({ min: -70, max: 70 }));
  const drags = fc.array(fc.array(nudge, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 5 });
  const seen = { accepted: 0, refused: 0 };
  const property = fc.property(drags, (all) => {
    const game = new Field(
      { red: { ann: ["private", 50, 50], bob: ["private", 54, 53] }, blue: { zed: ["warrior", 49, 56] } },
      terrain,
    );
    let [gone, inScrub] = [0, false];
    for (const nudges of all) {
      const before = game.battle;
      const path = [game.figure("ann").at];
      for (const [x, y] of nudges) path.push({ x: path.at(-1).x + x / 10, y: path.at(-1).y + y / 10 });
      const command = move(
        "ann",
        path.slice(1).map(({ x, y }) => [x, y]),
      );
      if (game.attempt(command).code) {
        seen.refused++;
        expect(game.battle).toBe(before);
        continue;
      }
      seen.accepted++;
      const points = samples(path);
      gone += path.slice(1).reduce((sum, to, leg) => sum + apart(path[leg], to), 0);
      inScrub ||= points.some(({ x, y }) => x > 53.01 && x < 69.99 && y > 40.01 && y < 47.99);
      expect(gone).toBeLessThan((inScrub ? 8 : 12) + 1e-5);
      for (const id of ["bob", "zed"])
        expect(Math.min(...points.map((at) => apart(at, game.figure(id).at)))).toBeGreaterThan(2.5 - 1e-5);
      const toWall = ({ x, y }) => Math.hypot(x - 45, Math.max(42 - y, 0, y - 56));
      expect(Math.min(...points.map(toWall))).toBeGreaterThan(1.25 - 1e-5);

      game.send({ type: "undo" });
      expect(game.battle).toEqual(before);
      game.send(command);
    }
  });
  fc.assert(property, { seed: 1879, numRuns: 200 });
  expect(Math.min(seen.accepted, seen.refused)).toBeGreaterThan(50);
});

const rank = (troops, x) =>
  Object.fromEntries(troops.map((troop, index) => [`${troop}${x}-${index}`, [troop, x, 25 + 7 * index]]));

function menagerie(enforcement) {
  return battleOf(
    colonial,
    {
      red: rank(["lancer", "private", "mountedOfficer", "lancer", "private", "ox", "hunter"], 26),
      blue: {
        ...rank(["warrior", "warrior", "induna", "warrior", "musketeer", "villager"], 64),
        lurker: ["basuto", 33, 61, { hidden: true }],
      },
      green: { ...rank(["guard", "caravanMaster", "horse", "guard"], 74), jumbo: ["elephant", 50, 25] },
    },
    { ...terrain, settings: { rounds: 10, enforcement }, sides: { green: { team: "blue" } } },
  );
}

function randomCommand(battle, pick) {
  const any = (list) => list[pick(list.length)];
  const { pending, figures } = battle;
  if (pending) return answerTo(pending, any(pending.question.options).id);
  const own = figures.filter(
    (each) => battle.turn.sides.includes(each.side) && ["table", "joined"].includes(each.presence),
  );
  if (own.length === 0 || pick(16) === 0) return act("endMove");

  const figure = any(own);
  const others = figures.filter((each) => each !== figure && each.presence === "table");
  const other = others.sort((a, b) => apart(a.at, figure.at) - apart(b.at, figure.at))[
    pick(1 + pick(others.length))
  ];
  const action = any(colonial.figureActions.filter((each) => each.suits(battle, figure)));
  if (action && pick(2) === 0) return act(action.id, figure.id, other.id);
  const anywhere = { x: figure.at.x + pick(25) - 12, y: figure.at.y + pick(25) - 12 };
  const to = pick(3) === 0 ? anywhere : pathsToContact(figure, [figure.at, other.at], other)[0].at(-1);
  return move(figure.id, [[to.x, to.y]], pick(2) ? any(["walk", "run", "trot", "gallop"]) : undefined);
}

function faultsOf({ figures, sides, table }, { events }) {
  const standing = figures.filter(({ presence }) => presence === "table");
  const team = ({ side }) => sides.find(({ id }) => id === side).team;
  const fights = ({ kind, condition }) => (kind === "figure" || kind === "leader") && condition.stunned === 0;
  const room = (a, b) => apart(a.at, b.at) - (a.base + b.base) / 2;
  const faults = standing.flatMap((a) => [
    ...standing.filter((b) => a !== b && room(a, b) < -1e-5).map((b) => `${a.id} overlaps ${b.id}`),
    ...(fights(a) && standing.filter((b) => team(a) !== team(b) && fights(b) && room(a, b) <= 0.05).length > 3
      ? [`${a.id} is mobbed`]
      : []),
  ]);
  for (const { path = [], figure } of events)
    if (
      path
        .slice(1)
        .some((to, leg) => table.walls.some((each) => each.kind === "tall" && crosses(path[leg], to, each)))
    )
      faults.push(`${figure} went through a wall`);
  return faults;
}

function playOut(start, seed, check) {
  const pick = seededPick(seed);
  const journal = new Journal(colonial, start);
  const send = (command) =>
    submit(journal, { id: String(journal.entries.length), command, sender: GM }, diceFrom(pick));
  send({ type: "begin" });
  while (journal.battle.stage === "playing") {
    const command = randomCommand(journal.battle, pick);
    const outcome = send(command);
    if (command.type === "answer" || command.action === "endMove") expect(outcome.code).toBeUndefined();
    if (outcome.events) check(journal.battle, outcome);
  }
  return journal;
}

const SEEDS = [1, 2, 3, 4, 5, 6];

test.each([
  ["patrol", () => GAMES.openScenario("patrol")],
  ["a table with every kind of figure", () => menagerie("enforce")],
])(
  "random play of %s always reaches a result, with no overlap and never more than three on one",
  (_, setUp) => {
    for (const seed of SEEDS) {
      const { battle } = playOut(setUp(), seed, (now, entry) =>
        expect(faultsOf(now, entry), `seed ${seed}`).toEqual([]),
      );
      expect(battleSchema(colonial).parse(JSON.parse(JSON.stringify(battle))).result).not.toBeNull();
    }
  },
);

test("with the rules switched off, whatever is allowed can still be carried out and stored", () => {
  for (const seed of SEEDS) {
    const { battle } = playOut(menagerie("off"), seed, () => {});
    expect(battleSchema(colonial).safeParse(battle).error).toBeUndefined();
  }
});
