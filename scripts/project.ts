import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The absolute path of a file of the project, wherever a script is run from. */
export function inProject(...path: string[]): string {
  return join(ROOT, ...path);
}
