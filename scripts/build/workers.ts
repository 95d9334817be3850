import type { UserConfig } from "vite";
import { leaveOutGameParts, leaveOutNodeModules } from "./leave-out.ts";
import { listWorkerPackages } from "./notices.ts";

export const WORKER_OPTIONS: UserConfig["worker"] = {
  // Of a game, a worker needs only the rules and the tactics.
  plugins: () => [leaveOutGameParts(/./), leaveOutNodeModules(), listWorkerPackages()],
  // A map that held its sources would hold a second copy of OpenCV.
  rolldownOptions: { output: { sourcemapExcludeSources: true } },
};
