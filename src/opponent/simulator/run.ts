/** Shares the battles of a run among threads. Each battle has its own seed, so the sharing changes nothing. */
import type { Battle } from "../../rules/battle/battle.ts";
import { NO_BATTLES, type Tally, mergeTallies } from "./tally.ts";

export const MAX_BATTLES = 1_000_000;
export const MAX_SEED = 2 ** 32 - 1;

export interface Run {
  readonly start: Battle;
  readonly battles: number;
  readonly seed: number;
}

/** A thread is sent the run once, and then the number of each battle that it is to play. */
export type Request = Run | number;
export type Reply = { readonly tally: Tally } | { readonly failure: string };

/** A worker thread or a Web Worker. */
export interface Thread {
  send(request: Request): void;
  close(): void;
}

export interface Threads {
  readonly count: number;
  open(onReply: (reply: Reply) => void): Thread;
}

export interface Watch {
  readonly onProgress?: (tally: Tally) => void;
  /** Stops the run at once, with the battles finished so far. */
  readonly signal?: AbortSignal;
}

export function simulate(run: Run, threads: Threads, { onProgress, signal }: Watch = {}): Promise<Tally> {
  const open: Thread[] = [];
  let tally = NO_BATTLES;
  let handedOut = 0;
  let ended = false;

  return new Promise<Tally>((resolve, reject) => {
    const addThread = (): void => {
      const thread = threads.open((reply) => {
        if (ended) return;
        if ("failure" in reply) {
          reject(new Error(reply.failure));
          return;
        }
        tally = mergeTallies(tally, reply.tally);
        onProgress?.(tally);
        if (tally.battles === run.battles) resolve(tally);
        else if (handedOut < run.battles) thread.send(handedOut++);
      });
      open.push(thread);
      thread.send(run);
      thread.send(handedOut++);
    };
    signal?.addEventListener("abort", () => resolve(tally));
    while (open.length < Math.min(threads.count, run.battles)) addThread();
  }).finally(() => {
    ended = true;
    for (const thread of open) thread.close();
  });
}
