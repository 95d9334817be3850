import { type Remote, wrap } from "comlink";
import { reasonOf, Unreadable } from "../../formats/unreadable.ts";
import { workerFrom } from "../workers.ts";
import type { Jobs } from "./worker.ts";
import workerUrl from "./worker.ts?worker&url";

/** In milliseconds. OpenCV never gives memory back, so an idle worker is ended. */
const IDLE = 120_000;

interface Running {
  readonly worker: Worker;
  readonly jobs: Remote<Jobs>;
  /** Rejects if the worker cannot load, or breaks down. */
  readonly failure: Promise<never>;
}

let running: Running | undefined;
let queue: Promise<unknown> = Promise.resolve();
let idle: ReturnType<typeof setTimeout> | undefined;

/** Runs a job on a picture off the page's thread, after those before it. The first job loads OpenCV. */
export function inWorker<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
  const result = queue.then(async () => {
    clearTimeout(idle);
    try {
      const { jobs, failure } = (running ??= start());
      return await Promise.race([jobs.ready().then(() => job(jobs)), failure]);
    } catch (error) {
      stop();
      throw new Unreadable("pictureTools", { reason: reasonOf(error) });
    } finally {
      idle = setTimeout(stop, IDLE);
    }
  });
  queue = result.catch(() => undefined);
  return result;
}

function start(): Running {
  const worker = workerFrom(workerUrl);
  const failure = new Promise<never>((_, reject) =>
    worker.addEventListener("error", ({ message }) => reject(new Error(message || workerUrl))),
  );
  return { worker, jobs: wrap<Jobs>(worker), failure };
}

function stop(): void {
  running?.worker.terminate();
  running = undefined;
}
