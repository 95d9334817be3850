/** Foundry's own keys, which a system's must leave alone unless it has something better to do with them. */
import { instances } from "./applications/application.ts";
import { canvas } from "./canvas/board.ts";
import { game } from "./game.ts";
import { keybindings } from "./keyboard.ts";
import { togglePause } from "./pause.ts";

const STEPS = {
  Up: [0, -1, "KeyW"],
  Down: [0, 1, "KeyS"],
  Left: [-1, 0, "KeyA"],
  Right: [1, 0, "KeyD"],
} as const;

/** These are registered, and do nothing. */
const INERT = {
  characterSheet: ["KeyC"],
  cycleView: ["Tab"],
  delete: ["Delete", "Backspace"],
  sendToBack: ["BracketLeft"],
  bringToFront: ["BracketRight"],
  ruler: ["KeyR"],
  waypoint: ["KeyF"],
  unconstrained: ["KeyU"],
  ascend: ["KeyE"],
  descend: ["KeyQ"],
};

export function registerCoreKeys(): void {
  for (const [name, [dx, dy, letter]] of Object.entries(STEPS)) {
    const onDown = (): unknown => canvas.ready && canvas.tokens.moveMany({ dx, dy });
    keybindings.register("core", `move${name}`, {
      name,
      editable: [{ key: `Arrow${name}` }, { key: letter }],
      onDown,
      repeat: true,
    });
  }
  keybindings.register("core", "dismiss", {
    name: "Dismiss",
    precedence: 2,
    uneditable: [{ key: "Escape" }],
    onDown() {
      const windows = [...instances.values()].filter((app) => app.hasFrame);
      for (const app of windows) void app.close();
      return windows.length > 0 || (canvas.ready && canvas.tokens.releaseAll());
    },
  });
  keybindings.register("core", "target", {
    name: "Target",
    editable: [{ key: "KeyT" }],
    reservedModifiers: ["Shift"],
    onDown({ isShift }) {
      const token = canvas.ready ? canvas.tokens.hover : null;
      token?.setTarget(!token.isTargeted, { releaseOthers: !isShift });
      return token !== null;
    },
  });
  keybindings.register("core", "pause", {
    name: "Pause",
    restricted: true,
    precedence: 2,
    editable: [{ key: "Space" }],
    onDown() {
      togglePause(!game.paused, { broadcast: true });
      return true;
    },
  });
  for (const [name, keys] of Object.entries(INERT))
    keybindings.register("core", name, { name, editable: keys.map((key) => ({ key })) });
}
