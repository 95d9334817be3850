import { GAMES } from "../../src/games/index.ts";
import { Opponent } from "../../src/opponent/opponent.ts";
import { submit } from "../../src/rules/commands/adjudicate.ts";
import { answerTo } from "../../src/rules/commands/command.ts";
import { isRefusal } from "../../src/rules/commands/refusal.ts";
import { seededDice, seededPick } from "../../src/rules/dice/seeded.ts";
import { act, battleOf, Game, GM } from "../rules/game.ts";

/** A begun battle with seeded dice, in which the computer has the squads named. */
export class Sparring extends Game {
  constructor(ruleset, squads, { computer = ["red"], seed = 1, ...options } = {}) {
    super(ruleset, battleOf(ruleset, squads, options));
    this.dice = seededDice(seed);
    this.opponent = new Opponent(GAMES.get(this.journal.ruleset.id), this.journal, {
      pick: seededPick(seed),
    });
    this.give({ type: "assign", squads: computer, computer: true });
    this.give({ type: "begin" });
  }

  give(command, sender = GM) {
    return submit(this.journal, { id: String(this.journal.entries.length), command, sender }, this.dice);
  }

  /** Lets the computer play, with a player's rights, until it waits. Gives the commands that were accepted. */
  computerPlays() {
    const squads = this.battle.squads.filter(({ computer }) => computer).map(({ id }) => id);
    const accepted = [];
    for (let command; (command = this.opponent.next());)
      if (!isRefusal(this.give(command, { id: "computer", gm: false, squads }))) accepted.push(command);
    return accepted;
  }

  /** Plays to the end against players who do nothing. */
  playOut() {
    for (this.computerPlays(); this.battle.stage === "playing"; this.computerPlays()) {
      const { pending } = this.battle;
      const pass = this.journal.ruleset.turnActions.find((action) => action.suits(this.battle));
      this.give(pending ? answerTo(pending, pending.question.suggested) : act(pass.id));
    }
    return this.battle;
  }
}

export const holding = (x, y, rounds) => ({
  settings: { rounds },
  places: [{ id: "goal", name: "Goal", at: { x, y }, radius: 5 }],
  sides: { red: { aims: [{ kind: "hold", place: "goal", points: 5 }] } },
});
