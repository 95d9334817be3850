import type { Request } from "../../opponent/simulator/run.ts";
import { serve } from "../../opponent/simulator/serve.ts";

const answer = serve((reply) => postMessage(reply));
addEventListener("message", ({ data }: MessageEvent<Request>) => answer(data));
