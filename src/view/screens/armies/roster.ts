import type { KeptArmy } from "../../../formats/armies/library.ts";
import type { Troop } from "../../../rules/battle/figure.ts";
import { costOfTroop } from "../../../rules/ruleset/costs.ts";
import type { FigurePainter } from "../../art/figure.ts";
import { describeRule } from "../../explain/special-rules.ts";
import { describeSize, describeTroop, pictureOf } from "../../tables/troops.ts";
import { render } from "../../templates.ts";
import { presentGrids } from "../../tables/grid.ts";
import type { Rulebook } from "../../tables/rulebook.ts";

/** Returns an army as markup for printing, with every special rule and every row of the kit tables that it uses. */
export function rosterOf({ squads, limit }: KeptArmy, book: Rulebook, painter: FigurePainter): string {
  const { words, ruleset, tables } = book;
  const troops = squads.flatMap(({ members }) =>
    members.flatMap(({ troop }) => [troop, troop.mount ?? [], troop.crew ?? []].flat()),
  );
  const rules = troops
    .flatMap((troop) => troop.rules ?? [])
    .map((rule) => ({ name: words.name(rule.name), text: describeRule(words, rule, book) }));
  const used = new Set(troops.flatMap(({ profile }) => Object.values<unknown>({ ...profile }).flat()));
  const describe = (troop: Troop): Record<"name" | "facts", string> => ({
    name: words.name(troop.name),
    facts: [
      describeTroop({ ...troop, mount: undefined, crew: [] }, book),
      ...(troop.rules ?? []).map((rule) => words.name(rule.name)),
    ].join(" · "),
  });
  return render(words, "print/roster", {
    total: [
      describeSize(squads, book),
      ...(limit === null ? [] : [words.text("armies.limitOf", { limit })]),
    ].join(" · "),
    squads: squads.map(({ name, members }) => ({
      name: words.name(name),
      members: members.map(({ count, troop }) => ({
        count,
        ...describe(troop),
        picture: pictureOf(painter, troop),
        joined: [
          ...(troop.mount ? [{ ...describe(troop.mount), role: words.text("sheet.column.mount") }] : []),
          ...(troop.crew ?? []).map((each) => ({ ...describe(each), role: words.text("sheet.column.crew") })),
        ],
        points: words.number(count * costOfTroop(ruleset, troop, tables)),
      })),
    })),
    rules: [...new Map(rules.map((rule) => [JSON.stringify(rule), rule])).values()],
    grids: (ruleset.handbook?.kit ?? [])
      .flatMap((table) => presentGrids(book, [table]))
      .map((grid) => ({ ...grid, rows: grid.rows.filter(({ path }) => used.has(path.at(-1))) }))
      .filter(({ rows }) => rows.length > 0),
  });
}
