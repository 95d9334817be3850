import type { PlanRequest } from "../../opponent/planner.ts";
import type { Request } from "../../opponent/simulator/run.ts";
import { think } from "../../opponent/simulator/self-play.ts";
import { serve } from "../../opponent/simulator/serve.ts";

const answer = serve((reply) => postMessage(reply));
addEventListener("message", ({ data }: MessageEvent<Request | PlanRequest>) => {
  if (typeof data === "object" && "side" in data) postMessage(think(data));
  else answer(data);
});
