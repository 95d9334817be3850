import { type Remote, wrap } from "comlink";
import { reasonOf, Unreadable } from "../../formats/unreadable.ts";
import { workerFrom } from "../workers.ts";
import type { Jobs } from "./worker.ts";
import workerUrl from "./worker.ts?worker&url";

/** In milliseconds. OpenCV never releases memory, so a worker that is idle for this long is terminated. */
const IDLE_TIMEOUT = 120_000;

let running: { readonly worker: Worker; readonly jobs: Remote<Jobs> } | undefined;
let queue: Promise<unknown> = Promise.resolve();
let idle: ReturnType<typeof setTimeout> | undefined;

/** Queues a job in the image-processing worker. The first job loads OpenCV. */
export function inWorker<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
  const result = queue.then(async () => {
    clearTimeout(idle);
    try {
      return await run(job);
    } catch (error) {
      stop();
      throw new Unreadable("pictureTools", { reason: reasonOf(error) });
    } finally {
      idle = setTimeout(stop, IDLE_TIMEOUT);
    }
  });
  queue = result.catch(() => undefined);
  return result;
}

/** Also rejects if the worker fails to load or crashes. */
function run<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
  if (!running) {
    const worker = workerFrom(workerUrl);
    running = { worker, jobs: wrap<Jobs>(worker) };
  }
  const { worker, jobs } = running;
  return new Promise((resolve, reject) => {
    worker.onerror = (event): void => {
      event.preventDefault();
      reject(new Error(event.message || workerUrl));
    };
    jobs
      .ready()
      .then(() => job(jobs))
      .then(resolve, reject);
  });
}

function stop(): void {
  running?.worker.terminate();
  running = undefined;
}
