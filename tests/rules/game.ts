import { submit } from "../../src/rules/commands/adjudicate.ts";
import { answerTo } from "../../src/rules/commands/command.ts";
import { figureOf } from "../../src/rules/battle/forces.ts";
import { Journal } from "../../src/rules/journal/journal.ts";
import { markersOf } from "../../src/rules/ruleset/marker.ts";
import { emptyBattle, withSquad } from "../../src/rules/battle/muster.ts";
import { isRefusal } from "../../src/rules/commands/refusal.ts";

export const GM = { id: "gm", gm: true, squads: [] };

export const point = ([x, y]) => ({ x, y });

export function area(left, top, right, bottom, fields = {}) {
  const outline = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ].map(point);
  return {
    id: `area-${left}-${top}`,
    outline,
    ground: "normal",
    cover: "none",
    tall: false,
    look: "scrub",
    ...fields,
  };
}

export function wall(from, to, fields = {}) {
  const id = `wall-${from}-${to}`;
  return {
    id,
    from: point(from),
    to: point(to),
    kind: "tall",
    height: 6,
    width: 0.5,
    climbable: false,
    look: "stone",
    ...fields,
  };
}

export function table(fields = {}) {
  return { width: 200, height: 200, land: "veldt", areas: [], walls: [], ...fields };
}

const EDGES = ["west", "east", "north", "south"];

/**
 * A small battle. `squads` is `{ red: { ann: [troop, x, y, { hidden, tags }] } }`, where a troop is a type's
 * id or a whole troop. Each squad is a side of its own unless `sides` says `{ red2: { id: "red" } }` or
 * gives it another's `team`. The first side's edge is west and the second's east.
 */
export function battleOf(
  ruleset,
  squads,
  { areas = [], walls = [], tables = ruleset.tables, settings = {}, sides = {}, ...rest } = {},
) {
  const empty = emptyBattle(ruleset, table({ areas, walls }), tables);
  let battle = { ...empty, settings: { ...empty.settings, ...settings }, ...rest };
  for (const [id, figures] of Object.entries(squads)) {
    const edge = EDGES[battle.sides.length % 4];
    const side = {
      id,
      name: id,
      colour: "#aa3322",
      team: id,
      edge,
      deployment: null,
      briefing: "",
      aims: [],
      ...sides[id],
    };
    if (!battle.sides.some((each) => each.id === side.id))
      battle = { ...battle, sides: [...battle.sides, side] };
    const recruits = Object.entries(figures).map(([name, [troop, x, y, extra]]) => {
      const found = typeof troop === "string" ? ruleset.troops(tables)[troop] : troop;
      if (!found) throw new Error(`No troop type "${troop}".`);
      return { id: name, troop: { ...found, name }, at: { x, y }, ...extra };
    });
    battle = withSquad(ruleset, battle, {
      id,
      name: id,
      side: side.id,
      at: { x: 0, y: 0 },
      facing: 0,
      recruits,
    });
  }
  return battle;
}

/** Plays a battle with scripted dice. A command must use exactly the dice that it is given. */
export class Game {
  constructor(ruleset, battle) {
    this.journal = new Journal(ruleset, battle);
  }

  get battle() {
    return this.journal.battle;
  }

  figure(id) {
    return figureOf(this.battle, id);
  }

  markers(id) {
    return markersOf(this.journal.ruleset.markers, this.battle, this.figure(id)).map(({ id, text }) =>
      text ? `${id} ${text}` : id,
    );
  }

  /** Gives the entry or the refusal. */
  attempt(command, dice = [], sender = GM) {
    const left = [...dice];
    const id = `command-${this.journal.entries.length}`;
    const outcome = submit(this.journal, { id, command, sender }, ({ die, count = 1, reason }) => {
      const faces = left.splice(0, count);
      if (faces.length < count) throw new Error(`The script has no dice left for "${reason}".`);
      if (!faces.every((face) => die.faces.includes(face)))
        throw new Error(`A ${die.id} cannot show ${faces} for "${reason}".`);
      return faces;
    });
    if (left.length > 0 && !isRefusal(outcome)) throw new Error(`The dice ${left} were never rolled.`);
    return outcome;
  }

  /** Gives the entry, and throws on a refusal. */
  send(command, dice = [], sender = GM) {
    const outcome = this.attempt(command, dice, sender);
    if (isRefusal(outcome)) throw new Error(`Refused: ${outcome.code} ${JSON.stringify(outcome.values)}`);
    return outcome;
  }

  answer(answer, dice = [], sender = GM) {
    return this.send(answerTo(this.battle.pending, answer), dice, sender);
  }
}

export function move(figure, through, gait) {
  return { type: "move", moves: [{ figure, through: through.map(point) }], ...(gait && { gait }) };
}

export function act(action, figures = [], target, option) {
  return {
    type: "act",
    action,
    figures: [figures].flat(),
    ...(target && { target }),
    ...(option && { option }),
  };
}

export function rollsOf(entry, reason) {
  return entry.events.filter(
    (event) => event.type === "rolled" && (reason === undefined || event.reason === reason),
  );
}

export function notesOf(entry) {
  return entry.events.filter((event) => event.type === "told").map(({ note }) => note);
}
