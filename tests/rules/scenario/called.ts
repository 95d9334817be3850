/** A small battle to which reserves are called. */
import { linesKnownTo } from "../../../src/rules/battle/knowledge.ts";
import { answerTo } from "../../../src/rules/commands/command.ts";
import { editCommand } from "../../../src/rules/commands/edits.ts";
import { eventSchema } from "../../../src/rules/scenario/scenario-event.ts";
import { storyOf } from "../both-games.ts";
import { area, table, wall } from "../game.ts";

export const arrive = (edge = "north", squad = "help") => ({ kind: "arrive", squad, edge });
export const inRound = (round, effects, more = {}) =>
  eventSchema.parse({ id: `e${round}`, name: "E", triggers: [{ kind: "round", round }], effects, ...more });
/** Walls that join these corners in turn. */
export const walled = (corners, fields = {}) =>
  corners.slice(1).map((to, index) => wall(corners[index], to, fields));
/** Three walls that close a part of the north edge. */
export const yard = (left, right, depth, fields) =>
  walled(
    [
      [left, 0],
      [left, depth],
      [right, depth],
      [right, 0],
    ],
    fields,
  );
export const water = (left, top, right, bottom) => area(left, top, right, bottom, { ground: "impassable" });
export const apart = (a, b) => Math.hypot(a.at.x - b.at.x, a.at.y - b.at.y) - (a.base + b.base) / 2;
export const pairsOf = (list) => list.flatMap((a, index) => list.slice(index + 1).map((b) => [a, b]));

/** The helpers that depend on the game, for one of `BOTH`. */
export function reservesIn({ ruleset, man }) {
  const troops = ruleset.troops(ruleset.tables);
  /** On a base of 2 cm, so that ranks are 3 cm apart and the first is 1.05 cm in. */
  const small = { ...troops[man], base: 2 };
  const men = (count, extra = {}) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [`h${n}`, [small, 5, 50, extra]]));

  /** Red's squad `help` is called to the north edge of a table of 100 by 80 as the battle begins. */
  function called(help, { walls = [], areas = [], size = [100, 80], red, blue, sides, ...options } = {}) {
    const [width, height] = size;
    const squads = {
      red: red ?? { ann: [small, 2, height - 2] },
      blue: blue ?? { bob: [small, width - 2, height - 2] },
      help: typeof help === "number" ? men(help) : help,
    };
    return storyOf(ruleset, squads, {
      table: table({ width, height, walls, areas }),
      events: [inRound(1, [arrive()])],
      sides: { help: { id: "red" }, ...sides },
      ...options,
    });
  }
  const spots = (story) => story.battle.pending?.question.options.map(({ at }) => at.x) ?? [];
  const pick = (story, along) => story.give(answerTo(story.battle.pending, String(along)));
  const help = (story, presence = "table") =>
    story.battle.figures.filter((figure) => figure.squad === "help" && figure.presence === presence);
  const stands = (story) =>
    help(story)
      .map(({ at }) => `${at.x} ${at.y}`)
      .sort();
  const heard = (story, side, note) =>
    story.journal.entries
      .flatMap(({ events }) => linesKnownTo(story.battle, [side], events))
      .filter((line) => line.note === note);
  const edit = (story, parts) => story.give(editCommand(story.battle, parts));
  const edgeOf = (story) => story.battle.squads.find(({ id }) => id === "help").arrivesBy;

  return { troops, small, men, called, spots, pick, help, stands, heard, edit, edgeOf };
}
