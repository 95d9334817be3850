import type { PlanRequest } from "../../opponent/planner.ts";
import type { Plan } from "../../opponent/tactician/posture.ts";

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Has a plan made off the page's thread. If the worker fails, the side plays the round in the usual way. */
export function thinkInWorker(request: PlanRequest): Promise<Plan> {
  const plan = queue.then(async () => {
    const { startWorker } = await import("../simulator/threads.ts");
    const thinker = (worker ??= startWorker());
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
