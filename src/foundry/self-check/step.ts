import { deepEqual } from "fast-equals";
import { words } from "../client/language.ts";
import type { Scratch } from "./scratch.ts";

/**
 * A check of one Foundry behaviour that the system relies on. Its label is `selfCheck.step.<id>`. It fails by
 * throwing.
 */
export interface Step {
  readonly id: string;
  /** A step that is not possible here is skipped. */
  readonly isPossible?: () => boolean;
  run(scratch: Scratch): Promise<void>;
}

/** In milliseconds. */
const TIMEOUT = 30_000;
const POLL_INTERVAL = 50;

/** Throws unless the values are equal. `what` names the value in the code's terms, for the bug report. */
export function check(what: string, found: unknown, expected: unknown = true): void {
  if (deepEqual(found, expected)) return;
  const values = { what, expected: JSON.stringify(expected), found: JSON.stringify(found ?? null) };
  throw new Error(words().text("selfCheck.mismatch", values));
}

/** Like `check`, but polls until the value matches or the time is up. */
export async function checkSoon(what: string, read: () => unknown, expected: unknown = true): Promise<void> {
  for (let waited = 0; waited < TIMEOUT && !deepEqual(read(), expected); waited += POLL_INTERVAL)
    await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL));
  check(what, read(), expected);
}

export function required<T>(what: string, found: T | null | undefined): T {
  if (found === null || found === undefined) throw new Error(words().text("selfCheck.missing", { what }));
  return found;
}

/** Rejects after a time limit, so that a step that hangs cannot leave the scratch scene in the world. */
export function withTimeout(work: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(words().text("selfCheck.timedOut"))), 3 * TIMEOUT);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
