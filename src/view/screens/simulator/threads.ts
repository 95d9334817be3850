import type { Reply, Threads } from "../../../opponent/simulator/run.ts";
import type { Host } from "../../host.ts";

export function webWorkers(host: Host): Threads {
  return {
    count: navigator.hardwareConcurrency,
    open(onReply) {
      const worker = host.startWorker();
      worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => onReply(data));
      worker.addEventListener("error", () => onReply({ failure: host.words.text("simulator.noWorker") }));
      return { send: (request) => worker.postMessage(request), close: () => worker.terminate() };
    },
  };
}
