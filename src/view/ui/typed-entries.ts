/** Typed text on its way to the data. A tap leaves a field and presses a button at once, so the button must wait. */
const entries = new Set<Promise<unknown>>();

export function trackEntry<T>(entry: Promise<T>): Promise<T> {
  entries.add(entry);
  return entry.finally(() => entries.delete(entry));
}

/** Runs a task at once, or else when all typed text has been stored and the page shows it. */
export function afterEntries(task: () => unknown): void {
  if (entries.size === 0) task();
  else void Promise.allSettled(entries).then(() => setTimeout(task));
}
