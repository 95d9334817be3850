import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder of another part of the build, which sits beside the command line's own. */
export function builtFolder(part: "table" | "system"): string {
  const folder = join(fileURLToPath(import.meta.url), "../..", part);
  if (!existsSync(folder)) throw new Error(`${folder} is missing. Run "npm run build" first.`);
  return folder;
}
