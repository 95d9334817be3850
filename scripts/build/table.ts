import { build } from "vite";
import { inProject } from "../project.ts";

export async function buildTable(): Promise<void> {
  await build({ configFile: inProject("vite.config.ts"), logLevel: "warn" });
}
