import "./configuration.ts";
import { followActivation } from "./documents/view-scene.ts";
import { notifyChange } from "./client/changes.ts";
import { canvasPan } from "./hooks/canvas-pan.ts";
import { canvasReady } from "./hooks/canvas-ready.ts";
import { canvasTearDown } from "./hooks/canvas-tear-down.ts";
import { controlToken } from "./hooks/control-token.ts";
import { listenForEdits } from "./hooks/edits.ts";
import { hoverToken } from "./hooks/hover-token.ts";
import { init } from "./hooks/init.ts";
import { preMoveToken } from "./hooks/pre-move-token.ts";
import { ready } from "./hooks/ready.tsx";
import { listenForRecords } from "./hooks/records.ts";
import { renderCombatTracker } from "./hooks/render-combat-tracker.ts";
import { renderTokenHUD } from "./hooks/render-token-hud.ts";
import { setup } from "./hooks/setup.ts";
import { userConnected } from "./hooks/user-connected.ts";

/** Only for tests: it may change in any release. Macros and modules use the API in docs/api.md. */
export * as internals from "./host/session.ts";

Hooks.once("init", init);
Hooks.once("setup", setup);
Hooks.once("ready", ready);
Hooks.on("userConnected", userConnected);
Hooks.on("pauseGame", notifyChange);

Hooks.on("updateScene", followActivation);
Hooks.on("canvasReady", canvasReady);
Hooks.on("canvasPan", canvasPan);
Hooks.on("canvasTearDown", canvasTearDown);
Hooks.on("controlToken", controlToken);
Hooks.on("hoverToken", hoverToken);
Hooks.on("preMoveToken", preMoveToken);

Hooks.on("renderCombatTracker", renderCombatTracker);
Hooks.on("renderTokenHUD", renderTokenHUD);

listenForRecords();
listenForEdits();
