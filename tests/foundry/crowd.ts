/** A GM, an assistant and eight players, who send seeded commands without waiting for each other. */
import { randomPlay } from "../../src/opponent/baselines/random.ts";
import { readHeading, readPage } from "../../src/foundry/projection/record.ts";
import { answerTo } from "../../src/rules/battle/command.ts";
import { Journal } from "../../src/rules/battle/journal.ts";
import { mayAnswer } from "../../src/rules/battle/sender.ts";
import { colonial } from "../../src/rules/colonial/ruleset.ts";
import { seededPick } from "../../src/rules/dice/seeded.ts";
import { act, battleOf, move, rollsOf } from "../rules/game.ts";
import { openBattle, startEvening } from "./evening.ts";

export const PLAYERS = ["Ann", "Bob", "Cid", "Dee", "Eve", "Fay", "Gus", "Hal"];
const USERS = {
  Gm: "GAMEMASTER",
  Aide: "ASSISTANT",
  ...Object.fromEntries(PLAYERS.map((name) => [name, "PLAYER"])),
};
const MOST_AT_ONCE = 5;

/** Each player has a squad of their own name, and the two sides stand too far apart for a quick end. */
function squad(name, place) {
  const [x, y] = [place < 4 ? 50 : 150, 40 + 35 * (place % 4)];
  return [name, Object.fromEntries([0, 1, 2, 3].map((n) => [name + n, ["private", x, y + 6 * n]]))];
}

const BATTLE = battleOf(colonial, Object.fromEntries(PLAYERS.map(squad)), {
  sides: Object.fromEntries(PLAYERS.map((name, place) => [name, { id: place < 4 ? "red" : "blue" }])),
});

export class Crowd {
  /** The tab in which each user who is present plays. */
  tabs = new Map();
  /** Each command with its outcome: `accepted`, a refusal's code, or `unknown` if its tab went first. */
  sent = [];
  #underWay = new Map();
  #journal;

  static async gather(generation, seed) {
    const crowd = new Crowd();
    const world = await startEvening(generation, { users: USERS, seed });
    Object.assign(crowd, { world, pick: seededPick(seed) });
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
    for (const page of record.pages.slice(this.#journal.entries.length)) this.#journal.append(readPage(page));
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

  async dropOutAfterWrites(user, writes) {
    await this.tabs.get(user).closeAfterWrites(writes);
    this.tabs.delete(user);
  }

  /**
   * Plays until so many more commands and rolls are entered and the mishap is over, and then lets all come to rest.
   * The order of commands depends on timing, so a seed alone would not make sure of the rolls.
   */
  async play({ commands, rolls }, mishap = async () => {}) {
    const first = this.journal.entries.length;
    const isEnough = (played) =>
      played.length >= commands && played.flatMap((entry) => rollsOf(entry)).length >= rolls;
    let isOver = false;
    const happening = mishap().finally(() => (isOver = true));
    happening.catch(() => undefined);
    while (!isOver || !isEnough(this.journal.entries.slice(first))) {
      if (this.journal.battle.stage === "over") throw new Error("The battle ended before the evening did.");
      const idle = [...this.tabs.keys()].filter((user) => !this.#underWay.has(user));
      if (this.#underWay.size >= MOST_AT_ONCE) await Promise.race(this.#underWay.values());
      else this.#prompt(this.oneOf(idle));
    }
    await Promise.all([happening, ...this.#underWay.values()]);
    await this.world.settled();
  }

  /** The interface is kept up to date, but ten tabs are too many to lay out and paint after every command. */
  async #seat(user, tab) {
    await tab.page.addStyleTag({ content: "body { display: none !important }" });
    this.tabs.set(user, tab);
  }

  #prompt(user) {
    const { command, forbidden } = this.#ideaOf(user);
    if (!command) return;
    const sending = this.tabs
      .get(user)
      .page.evaluate(async (it) => (await internals.host.seats[0].send(it))?.code ?? "accepted", command)
      .catch((error) => (/closed|destroyed/.test(error.message) ? "unknown" : Promise.reject(error)))
      .then(async (outcome) => {
        this.sent.push({ by: this.world.userId(user), command, forbidden, outcome });
        // Nobody hammers at a table that has no GM.
        if (outcome === "noReferee") await new Promise((resolve) => setTimeout(resolve, 500));
        this.#underWay.delete(user);
      });
    this.#underWay.set(user, sending);
  }

  #ideaOf(user) {
    const { battle } = this.journal;
    const luck = this.pick(100);
    const rights = this.rightsOf(this.world.userId(user));
    if (battle.pending && mayAnswer(battle, rights, battle.pending.question))
      return { command: answerTo(battle.pending, battle.pending.question.suggested) };
    if (rights.gm) {
      const figure = this.oneOf(battle.figures).id;
      return { command: luck < 15 ? { type: "mark", figure, marker: "bladeDrawn" } : undefined };
    }

    const own = this.oneOf(battle.figures.filter(({ squad }) => squad === user));
    const step = ({ id, at }) => move(id, [[at.x + 0.5, at.y]]);
    const turn = { type: "face", figures: [own.id], facing: this.pick(360) };
    if (luck < 1)
      return { command: step(battle.figures.find(({ squad }) => squad !== user)), forbidden: true };
    if (luck < 2) return { command: { ...turn, facing: "left" }, forbidden: true };
    if (luck < 3) return { command: { ...turn, by: this.world.userId("Gm") }, forbidden: true };
    if (luck < 8) return { command: turn };
    if (battle.stage !== "playing" || !colonial.due(battle).sides.includes(own.side))
      return { command: luck < 11 ? step(own) : undefined };
    if (luck < 12) return { command: { type: "undo" } };
    if (luck < 18) return { command: act("endMove") };

    const squads = battle.squads.map((each) => ({ ...each, computer: each.id === user }));
    const post = { ruleset: colonial, side: own.side, pick: this.pick, battle: { ...battle, squads } };
    return { command: randomPlay.go(post).next().value };
  }
}
