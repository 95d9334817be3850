/** A game's rules as a page of the manual, from the same text and tables as the reference in the game. */
import { ENGLISH } from "../../src/cli/english.ts";
import { PAINTER } from "../../src/games/painter.ts";
import type { Ruleset } from "../../src/rules/ruleset/ruleset.ts";
import { presentTopic } from "../../src/view/reference/rule.ts";
import type { GridView } from "../../src/view/tables/grid.ts";
import { Rulebook } from "../../src/view/tables/rulebook.ts";

export function rulesPageOf(ruleset: Ruleset): string {
  const book = new Rulebook(ENGLISH, ruleset, ruleset.tables, PAINTER.arts);
  const topics = (ruleset.handbook?.topics ?? []).map((topic) => presentTopic(book, topic));
  const blocks = [
    `# Rules: ${ENGLISH.text(`ruleset.${ruleset.id}`)}`,
    `These are the rules that the game shows, with the default tables. \`npm run manual\` writes this page from \`lang/en.json\`. The finer rulings, and where we depart from the source, are [on their own page](../${ruleset.id}.md).`,
    ...topics.flatMap(({ title, rules }) => [
      `## ${title}`,
      ...rules.flatMap(({ id, title: name, text, grids }) => [
        `**${id}. ${name}.** ${text}`,
        ...grids.flatMap((grid) => [tableOf(grid), ...grid.rows.flatMap(({ notes = [] }) => notes)]),
      ]),
    ]),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function tableOf({ title, columns, labelled, rows }: GridView): string {
  const lines = rows.map(({ label, cells }) => [
    ...(labelled ? [label ?? ""] : []),
    ...cells.map((cell) => cell?.text ?? ""),
  ]);
  const width = Math.max(...lines.map(({ length }) => length));
  const heads = [...(labelled ? [title] : []), ...columns];
  const line = (cells: readonly string[]): string =>
    `| ${Array.from({ length: width }, (_, place) => cells[place] ?? "").join(" | ")} |`;
  return [line(heads), line(Array<string>(width).fill("-")), ...lines.map(line)].join("\n");
}
