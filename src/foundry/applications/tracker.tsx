import type { VNode } from "preact";
import { Menu } from "../../view/panel/menu.tsx";
import { Panel } from "../../view/panel/panel.tsx";
import { scenariosScreen } from "../../view/screens/scenarios.tsx";
import { mountIn, useSession } from "../../view/session/context.tsx";
import { whenAwaited } from "../../view/turn-alert.ts";
import { Button } from "../../view/ui/button.tsx";
import { host, session } from "../host/session.ts";
import { isGmAbsent } from "../socket/presence.ts";
import { startOnScene } from "./start-on-scene.tsx";

/** The scene that Foundry shows in a new world. No battle is offered on it. */
const SPLASH_SCENE = "NUEDEFAULTSCENE0";

let isWanted = false;

/** Fills the combat tab, and returns a function that empties it. */
export function mountTracker(element: HTMLElement): () => void {
  element.className = "sc-foundry-tracker";
  const unmount = mountIn(
    session,
    element,
    <>
      <Status />
      <Menu />
      <Panel />
      <SceneOffer />
    </>,
  );
  return () => {
    unmount();
    element.remove();
  };
}

/** Opens the combat tab for the GM of a new world, when a battle comes into view, and when the user is needed. */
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
  // Opens the tab for a question, unless the user is typing.
  whenAwaited(host, (call) => {
    if (call === "answer" && !document.activeElement?.matches("input, textarea, [contenteditable]")) open();
  });
  session.panelRequests.subscribe((requests) => requests > 0 && open());
}

/** The sidebar may not be rendered by `ready`, so a request to open the tab stays pending until it is. */
export function openTrackerIfWanted(): void {
  if (!isWanted || !ui.combat.rendered || !ui.sidebar.rendered) return;
  isWanted = false;
  ui.combat.activate();
  if (!ui.sidebar.expanded) ui.sidebar.expand();
}

/** Shows why play is blocked, or how to start in a new world. */
function Status(): VNode {
  const { seat, seats, isGm, isPaused, words } = useSession().host;
  return (
    <div class="sc-foundry-start">
      {seat && isGmAbsent() && (
        <p class="sc-foundry-absent" role="status">
          {words.text("refusal.noReferee")}
        </p>
      )}
      {seat && isPaused && (
        <div class="sc-foundry-paused" role="status">
          <p>{isGm ? words.text("foundry.paused.gm") : words.text("foundry.paused.player")}</p>
          {isGm && (
            <Button name="resume" main onClick={() => game.togglePause(false, { broadcast: true })}>
              {words.text("foundry.paused.resume")}
            </Button>
          )}
        </div>
      )}
      {isGm && seats.length === 0 && (
        <section>
          <h3>{words.text("foundry.welcome.title")}</h3>
          <ol>
            <li>{words.text("foundry.welcome.scenario")}</li>
            <li>{words.text("foundry.welcome.players")}</li>
            <li>{words.text("foundry.welcome.play")}</li>
          </ol>
          <Button name="firstBattle" main onClick={() => session.show(scenariosScreen())}>
            {words.text("menu.scenarios")}
          </Button>
        </section>
      )}
    </div>
  );
}

/** Offers to play on a scene that has no battle. */
function SceneOffer(): VNode | null {
  const { seat, isGm, words, games } = useSession().host;
  const scene = game.scenes.viewed;
  if (!isGm || seat || !scene || scene.id === SPLASH_SCENE) return null;
  return (
    <section class="sc-foundry-start">
      <p>{words.text("foundry.startOnScene", { scene: scene.name })}</p>
      <div class="sc-foundry-choices">
        {games.tableRulesets.map((ruleset) => (
          <Button
            key={ruleset.id}
            name="startOnScene"
            value={ruleset.id}
            onClick={() => startOnScene(scene, ruleset)}
          >
            {words.text(`ruleset.${ruleset.id}`)}
          </Button>
        ))}
      </div>
    </section>
  );
}
