/** A move command that is checked, applied and journalled, against a bare move in `boardgame.io`. */
import assert from "node:assert/strict";
import { Client } from "boardgame.io/client";
import { Journal } from "../../src/rules/journal/journal.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { endOf } from "../../src/rules/geometry/path.ts";
import type { Point } from "../../src/rules/geometry/point.ts";
import { chanceFrom, field, send, makeRandomMoves } from "../field.ts";
import { race, reportFaster, type Runner } from "../race.ts";

const MOVES = 200;

interface State {
  figures: { at: Point }[];
}

assert.equal(process.env.NODE_ENV, "production");
const battle = field();
const commands = makeRandomMoves(new Journal(colonial, battle), MOVES, chanceFrom(3));

const ours = (() => {
  const journal = new Journal(colonial, battle);
  return () => {
    for (const command of commands) send(journal, command);
    return journal;
  };
}) satisfies Runner;

// boardgame.io is given each figure's index. Its first move freezes its copy of the state, before timing starts.
const state: State = structuredClone({ ...battle, figures: [...battle.figures] });
const bareMoves = commands
  .flatMap((command) => (command.type === "move" ? command.moves : []))
  .map(
    ({ figure, through }) =>
      [battle.figures.findIndex(({ id }) => id === figure), { ...endOf(through) }] as const,
  );
const game = {
  setup: () => state,
  moves: {
    walk({ G }: { G: State }, place: number, at: Point): void {
      (G.figures[place] as State["figures"][number]).at = at;
    },
  },
};
const theirs = (() => {
  const client = Client({ game, debug: false });
  return () => {
    for (const [place, at] of bareMoves) client.moves.walk?.(place, at);
    return client.getState()?.G;
  };
}) satisfies Runner;

const journal = ours()();
assert.equal(journal.entries.length, MOVES);
assert.deepEqual(
  theirs()()?.figures.map(({ at }) => at),
  journal.battle.figures.map(({ at }) => at),
);

const [measured, peer] = race(MOVES, ours, theirs);
reportFaster(
  { work: "A move command", unit: "µs", measured, against: ["a bare move in `boardgame.io`", peer] },
  5,
);
