import { parentPort } from "node:worker_threads";
import { GAMES } from "../../games/index.ts";
import { serve } from "../../opponent/simulator/serve.ts";

parentPort?.on(
  "message",
  serve(GAMES, (reply) => parentPort?.postMessage(reply)),
);
