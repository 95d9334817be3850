import { judgeUse } from "../../../src/rules/commands/act.ts";
import { submit } from "../../../src/rules/commands/adjudicate.ts";
import { answerTo } from "../../../src/rules/commands/command.ts";
import { judgeMove } from "../../../src/rules/commands/move.ts";
import { colonial } from "../../../src/games/colonial/rules/ruleset.ts";
import { act, battleOf, Game, GM, point } from "../game.ts";

export const SCRUB = { ground: "difficult" };
export const BUSH = { cover: "light", look: "bush" };
export const LOW = { kind: "low" };

/** The default tables with some values changed, each named by its path. */
export function tablesWith(values) {
  const tables = structuredClone(colonial.tables);
  for (const [path, value] of Object.entries(values)) {
    const names = path.split(".");
    names.slice(0, -1).reduce((group, name) => group[name], tables)[names.at(-1)] = value;
  }
  return tables;
}

/** A troop type with part of its profile changed. */
export function armed(id, profile) {
  const troop = colonial.troops(colonial.tables)[id];
  return { ...troop, profile: { ...troop.profile, ...profile } };
}

/** Two comrades out of the way, who keep a test's squad above half strength when it loses a figure. */
export function reserves(name, x, y) {
  return { [`${name}1`]: ["private", x, y], [`${name}2`]: ["private", x + 3, y] };
}

/** A colonial battle that has begun. Every leader rolls 3 orders. */
export class Field extends Game {
  constructor(squads, options = {}) {
    super(colonial, battleOf(colonial, squads, options));
    this.pass({ type: "begin" }, []);
  }

  /** Sends a command with scripted dice for all but the leaders' orders. */
  pass(command, dice) {
    const left = [...dice];
    const id = `command-${this.journal.entries.length}`;
    const entry = submit(this.journal, { id, command, sender: GM }, ({ reason, die }) => {
      if (reason === "orders") return [3];
      if (!die.faces.includes(left[0])) throw new Error(`The script has ${left[0]} for "${reason}".`);
      return left.splice(0, 1);
    });
    if (!entry.events) throw new Error(`Refused: ${entry.code}`);
    if (left.length > 0) throw new Error(`The dice ${left} were never rolled.`);
    return entry;
  }

  endMove(...dice) {
    return this.pass(act("endMove"), dice);
  }

  /** Ends a move for each of two players, with no dice to roll. */
  endRound() {
    this.endMove();
    this.endMove();
  }

  choose(answer, ...dice) {
    return this.pass(answerTo(this.battle.pending, answer), dice);
  }

  set(figure, condition) {
    this.send({ type: "set", figure, changes: { condition } });
  }

  remove(...figures) {
    for (const figure of figures) this.send({ type: "set", figure, changes: { presence: "casualty" } });
  }

  condition(id) {
    return this.figure(id).condition;
  }

  /** Where a figure stands, to a hundredth. */
  at(id) {
    const { x, y } = this.figure(id).at;
    return [x, y].map((length) => Math.round(length * 100) / 100);
  }

  orders(squad) {
    return this.battle.turn.orders[squad]?.left ?? 0;
  }

  reach(id) {
    return colonial.movement.reach(this.battle, this.figure(id)).map(({ gait, left }) => `${gait} ${left}`);
  }

  /** The code of the refusal that a command meets. */
  refusal(command) {
    return this.attempt(command).code;
  }

  forecast(id, figure, target, option) {
    const action = colonial.figureActions.find((each) => each.id === id);
    const asked = { figure: this.figure(figure), target: target && this.figure(target), option };
    const { use, refusal } = judgeUse(this.battle, action, asked);
    if (refusal) throw new Error(`Refused: ${refusal.code}`);
    return action.forecast(this.battle, use);
  }

  forecastMove(figure, through, gait) {
    const plan = judgeMove(colonial, this.battle, { figure, through: through.map(point) }, gait);
    return colonial.movement.forecast(this.battle, plan);
  }
}

export function chances({ odds }) {
  return Object.fromEntries(odds.map(({ of, chance }) => [of, Math.round(chance * 1e9) / 1e9]));
}

export function share(part, whole) {
  return Math.round((part / whole) * 1e9) / 1e9;
}

/** The modifiers of a roll or a forecast, by reason. */
export function terms({ modifiers }) {
  return Object.fromEntries(modifiers.map(({ reason, value }) => [reason, value]));
}
