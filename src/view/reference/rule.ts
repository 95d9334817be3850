import type { RuleEntry, Topic } from "../../rules/ruleset/handbook.ts";
import { presentStanding, type StandingView, textOf } from "../tables/cell.ts";
import { type GridView, presentGrids } from "../tables/grid.ts";
import type { Rulebook } from "../tables/rulebook.ts";

export interface RuleView {
  readonly id: string;
  readonly title: string;
  readonly text: string;
  readonly standings: readonly StandingView[];
  readonly grids: readonly GridView[];
}

export interface TopicView {
  readonly id: string;
  readonly title: string;
  readonly rules: readonly RuleView[];
}

export function presentTopic(book: Rulebook, { id, rules }: Topic): TopicView {
  return { id, title: book.words.text(`topic.${id}`), rules: rules.map((rule) => presentRule(book, rule)) };
}

/** A blank such as `{fire_coverWithin}` is a path in the tables. `{share_…}` quotes the value as a percentage. */
function presentRule(book: Rulebook, { id, origins, tables }: RuleEntry): RuleView {
  const { words } = book;
  const key = `rule.${id}.text`;
  const quotes = words.placeholdersOf(key).map(({ name, counted }) => {
    const isShare = name.startsWith("share_");
    const path = name.split("_").slice(isShare ? 1 : 0);
    const value = book.value(path);
    if (!book.schema(path)) throw new RangeError(`Rule ${id} quotes "${name}", which is not in the tables.`);
    if (counted) return { name, path, filling: Number(value) };
    return { name, path, filling: isShare ? words.percent(Number(value)) : textOf(book, path, value) };
  });
  const paths = tables.map((table) => table.split("."));
  const isOwn = [...paths, ...quotes.map(({ path }) => path)].some((path) => book.isOwn(path));
  return {
    id,
    title: words.text(`rule.${id}.title`),
    text: words.text(key, Object.fromEntries(quotes.map(({ name, filling }) => [name, filling]))),
    standings: [...origins, ...(isOwn ? ["own" as const] : [])].map((each) => presentStanding(words, each)),
    grids: paths.flatMap((path) => presentGrids(book, path)),
  };
}
