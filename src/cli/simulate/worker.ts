import { parentPort } from "node:worker_threads";
import { serve } from "../../opponent/simulator/serve.ts";

parentPort?.on(
  "message",
  serve((reply) => parentPort?.postMessage(reply)),
);
