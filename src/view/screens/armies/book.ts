import type { KeptArmy, OwnProfile } from "../../../formats/armies/library.ts";
import type { Host } from "../../host.ts";
import { rulesFor, troopsOf } from "../../stores/rules-for-troops.ts";
import { Rulebook } from "../../tables/rulebook.ts";

/** The tables that a kept army or profile is shown and costed by: those of the house rules that have its weapons. */
export function bookFor(host: Host, kept: KeptArmy | OwnProfile): Rulebook {
  const { ruleset } = host.games.get(kept.ruleset);
  const { tables } = rulesFor(host, ruleset, "troop" in kept ? [kept.troop] : troopsOf(kept.squads));
  return new Rulebook(host.words, ruleset, tables, host.painter.arts);
}
