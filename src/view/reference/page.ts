import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { Host } from "../host.ts";
import { Live } from "../html/live.ts";
import { render } from "../html/templates.ts";
import { liveTopics, sourceOfTables } from "./topics.ts";

/** One topic of the rules, kept up to date for as long as the element is in the page. Gives how to stop sooner. */
export function mountTopic(element: HTMLElement, host: Host, ruleset: Ruleset, topic: string): () => void {
  const live = new Live(element, () =>
    render(host.words, "reference/page", {
      ...liveTopics(host, ruleset).find(({ id }) => id === topic),
      source: sourceOfTables(host, ruleset),
    }),
  );
  const stopWatching = host.watch(() => (element.isConnected ? live.refresh() : stop()));
  const stop = (): void => {
    stopWatching();
    live.dispose();
  };
  return stop;
}
