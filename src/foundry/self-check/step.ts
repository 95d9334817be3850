import { deepEqual } from "fast-equals";
import { words } from "../client/language.ts";
import type { Scratch } from "./scratch.ts";

/** One thing that the system needs of Foundry. It is labelled `selfCheck.step.<id>`, and fails by throwing. */
export interface Step {
  readonly id: string;
  /** A step that is not possible here is skipped. */
  readonly isPossible?: () => boolean;
  run(scratch: Scratch): Promise<void>;
}

/** In milliseconds. */
const TIMEOUT = 30_000;
const POLL_INTERVAL = 50;

/** `what` is in the terms of the code, for whoever reads the bug report. */
export function demand(what: string, found: unknown, expected: unknown = true): void {
  if (deepEqual(found, expected)) return;
  const values = { what, expected: JSON.stringify(expected), found: JSON.stringify(found ?? null) };
  throw new Error(words().text("selfCheck.mismatch", values));
}

/** For what Foundry or the referee does in its own time. */
export async function demandSoon(what: string, look: () => unknown, expected: unknown = true): Promise<void> {
  for (let waited = 0; waited < TIMEOUT && !deepEqual(look(), expected); waited += POLL_INTERVAL)
    await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL));
  demand(what, look(), expected);
}

export function present<T>(what: string, found: T | null | undefined): T {
  if (found === null || found === undefined) throw new Error(words().text("selfCheck.missing", { what }));
  return found;
}

/** Work that never ends must not keep the scratch scene in the world. */
export function withinPatience(work: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(words().text("selfCheck.timedOut"))), 3 * TIMEOUT);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
