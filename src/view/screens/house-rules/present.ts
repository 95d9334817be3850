import { deepEqual } from "fast-equals";
import { differences } from "../../../formats/house-rules/house-rules.ts";
import { ORIGINS } from "../../../rules/ruleset/origins.ts";
import type { Host } from "../../host.ts";
import { rulesetOptions } from "../../html/options.ts";
import { presentStanding } from "../../tables/cell.ts";
import { type GridView, presentGrids } from "../../tables/grid.ts";
import type { Rulebook } from "../../tables/rulebook.ts";
import { presentOdds } from "./odds.ts";

/** One table of the house rules, with the way to the others. */
export function presentHouseRules(host: Host, book: Rulebook, table: string): object {
  const { words, ruleset, tables } = book;
  return {
    rulesets: rulesetOptions(words, host.games.rulesets, ruleset),
    tabs: Object.keys(ruleset.tables).map((id) => ({
      id,
      label: book.label([id]),
      chosen: id === table,
      own: book.isOwn([id]),
    })),
    table: { id: table, label: book.label([table]), own: book.isOwn([table]) },
    changes: differences(ruleset.tables, tables).length,
    legend: [...ORIGINS, "own" as const].map((id) => presentStanding(words, id)),
    grids: presentGrids(book, [table]).map((grid) => ({ ...grid, ...presentGrowth(book, grid) })),
    odds: presentOdds(book, table),
    battle: presentBattle(host, book),
  };
}

/** What a new entry can be a copy of, and the default entries that can be put back. */
function presentGrowth(book: Rulebook, { path, grows }: GridView): object {
  if (grows !== "entries") return { addsRows: grows === "list" };
  const steps = path.split(".");
  const entries = Object.keys({ ...(book.usual(steps) ?? {}), ...(book.value(steps) ?? {}) }).map((id) => ({
    id,
    path: `${path}.${id}`,
    label: book.label([...steps, id]),
  }));
  return { models: entries, removed: entries.filter(({ id }) => book.value([...steps, id]) === undefined) };
}

function presentBattle({ seat, isGm }: Host, { words, ruleset, tables }: Rulebook): object | undefined {
  const battle = seat?.journal.battle;
  if (battle?.ruleset !== ruleset.id) return undefined;
  const differs = !deepEqual(battle.tables, tables);
  const state = battle.stage !== "setUp" ? "underWay" : differs ? "setUpApart" : "setUpAlike";
  return {
    state,
    text: words.text(`houseRules.battle.${state}`, { battle: battle.name || "@houseRules.battle.unnamed" }),
    adopts: isGm && state === "setUpApart",
  };
}
