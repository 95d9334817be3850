import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/** Contents by relative path, with forward slashes as in a zip. */
export type Files = Record<string, Uint8Array>;

export function listFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

export function readFiles(folder: string): Files {
  return Object.fromEntries(listFiles(folder).map((path) => [path, readFileSync(join(folder, path))]));
}
