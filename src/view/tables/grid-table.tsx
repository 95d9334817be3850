/** The rule tables on a screen. Printed pages use `templates/tables/grid.hbs`. */
import type { ComponentChildren, VNode } from "preact";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { Button, Buttons } from "../ui/button.tsx";
import { classes } from "../ui/classes.ts";
import { Aside } from "../ui/layout.tsx";
import { useWords } from "../ui/words.ts";
import type { CellView, StandingView } from "./cell.ts";
import type { GridView, RowView } from "./grid.ts";

interface GridProps {
  readonly grid: GridView;
  /** Renders a cell's content in place of its text and mark. */
  readonly cell?: (cell: CellView) => ComponentChildren;
  /** Renders one more cell at the end of each row. */
  readonly rowEnd?: (row: RowView) => ComponentChildren;
}

export function GridTable({ grid, cell = cellText, rowEnd }: GridProps): VNode {
  const { title, columns, rows, labelled } = grid;
  return (
    <div class={classes("sc-grid", !labelled && "sc-entries")} role="group" aria-label={title} tabIndex={0}>
      <table>
        <caption>{title}</caption>
        {columns.length > 0 && (
          <thead>
            <tr>
              {labelled && <td />}
              {columns.map((column) => (
                <th scope="col">{column}</th>
              ))}
              {rowEnd && <td />}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map((row) => (
            // The row of a chart is known by its place, so what was typed in it must not stay once places have shifted.
            <tr key={[...row.path, rows.length].join()}>
              {row.label && <th scope="row">{row.label}</th>}
              {row.cells.map((each) => (
                <td key={each?.path.join()}>
                  {each && (
                    <div class="sc-cell" data-cell={each.path.join(".")}>
                      {cell(each)}
                    </div>
                  )}
                </td>
              ))}
              {rowEnd && <td>{rowEnd(row)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {rows
        .flatMap(({ notes = [] }) => notes)
        .map((note) => (
          <Aside>{note}</Aside>
        ))}
    </div>
  );
}

function cellText({ text, standing }: CellView): VNode {
  return (
    <>
      <span>{text}</span>
      {standing && <StandingMark of={standing} />}
    </>
  );
}

export function StandingMark({ of: { id, mark, name, meaning } }: { of: StandingView }): VNode {
  return (
    <abbr class={`sc-standing sc-${id}`} title={`${name}: ${meaning}`}>
      {mark}
    </abbr>
  );
}

interface RulesetButtonsProps {
  readonly rulesets: readonly Ruleset[];
  readonly shown: Ruleset;
  readonly onShow: (ruleset: Ruleset) => unknown;
}

export function RulesetButtons({ rulesets, shown, onShow }: RulesetButtonsProps): VNode {
  const words = useWords();
  return (
    <Buttons>
      {rulesets.map((each) => (
        <Button
          name="showRuleset"
          value={each.id}
          pressed={each.id === shown.id}
          onClick={() => onShow(each)}
        >
          {words.text(`ruleset.${each.id}`)}
        </Button>
      ))}
    </Buttons>
  );
}
