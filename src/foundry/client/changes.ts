import { Listeners } from "../../view/listeners.ts";

const listeners = new Listeners();

/** Foundry's types assume that `game.ready` is always true, so it is read here as a plain boolean. */
export function isWorldReady(): boolean {
  return game.ready;
}

/**
 * Calls back when a battle, the referee, the users or the viewed scene change. Returns a function that
 * unsubscribes.
 */
export function watch(listener: () => void): () => void {
  return listeners.add(listener);
}

export function notifyChange(): void {
  listeners.notify();
}
