/** A host that needs no browser, for tests of the session, the stores and what components render. */
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { GAMES } from "../../src/games/index.ts";
import { PAINTER } from "../../src/games/painter.ts";
import { submit } from "../../src/rules/commands/adjudicate.ts";
import { seededDice } from "../../src/rules/dice/seeded.ts";
import { Listeners } from "../../src/view/listeners.ts";
import { SessionContext } from "../../src/view/session/context.tsx";
import { Session } from "../../src/view/session/session.ts";
import { WordsContext } from "../../src/view/ui/words.ts";
import { WORDS } from "../formats/reading.ts";
import { GM } from "../rules/game.ts";

/** Like Foundry's, its writes take turns and land a moment after they are asked for. */
export function memoryStore(values = {}, changed = () => undefined) {
  let queue = Promise.resolve();
  const update = (name, change) => {
    const write = queue.then(() => {
      values[name] = JSON.parse(JSON.stringify(change(values[name])));
      changed();
    });
    queue = write.catch(() => undefined);
    return write;
  };
  return { values, get: (name) => values[name], set: (name, value) => update(name, () => value), update };
}

/** A session at a journal, if one is given. The referee answers a moment later, with seeded dice. */
export function sessionAt(journal, sender = GM) {
  const listeners = new Listeners();
  const tell = () => listeners.notify();
  const dice = seededDice(1);
  const seat = journal && {
    id: "battle",
    journal,
    sender,
    async send(command) {
      await Promise.resolve();
      const outcome = submit(journal, { id: `sent-${journal.entries.length}`, command, sender }, dice);
      if (!outcome.events) return outcome;
      tell();
      return undefined;
    },
  };
  const session = new Session({
    words: WORDS.en,
    games: GAMES,
    painter: PAINTER,
    isGm: sender.gm,
    seat,
    seats: seat ? [seat] : [],
    damaged: [],
    players: [],
    clientStore: memoryStore({}, tell),
    worldStore: memoryStore({}, tell),
    watch: (listener) => listeners.add(listener),
    bringIntoView: () => undefined,
  });
  return session;
}

export function htmlOf(session, Component, props = {}) {
  const content = h(SessionContext, { value: session }, h(Component, props));
  return renderToString(h(WordsContext, { value: session.host.words }, content));
}
