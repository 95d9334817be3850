const listeners = new Set<() => void>();

/** The types assume that it always is. */
export function isWorldReady(): boolean {
  return game.ready;
}

/** Calls back whenever a battle, the referee, the users or the viewed scene change. Gives how to stop. */
export function watch(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A fault in one listener must not keep the news from the referee or the rest. */
export function announce(): void {
  for (const listener of [...listeners]) {
    try {
      listener();
    } catch (error) {
      reportError(error);
    }
  }
}
