import { findRuleset, TABLE_RULESETS } from "../../rules/rulesets.ts";
import { whenCalled } from "../../view/call.ts";
import { mountLog } from "../../view/card/log.ts";
import { Live, partOf } from "../../view/live.ts";
import { mountPanel } from "../../view/panel/panel.ts";
import { render } from "../../view/templates.ts";
import { hand, host } from "../session.ts";
import { startOnScene } from "./start-on-scene.ts";

/** The combat tab: first steps where there is no battle, the shared panel, and the log. */
export function mountTracker(element: HTMLElement): () => void {
  element.className = "scaramuccia sc-foundry-tracker";

  const start = new Live(
    partOf(element, "sc-foundry-start"),
    () => render(host.words, "world/start", presentStart()),
    {
      startOnScene({ ruleset: id = "" }) {
        const [scene, ruleset] = [game.scenes.viewed, findRuleset(id)];
        return scene && ruleset && startOnScene(scene, ruleset);
      },
    },
  );
  start.follow(host);
  const stops = [
    mountPanel(partOf(element, "sc-foundry-panel"), hand),
    mountLog(partOf(element, "sc-foundry-log"), hand),
  ];
  return () => {
    for (const stop of stops) stop();
    start.dispose();
    element.remove();
  };
}

/** It is where a new world tells its GM how to start, and where each battle that comes into view is played. */
export function openTrackerWhenWanted(): void {
  const open = (): void => {
    if (!ui.combat.rendered) return;
    ui.combat.activate();
    if (!ui.sidebar.expanded) ui.sidebar.expand();
  };
  if (host.isGm && host.seats.length === 0) open();
  let shown: string | undefined;
  host.watch(() => {
    const id = host.seat?.id;
    if (id !== undefined && id !== shown) open();
    shown = id;
  });
  // A question must not wait behind another tab, but nobody is taken away from what they are typing.
  whenCalled(host, (call) => {
    if (call === "answer" && !document.activeElement?.matches("input, textarea, [contenteditable]")) open();
  });
  hand.watch((stir) => stir === "panel" && open());
}

function presentStart(): object {
  const { seat, seats, isGm, words } = host;
  if (seat) return { absent: !game.users.activeGM };
  return {
    welcome: isGm && seats.length === 0,
    scene: isGm ? game.scenes.viewed?.name : undefined,
    rulesets: TABLE_RULESETS.map(({ id }) => ({ id, label: words.text(`ruleset.${id}`) })),
  };
}
