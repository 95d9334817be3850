import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { tablesUnder } from "../../../formats/house-rules/house-rules.ts";
import { ORIGINS } from "../../../rules/ruleset/origins.ts";
import type { Screen } from "../../screen.ts";
import { useSession } from "../../session/context.tsx";
import { keptRules, rulesetInView } from "../../stores/house-rules.ts";
import { presentStanding } from "../../tables/cell.ts";
import { GridTable, RulesetButtons, StandingMark } from "../../tables/grid-table.tsx";
import { presentGrids } from "../../tables/grid.ts";
import type { Rulebook } from "../../tables/rulebook.ts";
import { Button } from "../../ui/button.tsx";
import { BattleBar, Toolbar } from "./bars.tsx";
import { EditableTable } from "./editable-table.tsx";
import { HouseRulesEditor } from "./editor.ts";
import { presentOdds } from "./odds.ts";
import { SetsBar } from "./sets-bar.tsx";

/** Every table of every ruleset: the GM edits them, and players read them. */
export function houseRulesScreen(): Screen {
  return { id: "houseRules", title: "menu.houseRules", width: 1120, content: <HouseRules /> };
}

function HouseRules(): VNode {
  const { host } = useSession();
  const { words } = host;
  const editor = useMemo(() => new HouseRulesEditor(host), [host]);
  const shown = useSignal({ ruleset: rulesetInView(host), table: "" });
  const { ruleset } = shown.value;
  const tableIds = Object.keys(ruleset.tables);
  const table = tableIds.find((id) => id === shown.value.table) ?? tableIds[0] ?? "";
  const { rules, sets, chosen, fault } = keptRules(host);
  const tables = tablesUnder(rules, ruleset);
  const book = useMemo(() => editor.book(ruleset, tables), [editor, ruleset, tables]);
  const isEditable = host.isGm && !fault;

  // This screen is rendered again at every move of a battle, and a table may have hundreds of controls.
  const grids = useMemo(
    () =>
      isEditable ? (
        <EditableTable editing={editor.editing(book)} path={[table]} />
      ) : (
        presentGrids(book, [table]).map((grid) => <GridTable grid={grid} />)
      ),
    [book, table, isEditable, sets, chosen],
  );
  return (
    <div class="sc-book sc-house-rules">
      <SetsBar />
      <Toolbar editor={editor} book={book}>
        <RulesetButtons
          rulesets={host.games.rulesets}
          shown={ruleset}
          onShow={(other) => (shown.value = { ruleset: other, table })}
        />
      </Toolbar>
      <BattleBar book={book} />
      <nav class="sc-buttons sc-small" aria-label={words.text("houseRules.tables")}>
        {tableIds.map((id) => (
          <Button
            key={id}
            name="showTable"
            value={id}
            pressed={id === table}
            onClick={() => (shown.value = { ruleset, table: id })}
          >
            {book.label([id])}
            {book.isOwn([id]) && " ★"}
          </Button>
        ))}
      </nav>
      <div class="sc-spread" key={`${ruleset.id} ${table}`}>
        <div class="sc-pages">{grids}</div>
        <SampleOdds book={book} table={table} />
      </div>
      <ul class="sc-legend sc-aside">
        {[...ORIGINS, "own" as const]
          .map((id) => presentStanding(words, id))
          .map((standing) => (
            <li>
              <StandingMark of={standing} /> <b>{standing.name}</b>: {standing.meaning}
            </li>
          ))}
      </ul>
    </div>
  );
}

function SampleOdds({ book, table }: { book: Rulebook; table: string }): VNode | null {
  const { words } = book;
  const odds = useMemo(() => presentOdds(book, table), [book, table]);
  if (odds.length === 0) return null;
  return (
    <div class="sc-grid sc-samples" role="group" aria-label={words.text("houseRules.odds")} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{words.text("houseRules.odds")}</th>
            <th scope="col">{words.text("houseRules.usual")}</th>
            <th scope="col">{words.text("houseRules.now")}</th>
          </tr>
        </thead>
        <tbody>
          {odds.map(({ of, usual, now, shift }) => (
            <tr>
              <th scope="row">{of}</th>
              <td>{usual}</td>
              <td>{shift ? <b>{`${shift} ${now}`}</b> : now}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
