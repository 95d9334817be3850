import type { Session } from "../session/session.ts";
import type { Host, HostWindow } from "../host.ts";
import { Live } from "../html/live.ts";
import { rulesetOptions } from "../html/options.ts";
import { render } from "../html/templates.ts";
import type { RuleView, TopicView } from "../reference/rule.ts";
import { answers } from "../reference/search.ts";
import { liveTopics, rulesetWith, sourceOfTables } from "../reference/topics.ts";
import { rulesetInView } from "../stores/house-rules.ts";

/** The rules in short, opened at one of them if it is given. */
export function referenceScreen({ host }: Session, rule?: string): HostWindow {
  const { words } = host;
  return {
    id: "reference",
    title: words.text("menu.reference"),
    width: 760,
    mount(element) {
      let ruleset = rulesetWith(host, rule ?? "") ?? rulesetInView(host);
      let query = "";
      const html = (): string =>
        render(words, "screens/reference", {
          rulesets: rulesetOptions(
            words,
            host.games.rulesets.filter(({ handbook }) => handbook),
            ruleset,
          ),
          topics: matching(host, liveTopics(host, ruleset), query, words.text("reference.alike"), rule),
          source: sourceOfTables(host, ruleset),
          query,
        });
      const goTo = (selector: string): void => {
        const [pages, wanted] = [
          element.querySelector(".sc-pages"),
          element.querySelector<HTMLElement>(selector),
        ];
        pages?.scrollTo({ top: wanted?.offsetTop ?? 0 });
        wanted?.focus({ preventScroll: true });
      };
      const live = new Live(element, html, {
        showRuleset({ id = "" }) {
          ruleset = host.games.findRuleset(id) ?? ruleset;
          live.refresh();
          goTo("[data-topic]");
        },
        showTopic: ({ id = "" }) => goTo(`[data-topic="${CSS.escape(id)}"]`),
      });
      live.listen("input", ({ target }) => {
        query = (target as HTMLInputElement).value;
        // The number of a rule finds it in whichever ruleset it is.
        ruleset = rulesetWith(host, query.trim().toUpperCase()) ?? ruleset;
        live.refresh();
        element.querySelector(".sc-pages")?.scrollTo({ top: 0 });
      });
      // The window has no size until its host has shown it.
      const showing = requestAnimationFrame(() => {
        if (rule !== undefined) goTo(`[data-entry="${CSS.escape(rule)}"]`);
      });
      live.follow(host);
      return () => {
        cancelAnimationFrame(showing);
        live.dispose();
      };
    },
  };
}

function matching(
  host: Host,
  topics: readonly TopicView[],
  query: string,
  alike: string,
  wanted?: string,
): object[] {
  const id = query.trim().toUpperCase();
  const isWanted = (rule: RuleView): boolean =>
    rulesetWith(host, id) ? rule.id === id : answers(wordsOf(rule), query, alike);
  return topics
    .map((topic) => ({
      ...topic,
      rules: topic.rules.filter(isWanted).map((rule) => ({ ...rule, wanted: rule.id === wanted })),
    }))
    .filter(({ rules }) => rules.length > 0);
}

function wordsOf({ id, title, text, grids }: RuleView): string {
  const cells = grids.flatMap(({ rows }) => rows.flatMap((row) => row.cells));
  return [id, title, text, ...cells.map((cell) => cell?.label ?? "")].join(" ");
}
