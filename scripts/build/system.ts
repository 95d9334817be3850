import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { zipSync } from "fflate";
import { build } from "vite";
import { readFiles } from "../files.ts";
import { inProject } from "../project.ts";
import { paintArt } from "./art.ts";
import { foundryPixi } from "./foundry-pixi.ts";
import { leaveOutGameParts } from "./leave-out.ts";
import { addLicences } from "./notices.ts";
import { compilePacks } from "./packs.ts";
import { addPdfData } from "./pdf-data.ts";
import { precompiledTemplates } from "./templates.ts";
import { WORKER_OPTIONS } from "./workers.ts";

const COPIED = ["lang", "templates"];

/** Each step adds its files to the system's folder, which the first one empties. */
const STEPS: ((folder: string) => Promise<void>)[] = [
  bundleSystem,
  addLicences,
  addPdfData,
  copyFiles,
  paintArt,
  compilePacks,
];

export async function buildSystem(): Promise<void> {
  const folder = inProject("dist/system");
  await assembleSystem(folder);
  await writeFile(inProject("dist/scaramuccia.zip"), zipSync(readFiles(folder)));
}

export async function assembleSystem(folder: string): Promise<void> {
  for (const step of STEPS) await step(folder);
}

export async function bundleSystem(
  folder: string,
  entry: string = inProject("src/foundry/main.ts"),
): Promise<void> {
  await build({
    configFile: false,
    root: inProject(),
    // Relative, since a Foundry server may sit under a route prefix.
    base: "./",
    publicDir: false,
    logLevel: "warn",
    plugins: [foundryPixi(), precompiledTemplates(), leaveOutGameParts(/odds/)],
    worker: WORKER_OPTIONS,
    build: {
      outDir: folder,
      emptyOutDir: true,
      sourcemap: true,
      modulePreload: false,
      chunkSizeWarningLimit: 1500,
      license: { fileName: "THIRD-PARTY.md" },
      rolldownOptions: {
        input: { scaramuccia: entry, styles: inProject("styles/foundry.scss") },
        // No chunk may import the entry: a host that adds a query to its address would load the system twice.
        preserveEntrySignatures: "strict",
        output: {
          // Foundry stores rolls and sheets by the name of their class.
          keepNames: true,
          entryFileNames: "[name].js",
          chunkFileNames: "chunks/[name]-[hash].js",
          assetFileNames: ({ names }) =>
            names.includes("styles.css") ? "scaramuccia.css" : "assets/[name]-[hash][extname]",
        },
      },
    },
  });
}

async function copyFiles(folder: string): Promise<void> {
  for (const path of COPIED) await cp(inProject(path), join(folder, path), { recursive: true });
}
