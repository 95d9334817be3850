import { type Handbook, rule, type Topic } from "../../../rules/ruleset/handbook.ts";
import { sampleOdds } from "./sample-odds.ts";
import type { Heroic } from "./state.ts";
import { KIT } from "./tables.ts";

const TOPICS: readonly Topic[] = [
  {
    id: "turn",
    rules: [
      rule("H1", "SD", "troops", "inches.scale"),
      rule("H2", "SR"),
      rule("H3", "SR"),
      rule("H4", "SR"),
      rule("H5", "D"),
    ],
  },
  {
    id: "movement",
    rules: [
      rule("H6", "S"),
      rule("H7", "R"),
      rule("H8", "SRD"),
      rule("H9", "SR"),
      rule("H10", "D"),
      rule("H11", "SR"),
      rule("H12", "SR"),
      rule("H13", "D"),
    ],
  },
  { id: "powers", rules: [rule("H14", "S"), rule("H15", "D", "powers")] },
  {
    id: "shooting",
    rules: [rule("H16", "S", "weapons"), rule("H17", "S"), rule("H18", "D"), rule("H19", "D")],
  },
  { id: "wounds", rules: [rule("H20", "D", "wounding.chart"), rule("H21", "D")] },
  {
    id: "fighting",
    rules: [
      rule("H22", "S"),
      rule("H23", "D"),
      rule("H24", "D"),
      rule("H25", "SD"),
      rule("H26", "SR"),
      rule("H27", "D"),
      rule("H28", "D", "gear"),
      rule("H29", "D"),
    ],
  },
  {
    id: "barriers",
    rules: [rule("H30", "SR"), rule("H31", "S"), rule("H32", "S"), rule("H33", "S"), rule("H34", "S")],
  },
  { id: "courage", rules: [rule("H35", "SR"), rule("H36", "SD"), rule("H37", "D")] },
  { id: "things", rules: [rule("T1", "D", "things.kinds", "things.gun")] },
  { id: "doors", rules: [rule("T2", "D", "doors")] },
];

export const handbook: Handbook<Heroic> = {
  topics: TOPICS,
  kit: KIT,
  sheet: ["weapons", "wounding.chart", "obstacles", "shooting", "fighting", "courage", "powers"],
  hints: ({ weapons, gear, powers, troops }) => ({
    "troops.weapons": { among: weapons },
    "troops.gear": { among: gear },
    "troops.powers": { among: powers },
    "troops.mount": {
      among: Object.fromEntries(Object.entries(troops).filter(([, { kind }]) => kind === "mount")),
    },
  }),
  sampleOdds,
};
