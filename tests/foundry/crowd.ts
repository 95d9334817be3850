/** A GM, an assistant and eight players, who send commands several at once. A seed repeats the battle. */
import { readEntries, readHeading } from "../../src/foundry/projection/record.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { randomPlay } from "../../src/opponent/baselines/random.ts";
import { squadOf } from "../../src/rules/battle/forces.ts";
import { answerTo } from "../../src/rules/commands/command.ts";
import { mayAnswer } from "../../src/rules/commands/sender.ts";
import { seededPick } from "../../src/rules/dice/seeded.ts";
import { Journal } from "../../src/rules/journal/journal.ts";
import { act, battleOf, move } from "../rules/game.ts";
import { openBattle, startEvening } from "./evening.ts";

export const PLAYERS = ["Ann", "Bob", "Cid", "Dee", "Eve", "Fay", "Gus", "Hal"];
const USERS = {
  Gm: "GAMEMASTER",
  Aide: "ASSISTANT",
  ...Object.fromEntries(PLAYERS.map((name) => [name, "PLAYER"])),
};
const MAX_AT_ONCE = 5;

/** Each player has a squad named after them. The sides start far apart, so that the battle lasts. */
function squad(name, place) {
  const [x, y] = [place < 4 ? 50 : 150, 40 + 35 * (place % 4)];
  return [name, Object.fromEntries([0, 1, 2, 3].map((n) => [name + n, ["private", x, y + 6 * n]]))];
}

const BATTLE = battleOf(colonial, Object.fromEntries(PLAYERS.map(squad)), {
  sides: Object.fromEntries(PLAYERS.map((name, place) => [name, { id: place < 4 ? "red" : "blue" }])),
});

/** Whichever tab is the referee, a command gets the same dice. */
function repeatableDice(seed) {
  let [judged, thrown] = [-1, 0];
  CONFIG.Dice.randomUniform = () => {
    const { length } = internals.host.seats[0].stored.entries.filter(
      ({ command }) => command.type !== "face",
    );
    [judged, thrown] = [length, length === judged ? thrown + 1 : 0];
    return Math.abs(Math.sin(seed * 7919 + judged * 104_729 + thrown * 1299 + 1) * 1e4) % 1;
  };
}

export class Crowd {
  /** The tab in which each user who is present plays. */
  tabs = new Map();
  /** Each command with its outcome: `accepted`, or a refusal's code. */
  sent = [];

  #journal;

  static async gather(generation, seed) {
    const crowd = new Crowd();
    const world = await startEvening(generation, { users: USERS, seed });
    Object.assign(crowd, { world, seed, pick: seededPick(seed) });
    await crowd.join("Gm");
    await Promise.all(["Aide", ...PLAYERS].map((user) => crowd.join(user)));
    const players = Object.fromEntries(PLAYERS.map((name) => [name, name]));
    await openBattle(world, crowd.tabs.get("Gm"), BATTLE, { players, dice: [] });
    return crowd;
  }

  get record() {
    return this.world.stored.JournalEntry[0];
  }

  /** The journal as the server has it. */
  get journal() {
    const { record } = this;
    this.#journal ??= new Journal(colonial, readHeading(record._id, record).start);
    const pages = new Map(record.pages.map((page) => [page._id, page]));
    for (const entry of readEntries(pages, this.#journal.entries.length)) this.#journal.append(entry);
    return this.#journal;
  }

  rightsOf(id) {
    const player = PLAYERS.find((name) => this.world.userId(name) === id);
    return { id, gm: !player, squads: player ? [player] : [] };
  }

  oneOf(things) {
    return things[this.pick(things.length)];
  }

  async join(user) {
    await this.#seat(user, await this.world.join(user, { canvas: false }));
  }

  async reload(user) {
    const tab = this.tabs.get(user);
    this.tabs.delete(user);
    await tab.reload();
    await this.#seat(user, tab);
  }

  async secondTabOf(user) {
    const tab = await this.world.join(user, { canvas: false });
    await tab.page.evaluate(repeatableDice, this.seed);
    return tab;
  }

  async dropOutAfterWrites(user, writes) {
    await this.tabs.get(user).closeAfterWrites(writes);
    this.tabs.delete(user);
  }

  /** Plays some turns and waits for all writes. The GMs send nothing during a mishap, since their tabs may close. */
  async play(turns, mishap) {
    const happening = mishap?.();
    happening?.catch(() => undefined);
    for (let turn = 0; turn < turns; turn++)
      await Promise.all(this.#ideas(!mishap).map((idea) => this.#send(idea)));
    await happening;
    await this.world.settled();
  }

  /** The interface is kept up to date, but ten tabs are too many to lay out and paint after every command. */
  async #seat(user, tab) {
    await tab.page.addStyleTag({ content: "body { display: none !important }" });
    await tab.page.evaluate(repeatableDice, this.seed);
    this.tabs.set(user, tab);
  }

  /** A command that finds no GM is sent again, as its player would. */
  async #send({ user, command, forbidden }) {
    const send = async (it) => (await internals.host.seats[0].send(it))?.code ?? "accepted";
    let outcome;
    do outcome = await this.tabs.get(user).page.evaluate(send, command);
    while (outcome === "noReferee");
    this.sent.push({ by: this.world.userId(user), command, forbidden, outcome });
  }

  /** One command that advances the battle, and others whose results do not depend on their order. */
  #ideas(withGms) {
    const { battle } = this.journal;
    if (battle.stage === "over") throw new Error("The battle ended before the evening did.");
    if (battle.pending) {
      const { question } = battle.pending;
      const user = PLAYERS.find((name) =>
        mayAnswer(battle, this.rightsOf(this.world.userId(name)), question),
      );
      return [{ user, command: answerTo(battle.pending, question.suggested) }];
    }
    const isDue = (user) => colonial.due(battle).sides.includes(squadOf(battle, user).side);
    const user = this.oneOf(PLAYERS.filter(isDue));
    const command = this.#nextFor(user, battle);
    // The end of a move may ask a question, and what may be undone depends on what came since.
    if (command.type === "undo" || command.action === "endMove") return [{ user, command }];
    if (withGms && this.pick(10) === 0)
      return [
        {
          user: this.oneOf(["Gm", "Aide"]),
          command: { type: "mark", figure: `${user}0`, marker: "bladeDrawn" },
        },
      ];
    const others = PLAYERS.filter((other) => other !== user && this.pick(4) === 0).slice(0, MAX_AT_ONCE - 1);
    return [{ user, command }, ...others.map((other) => this.#asideFor(other, user, isDue(other)))];
  }

  #nextFor(user, battle) {
    const luck = this.pick(100);
    if (luck < 5) return { type: "undo" };
    const squads = battle.squads.map((each) => ({ ...each, computer: each.id === user }));
    const view = {
      ruleset: colonial,
      side: squadOf(battle, user).side,
      pick: this.pick,
      battle: { ...battle, squads },
    };
    return (luck < 15 ? undefined : randomPlay.playTurn(view).next().value) ?? act("endMove");
  }

  #asideFor(user, other, isDue) {
    const turn = { type: "face", figures: [user + this.pick(4)], facing: this.pick(360) };
    const wrong = [
      move(`${other}0`, [[1, 1]]),
      { ...turn, facing: "left" },
      { ...turn, by: this.world.userId("Gm") },
    ];
    const command = [...wrong, ...(isDue ? [] : [move(`${user}0`, [[100, 5]])])][this.pick(8)];
    return command ? { user, command, forbidden: true } : { user, command: turn };
  }
}
