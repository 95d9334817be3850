import { GAMES } from "../../games/index.ts";
import { mountLog } from "../../view/card/log.ts";
import { Live, partOf } from "../../view/html/live.ts";
import { render } from "../../view/html/templates.ts";
import { mountPanel } from "../../view/panel/panel.ts";
import { scenariosScreen } from "../../view/screens/scenarios.ts";
import { whenAwaited } from "../../view/tip/turn-alert.ts";
import { hand, host } from "../session.ts";
import { isGmAbsent } from "../socket/presence.ts";
import { startOnScene } from "./start-on-scene.ts";

/** Foundry shows this scene in a new world. It is no table. */
const SPLASH_SCENE = "NUEDEFAULTSCENE0";

let isWanted = false;

/** The combat tab: what holds up play, the shared panel, the offer of the scene in view, and the log. */
export function mountTracker(element: HTMLElement): () => void {
  element.className = "scaramuccia sc-foundry-tracker";
  const top = partOf(element, "sc-foundry-start");
  const panel = partOf(element, "sc-foundry-panel");
  const start = partOf(element, "sc-foundry-start");
  const lives = [
    new Live(top, () => render(host.words, "world/status", presentStatus()), {
      firstBattle: () => host.show(scenariosScreen(hand)),
      resume: () => game.togglePause(false, { broadcast: true }),
    }),
    new Live(start, () => render(host.words, "world/start", presentStart()), {
      startOnScene({ ruleset: id = "" }) {
        const [scene, ruleset] = [game.scenes.viewed, GAMES.findRuleset(id)];
        if (scene && ruleset) startOnScene(scene, ruleset);
      },
    }),
  ].map((live) => live.follow(host));
  const stops = [mountPanel(panel, hand), mountLog(partOf(element, "sc-foundry-log"), hand)];
  return () => {
    for (const stop of stops) stop();
    for (const live of lives) live.dispose();
    element.remove();
  };
}

/** It is where a new world tells its GM how to start, and where each battle that comes into view is played. */
export function openTrackerWhenWanted(): void {
  const open = (): void => {
    isWanted = true;
    openTrackerIfWanted();
  };
  if (host.isGm && host.seats.length === 0) open();
  let shown: string | undefined;
  host.watch(() => {
    const id = host.seat?.id;
    if (id !== undefined && id !== shown) open();
    shown = id;
  });
  // A question must not wait behind another tab, but nobody is taken away from what they are typing.
  whenAwaited(host, (call) => {
    if (call === "answer" && !document.activeElement?.matches("input, textarea, [contenteditable]")) open();
  });
  hand.watch((change) => change === "panel" && open());
}

/** Foundry does not wait for its sidebar before `ready`, so a wish to open the tab lasts until it is rendered. */
export function openTrackerIfWanted(): void {
  if (!isWanted || !ui.combat.rendered || !ui.sidebar.rendered) return;
  isWanted = false;
  ui.combat.activate();
  if (!ui.sidebar.expanded) ui.sidebar.expand();
}

function presentStatus(): object {
  const { seat, seats, isGm } = host;
  return seat ? { isGm, absent: isGmAbsent(), paused: game.paused } : { welcome: isGm && seats.length === 0 };
}

function presentStart(): object {
  const { seat, isGm, words } = host;
  const scene = game.scenes.viewed;
  return {
    scene: isGm && !seat && scene?.id !== SPLASH_SCENE ? scene?.name : undefined,
    rulesets: GAMES.tableRulesets.map(({ id }) => ({ id, label: words.text(`ruleset.${id}`) })),
  };
}
