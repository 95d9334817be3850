import { type Handbook, rule } from "../../../../rules/ruleset/handbook.ts";
import { chanceToFall } from "../../rules/movement/falling.ts";
import { phrase } from "../../../../rules/phrase.ts";
import type { Campaign } from "./state.ts";

export const handbook: Handbook<Campaign> = {
  topics: [{ id: "map", rules: [rule("C48", "S", "rates"), rule("C49", "R", "falls"), rule("C50", "D")] }],
  hints: () => ({}),
  sampleOdds: ({ falls }) =>
    Object.entries(falls).map(([who, table]) => ({
      beside: ["falls", "ford"],
      of: phrase("sample.fallsAtFord", { troops: phrase(`tables.campaign.falls.${who}`) }),
      chance: chanceToFall(table, true),
    })),
};
