import { type Handbook, rule, type Topic } from "../../../rules/ruleset/handbook.ts";
import { phrase } from "../../../rules/phrase.ts";
import { sampleOdds } from "./sample-odds.ts";
import type { Colonial } from "./state.ts";
import type { Tables, TroopType } from "./tables.ts";

const TOPICS: readonly Topic[] = [
  { id: "turn", rules: [rule("C1", "S"), rule("C2", "R")] },
  {
    id: "orders",
    rules: [
      rule("C3", "S"),
      rule("C4", "D"),
      rule("C5", "S"),
      rule("C6", "D"),
      rule("C7", "S"),
      rule("C8", "R"),
      rule("C9", "D"),
    ],
  },
  {
    id: "movement",
    rules: [
      rule("C10", "S", "movement.rates"),
      rule("C11", "R"),
      rule("C12", "SR", "movement.falls"),
      rule("C13", "R"),
      rule("C14", "S"),
      rule("C15", "D"),
      rule("C16", "SR"),
      rule("C17", "S"),
      rule("C18", "S"),
      rule("C19", "D"),
      rule("C20", "R", "bases"),
    ],
  },
  {
    id: "shooting",
    rules: [
      rule("C21", "SR", "weapons", "fire.modifiers"),
      rule("C22", "S"),
      rule("C23", "D", "heights"),
      rule("C24", "S"),
      rule("C25", "R"),
      rule("C26", "SR"),
      rule("C27", "R"),
    ],
  },
  {
    id: "wounds",
    rules: [rule("C28", "SR"), rule("C29", "SD"), rule("C30", "SR"), rule("C31", "S"), rule("C32", "D")],
  },
  {
    id: "melee",
    rules: [
      rule("C33", "SR"),
      rule("C34", "S", "melee.modifiers"),
      rule("C35", "R"),
      rule("C36", "SR", "blades"),
      rule("C37", "SR"),
    ],
  },
  {
    id: "panic",
    rules: [
      rule("C38", "S", "panic.dice"),
      rule("C39", "SR"),
      rule("C40", "D", "panic.causes"),
      rule("C41", "D"),
      rule("C42", "D"),
      rule("C43", "SR"),
    ],
  },
  { id: "markers", rules: [rule("C44", "SR"), rule("C45", "S"), rule("C46", "S"), rule("C47", "S")] },
  { id: "things", rules: [rule("T1", "D", "things.kinds", "things.gun")] },
  { id: "doors", rules: [rule("T2", "D", "doors")] },
  { id: "veldt", rules: [rule("C51", "S", "troops")] },
];

function troopsWhere({ troops }: Tables, suits: (type: TroopType) => boolean): Tables["troops"] {
  return Object.fromEntries(Object.entries(troops).filter(([, type]) => suits(type)));
}

export const handbook: Handbook<Colonial> = {
  topics: TOPICS,
  kit: ["weapons", "blades"],
  notForPeople: ["seats"],
  sheet: [
    "weapons",
    "movement.rates",
    "fire.modifiers",
    "wounds",
    "melee.modifiers",
    "panic.modifiers",
    "panic.dice",
  ],
  hints: (tables) => ({
    "weapons.scores": {
      columns: tables.fire.bands.map((cm) => phrase("tables.colonial.scores.band", { cm })),
    },
    "troops.weapons": { among: tables.weapons },
    "troops.blade": { among: tables.blades },
    "troops.mount": { among: troopsWhere(tables, ({ kind, seats }) => kind === "mount" && seats > 0) },
    "troops.crew": {
      among: troopsWhere(
        tables,
        ({ kind, mount }) => (kind === "figure" || kind === "leader") && mount === null,
      ),
      inOrder: true,
    },
  }),
  sampleOdds,
};
