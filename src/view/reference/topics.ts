import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { Host } from "../host.ts";
import type { Words } from "../language/words.ts";
import { liveTables } from "../stores/house-rules.ts";
import { Rulebook } from "../tables/rulebook.ts";
import { presentTopic, type TopicView } from "./rule.ts";

// An open reference is rendered again at every move of a battle, and its tables hardly ever change.
const known = new WeakMap<object, { words: Words; topics: readonly TopicView[] }>();

/** A ruleset's rules, with the numbers of the tables in force. */
export function liveTopics(host: Host, ruleset: Ruleset): readonly TopicView[] {
  const { words } = host;
  const tables = liveTables(host, ruleset);
  let found = known.get(tables);
  if (found?.words !== words) {
    const book = new Rulebook(words, ruleset, tables, host.painter.arts);
    found = { words, topics: (ruleset.handbook?.topics ?? []).map((topic) => presentTopic(book, topic)) };
    known.set(tables, found);
  }
  return found.topics;
}

/** Returns a sentence on whether the numbers are the battle's or the house rules'. */
export function sourceOfTables({ words, seat }: Host, ruleset: Ruleset): string {
  const battle = seat?.journal.battle;
  if (battle?.ruleset !== ruleset.id) return words.text("reference.ofTheHouse");
  return words.text("reference.ofTheBattle", { battle: battle.name || "@houseRules.battle.unnamed" });
}

export function rulesetWith({ games }: Host, rule: string): Ruleset | undefined {
  return games.rulesets.find(({ handbook }) =>
    handbook?.topics.some(({ rules }) => rules.some(({ id }) => id === rule)),
  );
}
