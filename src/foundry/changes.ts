import { Watchers } from "../view/watchers.ts";

const watchers = new Watchers();

/** The types assume that it always is. */
export function isWorldReady(): boolean {
  return game.ready;
}

/** Calls back whenever a battle, the referee, the users or the viewed scene change. Gives how to stop. */
export function watch(listener: () => void): () => void {
  return watchers.add(listener);
}

export function notifyChange(): void {
  watchers.tell();
}
