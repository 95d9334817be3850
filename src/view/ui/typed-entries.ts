/** Typed text on its way to the data. A tap leaves a field and presses a button at once, so the button must wait. */
const entries = new Set<Promise<unknown>>();
const waitingButtons = new WeakSet<object>();

/** In milliseconds. A write that is never answered must not stop every button. */
const LONGEST_WAIT = 3000;

export function trackEntry<T>(entry: Promise<T>): Promise<T> {
  const tooLate = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT));
  const waited: Promise<unknown> = Promise.race([Promise.allSettled([entry]), tooLate]).then(() =>
    entries.delete(waited),
  );
  entries.add(waited);
  return entry;
}

/**
 * Runs the task of a button or a form at once, or else when all typed text has been stored and the page shows it. Further clicks
 * are ignored until then, because one would repeat the task or answer a question that has not been shown.
 */
export function afterEntries(button: Element & { readonly disabled?: boolean }, task: () => unknown): void {
  if (waitingButtons.has(button)) return;
  if (entries.size === 0) return void task();
  waitingButtons.add(button);
  void Promise.all(entries).then(() =>
    setTimeout(() => {
      waitingButtons.delete(button);
      if (!button.disabled) task();
    }),
  );
}
