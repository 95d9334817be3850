import type { Host } from "../../host.ts";
import { houseTables } from "../../stores/house-rules.ts";
import { Rulebook } from "../../tables/rulebook.ts";

/** The tables that a kept army or profile is costed by: its ruleset's, under the house rules. */
export function bookFor(host: Host, kept: { readonly ruleset: string }): Rulebook {
  const { ruleset } = host.games.get(kept.ruleset);
  return new Rulebook(host.words, ruleset, houseTables(host, ruleset), host.painter.arts);
}
