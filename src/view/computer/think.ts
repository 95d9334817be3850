import type { PlanRequest } from "../../opponent/planner.ts";
import type { Plan } from "../../opponent/posture.ts";
import type { Host } from "../host.ts";

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Has a plan made off the page's thread. If the worker fails, the side plays the round in the usual way. */
export function thinkInWorker(host: Host, request: PlanRequest): Promise<Plan> {
  const plan = queue.then(() => {
    const thinker = (worker ??= host.startWorker());
    return new Promise<Plan>((resolve) => {
      thinker.onmessage = ({ data }: MessageEvent<Plan>) => resolve(data);
      thinker.onerror = () => {
        thinker.terminate();
        worker = undefined;
        resolve({});
      };
      thinker.postMessage(request);
    });
  });
  queue = plan;
  return plan;
}
