import { defineConfig } from "vite";
import { leaveOutGameParts } from "./scripts/build/leave-out.ts";
import { precompiledTemplates } from "./scripts/build/templates.ts";
import { WORKER_OPTIONS } from "./scripts/build/workers.ts";
import { inProject } from "./scripts/project.ts";

/** The practice table. The Foundry system and the command line are built in scripts/build. */
export default defineConfig({
  root: inProject("src/table"),
  base: "./",
  cacheDir: inProject(".cache/vite"),
  plugins: [precompiledTemplates(), leaveOutGameParts(/odds/)],
  worker: WORKER_OPTIONS,
  build: {
    outDir: inProject("dist/table"),
    emptyOutDir: true,
    chunkSizeWarningLimit: 1500,
    license: { fileName: "THIRD-PARTY.md" },
  },
});
