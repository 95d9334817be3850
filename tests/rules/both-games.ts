/** One small battle that tests play in either ruleset, with seeded dice unless a command is given its own. */
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { submit } from "../../src/rules/commands/adjudicate.ts";
import { answerTo } from "../../src/rules/commands/command.ts";
import { isRefusal } from "../../src/rules/commands/refusal.ts";
import { seededDice } from "../../src/rules/dice/seeded.ts";
import { act, battleOf, Game, GM } from "./game.ts";

const MOST_STEPS = 200;

/** For `describe.each`. The other fields are the ids of like troop types. */
export const BOTH = [
  { id: "colonial", ruleset: colonial, man: "private", chief: "lieutenant", rider: "lancer" },
  { id: "heroic", ruleset: heroic, man: "archer", chief: "captain", rider: "knight" },
];

/** A begun battle, from the arguments of `battleOf`. The side that is named first moves first in each round. */
export function storyOf(ruleset, squads, options = {}, script = {}) {
  const story = new Story(ruleset, battleOf(ruleset, squads, options));
  story.give({ type: "begin" }, script);
  return story;
}

export class Story extends Game {
  #seeded = seededDice(1);

  /**
   * Carries out a command, and throws on a refusal. `script` has faces by a roll's reason, as in `{ event: [4] }`,
   * and they are taken from it. Questions are left open.
   */
  give(command, script = {}) {
    const dice = (roll) => {
      if (script[roll.reason]?.length) return script[roll.reason].splice(0, roll.count ?? 1);
      if (roll.reason === "initiative") return [roll.side === this.battle.sides[0].id ? 6 : 1];
      return this.#seeded(roll);
    };
    const id = `command-${this.journal.entries.length}`;
    const outcome = submit(this.journal, { id, command, sender: GM }, dice);
    if (isRefusal(outcome)) throw new Error(`Refused: ${outcome.code} ${JSON.stringify(outcome.values)}`);
    return outcome;
  }

  /** Answers the open question as suggested, or else takes the action that moves the game on. */
  goOn(script = {}) {
    const { pending } = this.battle;
    if (pending) return this.give(answerTo(pending, pending.question.suggested), script);
    return this.give(
      act(this.journal.ruleset.turnActions.find((each) => each.suits(this.battle)).id),
      script,
    );
  }

  /** Plays on until a round has begun and no question is open, or the battle is over. */
  toRound(round, script = {}) {
    return this.#repeat(
      () => this.battle.stage === "playing" && (this.battle.round < round || this.battle.pending),
      () => this.goOn(script),
    );
  }

  /** Rewinds to the last command of a round. */
  backToRound(round) {
    return this.#repeat(
      () => this.battle.round > round,
      () => this.give({ type: "rewind" }),
    );
  }

  /** It throws if the battle makes no headway, so that a fault fails a test and does not hang it. */
  #repeat(isNeeded, step) {
    for (let steps = 0; isNeeded(); steps++) {
      if (steps === MOST_STEPS) throw new Error(`The battle is stuck in round ${this.battle.round}.`);
      step();
    }
    return this;
  }

  /** Takes figures off as casualties, by the GM's hand. */
  kill(figure, ...others) {
    return this.give({ type: "set", figure, others, changes: { presence: "casualty" } });
  }

  /** Sets a figure down by the GM's hand. */
  put(figure, x, y) {
    return this.give({ type: "place", places: [{ figure, at: { x, y } }] });
  }

  /** Every note of this kind so far. */
  told(note) {
    return this.journal.entries.flatMap(({ events }) => events.filter((event) => event.note === note));
  }
}
