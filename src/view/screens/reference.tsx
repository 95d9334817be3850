import { useSignal } from "@preact/signals";
import { Fragment, type VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { Host } from "../host.ts";
import type { RuleView, TopicView } from "../reference/rule.ts";
import { answers } from "../reference/search.ts";
import { liveTopics, rulesetWith, sourceOfTables } from "../reference/topics.ts";
import type { Screen } from "../screen.ts";
import { useSession } from "../session/context.tsx";
import { rulesetInView } from "../stores/house-rules.ts";
import { GridTable, RulesetButtons } from "../tables/grid-table.tsx";
import { Button } from "../ui/button.tsx";
import { Aside } from "../ui/layout.tsx";

/** The rules in short. It opens at the rule with this number, if one is given. */
export function referenceScreen(rule?: string): Screen {
  return { id: "reference", title: "menu.reference", width: 760, content: <Reference wanted={rule} /> };
}

function Reference({ wanted }: { wanted: string | undefined }): VNode {
  const { host } = useSession();
  const { words } = host;
  const ruleset = useSignal(rulesetWith(host, wanted ?? "") ?? rulesetInView(host));
  const query = useSignal("");
  const pages = useRef<HTMLDivElement>(null);

  const goTo = (selector: string): void => {
    const found = pages.current?.querySelector<HTMLElement>(selector);
    pages.current?.scrollTo({ top: found?.offsetTop ?? 0 });
    found?.focus({ preventScroll: true });
  };
  // Not a layout effect, since the window has no size until its host has shown it.
  useEffect(() => {
    if (wanted !== undefined) goTo("[aria-current]");
  }, [wanted]);
  const show = (shown: Ruleset): void => {
    ruleset.value = shown;
    pages.current?.scrollTo({ top: 0 });
  };
  const search = (text: string): void => {
    query.value = text;
    // The number of a rule finds it in whichever ruleset it is.
    show(rulesetWith(host, text.trim().toUpperCase()) ?? ruleset.value);
  };

  const all = liveTopics(host, ruleset.value);
  const topics = useMemo(() => matching(host, all, query.value), [all, query.value]);
  // This screen is rendered again at every move of a battle, and its text is long.
  const text = useMemo(() => <Topics topics={topics} wanted={wanted} />, [topics, wanted]);
  return (
    <div class="sc-book sc-reference">
      <div class="sc-book-bar">
        <RulesetButtons
          rulesets={host.games.rulesets.filter(({ handbook }) => handbook)}
          shown={ruleset.value}
          onShow={show}
        />
        <input
          type="search"
          value={query.value}
          placeholder={words.text("reference.search")}
          aria-label={words.text("reference.search")}
          onInput={({ currentTarget }) => search(currentTarget.value)}
        />
      </div>
      <nav class="sc-buttons sc-small" aria-label={words.text("reference.topics")}>
        {topics.map(({ id, title }) => (
          <Button key={id} name="showTopic" value={id} onClick={() => goTo(`[data-topic="${id}"]`)}>
            {title}
          </Button>
        ))}
      </nav>
      <div ref={pages} class="sc-pages" tabIndex={0}>
        {topics.length > 0 ? text : <p>{words.text("reference.nothing")}</p>}
      </div>
      <Aside>{sourceOfTables(host, ruleset.value)}</Aside>
    </div>
  );
}

function Topics({ topics, wanted }: { topics: readonly TopicView[]; wanted: string | undefined }): VNode {
  return (
    <>
      {topics.map(({ id, title, rules }) => (
        <Fragment key={id}>
          <h3 data-topic={id} tabIndex={-1}>
            {title}
          </h3>
          {rules.map((rule) => (
            <Rule key={rule.id} rule={rule} isWanted={rule.id === wanted} />
          ))}
        </Fragment>
      ))}
    </>
  );
}

function Rule({ rule, isWanted }: { rule: RuleView; isWanted: boolean }): VNode {
  return (
    <article class="sc-entry" data-entry={rule.id} tabIndex={-1} aria-current={isWanted || undefined}>
      <div class="sc-entry-head">
        <h4>
          <span class="sc-aside">{rule.id}</span> {rule.title}
        </h4>
        {rule.standings.map(({ id, mark, name, meaning }) => (
          <span class={`sc-origin sc-${id}`} title={meaning}>
            {mark} · {name}
          </span>
        ))}
      </div>
      <p>{rule.text}</p>
      {rule.grids.map((grid) => (
        <GridTable grid={grid} />
      ))}
    </article>
  );
}

function matching(host: Host, topics: readonly TopicView[], query: string): TopicView[] {
  const id = query.trim().toUpperCase();
  const [isNumber, synonyms] = [rulesetWith(host, id) !== undefined, host.words.text("reference.alike")];
  const matches = (rule: RuleView): boolean =>
    isNumber ? rule.id === id : answers(wordsOf(rule), query, synonyms);
  return topics
    .map((topic) => ({ ...topic, rules: topic.rules.filter(matches) }))
    .filter(({ rules }) => rules.length > 0);
}

function wordsOf({ id, title, text, grids }: RuleView): string {
  const cells = grids.flatMap(({ rows }) => rows.flatMap((row) => row.cells));
  return [id, title, text, ...cells.map((cell) => cell?.label ?? "")].join(" ");
}
