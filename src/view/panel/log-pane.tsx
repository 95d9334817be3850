import type { VNode } from "preact";
import { useBattle } from "../session/use-battle.ts";
import { logSize, setLogSize } from "../stores/preferences.ts";
import { Button } from "../ui/button.tsx";
import { Log } from "./log.tsx";

/** The log, under a bar that enlarges or hides it. */
export function LogPane(): VNode {
  const { session, seat, words } = useBattle();
  const { host } = session;
  const size = logSize(host);
  const resize = (to: "large" | "hidden"): VNode => (
    <Button
      name="logSize"
      value={to}
      pressed={size === to}
      onClick={() => session.attempt(() => setLogSize(host, size === to ? "usual" : to))}
    >
      {words.text(`log.size.${to}`)}
    </Button>
  );
  return (
    <div class={`sc-log-pane sc-log-${size}`}>
      <div class="sc-log-bar sc-small">
        <h3>{words.text("log.title")}</h3>
        {resize("large")}
        {resize("hidden")}
      </div>
      {size !== "hidden" && <Log key={seat.id} />}
    </div>
  );
}
