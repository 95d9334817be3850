import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { inProject } from "../project.ts";

const NOT_SOURCE = /^(\.|(node_modules|dist|docs|tests|bench|coverage|test-results)$)/;

/** A folder's own time counts too, since that is the only trace of a deleted file. */
function lastChange(path: string): number {
  const entry = statSync(path);
  const children = entry.isDirectory() ? readdirSync(path) : [];
  return Math.max(entry.mtimeMs, ...children.map((name) => lastChange(join(path, name))));
}

export function isStale(product: string, project: string = inProject()): boolean {
  const built = statSync(product, { throwIfNoEntry: false });
  if (!built) return true;
  return readdirSync(project)
    .filter((name) => !NOT_SOURCE.test(name))
    .some((name) => lastChange(join(project, name)) > built.mtimeMs);
}
