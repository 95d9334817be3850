import { Listeners } from "../../view/listeners.ts";

const listeners = new Listeners();

/** The types assume that it always is. */
export function isWorldReady(): boolean {
  return game.ready;
}

/** Calls back whenever a battle, the referee, the users or the viewed scene change. Gives how to stop. */
export function watch(listener: () => void): () => void {
  return listeners.add(listener);
}

export function notifyChange(): void {
  listeners.tell();
}
