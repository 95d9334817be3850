import type { Reply, Threads } from "../../opponent/simulator/run.ts";
import type { Words } from "../language/words.ts";
import workerUrl from "./worker.ts?worker&url";

let starter: string | undefined;

/** A worker must come from the page's origin, and a hosting service serves our files from another. A blob is of the page's. */
export function startWorker(): Worker {
  starter ??= URL.createObjectURL(
    new Blob([`import ${JSON.stringify(new URL(workerUrl, location.href).href)};`], {
      type: "text/javascript",
    }),
  );
  return new Worker(starter, { type: "module" });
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
