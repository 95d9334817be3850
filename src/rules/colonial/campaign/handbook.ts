import { type Handbook, rule } from "../../battle/handbook.ts";
import { chanceToFall } from "../movement/fall.ts";
import { phrase } from "../../phrase.ts";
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
