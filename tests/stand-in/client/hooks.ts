import { strict } from "./strict.ts";

type Callback = (...args: unknown[]) => unknown;
interface Entry {
  id: number;
  fn: Callback;
  once: boolean;
}

const events: Record<string, Entry[]> = {};
let lastId = 0;

function on(hook: string, fn: Callback, { once = false } = {}): number {
  (events[hook] ??= []).push({ id: ++lastId, fn, once });
  return lastId;
}

function off(hook: string, which: number | Callback): void {
  events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== which && fn !== which);
}

function onError(location: string, error: unknown): void {
  console.error(`${location}: ${error instanceof Error ? String(error.stack) : String(error)}`);
}

/** A hook that throws is logged and the others still run. None is awaited. */
function run(hook: string, entry: Entry, args: unknown[]): unknown {
  if (entry.once) off(hook, entry.id);
  try {
    return entry.fn(...args);
  } catch (error) {
    onError(`Hook ${hook}`, error);
    return undefined;
  }
}

export const Hooks = strict("Hooks", {
  events,
  on,
  off,
  onError,
  once: (hook: string, fn: Callback): number => on(hook, fn, { once: true }),
  call: (hook: string, ...args: unknown[]): boolean =>
    [...(events[hook] ?? [])].every((entry) => run(hook, entry, args) !== false),
  callAll(hook: string, ...args: unknown[]): void {
    for (const entry of [...(events[hook] ?? [])]) run(hook, entry, args);
  },
});
