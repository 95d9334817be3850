import { chmod } from "node:fs/promises";
import { build } from "vite";
import { inProject } from "../project.ts";
import { leaveOutGameParts } from "./leave-out.ts";
import { addLicences } from "./notices.ts";
import { precompiledTemplates } from "./templates.ts";

/** Each becomes `dist/cli/NAME.js`. A worker thread needs an entry of its own. */
const ENTRIES = {
  scaramuccia: inProject("src/cli/main.ts"),
  "simulate-worker": inProject("src/cli/simulate/worker.ts"),
};

export async function buildCli(): Promise<void> {
  await build({
    configFile: false,
    root: inProject(),
    publicDir: false,
    logLevel: "warn",
    plugins: [precompiledTemplates(), leaveOutGameParts(/\/view\//)],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: "node20",
      outDir: "dist/cli",
      license: { fileName: "THIRD-PARTY.md" },
      rolldownOptions: {
        input: ENTRIES,
        // One flat folder, so that `import.meta.url` leads to the same places from every chunk.
        output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" },
      },
    },
  });
  await addLicences(inProject("dist/cli"));
  await chmod(inProject("dist/cli/scaramuccia.js"), 0o755);
}
