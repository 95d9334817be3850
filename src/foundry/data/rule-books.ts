/** The rules reference as journal entries: one for each ruleset, with a page for each of its topics. */
import { z } from "zod";
import { Versioned } from "../../formats/versioned.ts";
import { GAMES } from "../../games/index.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { Words } from "../../view/language/words.ts";
import { stableId } from "./ids.ts";

export const STORED_RULES_PAGE = new Versioned("rulesPage", z.object({ topic: z.string() }));

export interface RulesPage {
  /** The value that a page stores, such as `colonial/melee`. */
  readonly key: string;
  readonly ruleset: Ruleset;
  readonly topic: string;
  readonly name: string;
}

export interface RuleBook {
  readonly id: string;
  readonly name: string;
  readonly pages: readonly RulesPage[];
}

export function ruleBooks(words: Words): RuleBook[] {
  return GAMES.rulesets
    .filter(({ handbook }) => handbook)
    .map((ruleset) => ({
      id: stableId(ruleset.id, "rules"),
      name: words.text("reference.book", { ruleset: words.text(`ruleset.${ruleset.id}`) }),
      pages: (ruleset.handbook?.topics ?? []).map(({ id: topic }) => ({
        key: `${ruleset.id}/${topic}`,
        ruleset,
        topic,
        name: words.text(`topic.${topic}`),
      })),
    }));
}

export function rulesPage(words: Words, key: string): RulesPage | undefined {
  return ruleBooks(words)
    .flatMap(({ pages }) => pages)
    .find((page) => page.key === key);
}
