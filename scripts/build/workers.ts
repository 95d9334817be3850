import type { UserConfig } from "vite";
import { leaveOutGameParts, leaveOutNodeModules } from "./leave-out.ts";
import { listWorkerPackages } from "./notices.ts";

export const WORKER_OPTIONS: UserConfig["worker"] = {
  // A worker needs only each game's rules and tactics.
  plugins: () => [leaveOutGameParts(/./), leaveOutNodeModules(), listWorkerPackages()],
  // A source map with its sources inlined would hold a second copy of OpenCV.
  rolldownOptions: { output: { sourcemapExcludeSources: true } },
};
