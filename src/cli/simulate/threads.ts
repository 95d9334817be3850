import { Worker } from "node:worker_threads";
import type { Threads } from "../../opponent/simulator/run.ts";

/** The build puts the worker beside every other file of the command line. */
const WORKER = "./simulate-worker.js";

export function workerThreads(count: number): Threads {
  return {
    count,
    open(onReply) {
      const worker = new Worker(new URL(WORKER, import.meta.url));
      worker.on("message", onReply).on("error", ({ message }) => onReply({ failure: message }));
      return { send: (request) => worker.postMessage(request), close: () => void worker.terminate() };
    },
  };
}
