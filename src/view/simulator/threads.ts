import type { Reply, Threads } from "../../opponent/simulator/run.ts";
import type { Words } from "../words.ts";

export function webWorkers(words: Words): Threads {
  return {
    count: navigator.hardwareConcurrency,
    open(onReply) {
      const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => onReply(data));
      worker.addEventListener("error", () => onReply({ failure: words.text("simulator.noWorker") }));
      return { send: (request) => worker.postMessage(request), close: () => worker.terminate() };
    },
  };
}
