import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { Host } from "../host.ts";
import { render } from "../templates.ts";
import { liveTopics, sourceOfTables } from "./topics.ts";

/** Shows one topic of the rules, and keeps it up to date while the element is in the page. Returns a function that stops sooner. */
export function mountTopic(element: HTMLElement, host: Host, ruleset: Ruleset, topic: string): () => void {
  let shown = "";
  const show = (): void => {
    const html = render(host.words, "reference/page", {
      ...liveTopics(host, ruleset).find(({ id }) => id === topic),
      source: sourceOfTables(host, ruleset),
    });
    if (html !== shown) element.innerHTML = shown = html;
  };
  element.classList.add("scaramuccia");
  show();
  const stop = host.watch(() => (element.isConnected ? show() : stop()));
  return stop;
}
