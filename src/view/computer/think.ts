import type { PlanRequest } from "../../opponent/planner.ts";
import type { Plan } from "../../opponent/posture.ts";
import type { Host } from "../host.ts";

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Computes a plan in a worker. If the worker fails, the plan is empty and the side uses its default tactics. */
export function planInWorker(host: Host, request: PlanRequest): Promise<Plan> {
  const plan = queue.then(() => {
    const planner = (worker ??= host.startWorker());
    return new Promise<Plan>((resolve) => {
      planner.onmessage = ({ data }: MessageEvent<Plan>) => resolve(data);
      planner.onerror = () => {
        planner.terminate();
        worker = undefined;
        resolve({});
      };
      planner.postMessage(request);
    });
  });
  queue = plan;
  return plan;
}
