import type { Reply, Threads } from "../../opponent/simulator/run.ts";
import type { Words } from "../language/words.ts";
import { workerFrom } from "../workers.ts";
import workerUrl from "./worker.ts?worker&url";

export function startWorker(): Worker {
  return workerFrom(workerUrl);
}

export function webWorkers(words: Words): Threads {
  return {
    count: navigator.hardwareConcurrency,
    open(onReply) {
      const worker = startWorker();
      worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => onReply(data));
      worker.addEventListener("error", () => onReply({ failure: words.text("simulator.noWorker") }));
      return { send: (request) => worker.postMessage(request), close: () => worker.terminate() };
    },
  };
}
