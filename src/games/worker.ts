/** The Web Worker that plays the simulator's battles and makes the computer's plans. */
import type { PlanRequest } from "../opponent/planner.ts";
import type { Request } from "../opponent/simulator/run.ts";
import { think } from "../opponent/simulator/self-play.ts";
import { serve } from "../opponent/simulator/serve.ts";
import { GAMES } from "./index.ts";

const answer = serve(GAMES, (reply) => postMessage(reply));
addEventListener("message", ({ data }: MessageEvent<Request | PlanRequest>) => {
  if (typeof data === "object" && "side" in data) postMessage(think(GAMES.get(data.battle.ruleset), data));
  else answer(data);
});
