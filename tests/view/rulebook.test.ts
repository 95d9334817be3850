import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import en from "../../lang/en.json";
import es from "../../lang/es.json";
import it_ from "../../lang/it.json";
import { inProject } from "../../scripts/project.ts";
import { withValue } from "../../src/formats/house-rules/path.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { PAINTER } from "../../src/games/painter.ts";
import { wordsFrom } from "../../src/view/language/words.ts";
import { presentTopic } from "../../src/view/reference/rule.ts";
import { presentOdds } from "../../src/view/screens/house-rules/odds.ts";
import { presentGrids } from "../../src/view/tables/grid.ts";
import { Rulebook } from "../../src/view/tables/rulebook.ts";

const ENGLISH = wordsFrom("en", en);
const RULES = GAMES.rulesets.flatMap(({ handbook }) =>
  handbook.topics.flatMap(({ rules }) => rules.map(({ id }) => id)),
);

const bookOf = (ruleset, path, value) =>
  new Rulebook(
    ENGLISH,
    ruleset,
    path ? withValue(ruleset.tables, path.split("."), value) : ruleset.tables,
    PAINTER.arts,
  );
const gridsOf = (book) => Object.keys(book.tables).flatMap((table) => presentGrids(book, [table]));
const cellsOf = (grids) => grids.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells.filter(Boolean)));
const rulesOf = (book) => book.ruleset.handbook.topics.flatMap((topic) => presentTopic(book, topic).rules);
const ruleOf = (book, id) => rulesOf(book).find((rule) => rule.id === id);

function leavesOf(value, path = []) {
  if (typeof value !== "object" || value === null) return [path.join(".")];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

describe.each(GAMES.rulesets)("the $id tables", (ruleset) => {
  it("have a control for every value", () => {
    const paths = cellsOf(gridsOf(bookOf(ruleset))).map(({ path }) => path.join("."));
    const lacking = leavesOf(ruleset.tables).filter(
      (leaf) => !paths.some((path) => `${leaf}.`.startsWith(`${path}.`)),
    );
    expect(lacking).toEqual([]);
  });

  it.each(Object.entries({ en, it: it_, es }))(
    "have every label, sample and rule worded in %s",
    (language, file) => {
      const book = new Rulebook(wordsFrom(language, file), ruleset, ruleset.tables, PAINTER.arts);
      const odds = Object.keys(ruleset.tables).map((table) => presentOdds(book, table));
      const topics = ruleset.handbook.topics.map((topic) => presentTopic(book, topic));
      const shown = JSON.stringify([gridsOf(book), odds, topics]);
      expect([...new Set(shown.match(/SCARAMUCCIA\.[\w.]+|\{\w+\}|@\w[\w.]+/g))]).toEqual([]);
    },
  );
});

describe("the reference", () => {
  it("has each of C1-C51 and H1-H37 once, and the rules for things and doors in both games", () => {
    const numbered = (letter, length) => Array.from({ length }, (_, index) => `${letter}${index + 1}`);
    expect(RULES.toSorted()).toEqual(
      [...numbered("C", 51), ...numbered("H", 37), "T1", "T1", "T2", "T2"].sort(),
    );
  });

  it("has every rule that the game cites", () => {
    const files = readdirSync(inProject("src/games"), { recursive: true }).filter(
      (file) => file.endsWith(".ts") && !file.endsWith("handbook.ts"),
    );
    const cited = files.flatMap(
      (file) => readFileSync(inProject(`src/games/${file}`), "utf8").match(/(?<=")[A-Z]\d+(?=")/g) ?? [],
    );
    expect(cited).toContain("C21");
    expect(cited.filter((id) => !RULES.includes(id))).toEqual([]);
  });

  it("quotes the tables in force, and marks a rule that the GM has changed", () => {
    const [usual, own] = [
      ruleOf(bookOf(colonial), "C4"),
      ruleOf(bookOf(colonial, "orders.range", 42.25), "C4"),
    ];
    expect([usual.text, own.text]).toEqual([
      expect.stringContaining("30 cm"),
      expect.stringContaining("42.25 cm"),
    ]);
    expect([usual, own].map(({ standings }) => standings.map(({ id }) => id))).toEqual([
      ["default"],
      ["default", "own"],
    ]);
    expect(ruleOf(bookOf(heroic, "courage.breakShare", 0.25), "H35").text).toContain("25%");
  });

  it("prints a weapon's scores under the range bands in force", () => {
    const [weapons] = ruleOf(bookOf(colonial, "fire.bands", [15, 30, 45, 90]), "C21").grids;
    expect(weapons.columns.slice(2, 6)).toEqual([15, 30, 45, 90].map((cm) => `Hit to ${cm} cm`));
    const revolver = weapons.rows.find(({ path }) => path.at(-1) === "revolver");
    expect(revolver.cells.slice(2, 6).map(({ text }) => text)).toEqual(["4", "7", "9", "—"]);
  });
});

describe("a value's standing", () => {
  it.each([
    ["melee.margin", "source"],
    ["panic.recombineWithin", "ruling"],
    ["weapons.rifle.scores.0", "default"],
    ["weapons.rifle.scores.1", "own"],
  ])("of %s is %s", (path, standing) => {
    expect(bookOf(colonial, "weapons.rifle.scores", [3, 6, 7, 8]).standing(path.split("."))).toBe(standing);
  });
});

describe("the odds beside a table", () => {
  it.each([
    // 5 less 2 needs a 3 of 0-9; less 4, a 1.
    [colonial, "fire.modifiers.aimed", 4, /\(Aimed\)/, "70%", "90%"],
    // Of 36 pairs, 10 lead by two and 15 by one.
    [colonial, "melee.margin", 1, /an equal/, "27.8%", "41.7%"],
    [colonial, "movement.falls.native.least", 5, /Natives.*full speed/, "16.7%", "33.3%"],
    // Two dice make 7 in 21 ways, and 9 in 10.
    [heroic, "courage.passes", 12, /Courage 3/, "58.3%", "27.8%"],
    // A 5 to wound, then the barrier's die.
    [heroic, "fighting.pastBarrier", 6, /barrier/, "16.7%", "5.6%"],
  ])("follow a change: %#", (ruleset, path, value, label, usual, now) => {
    const odds = presentOdds(bookOf(ruleset, path, value), path.split(".")[0]);
    expect(odds.find(({ of }) => label.test(of))).toMatchObject({ usual, now });
  });
});

describe("an entry's special rules", () => {
  const gridOf = (ruleset, table, use) => presentGrids(bookOf(ruleset), [table], use)[0];

  it("are named in its row, and explained under the table", () => {
    const { cells, notes } = gridOf(heroic, "gear").rows.find(({ path }) => path.at(-1) === "banner");
    expect(cells.at(-1).text).toBe("Banner");
    expect(notes).toEqual([expect.stringMatching(/^Banner: If its bearer .* within 8 cm/)]);
  });

  it("have no column in a table without any, unless it is being edited", () => {
    const hasColumn = (use) => gridOf(colonial, "weapons", use).columns.includes("Special rules");
    expect(["read", "edit"].map(hasColumn)).toEqual([false, true]);
  });
});
