import { send } from "./connection.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { notifications } from "./interface/notifications.ts";

export function togglePause(paused = !game.paused, { broadcast = false } = {}): boolean {
  if (broadcast && game.user.isGM) send({ type: "pause", paused });
  if (paused === game.paused) return paused;
  game.paused = paused;
  Hooks.callAll("pauseGame", paused, { broadcast });
  return paused;
}

/** The warning goes by itself after a few seconds, so nothing can count on it. */
export function isHeldByPause(): boolean {
  if (!game.paused || game.user.isGM) return false;
  notifications.warn("You cannot perform this action while the game is paused.");
  return true;
}
