import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";

/** Checks the output paths before a run, so that a typo neither wastes the run nor overwrites an input. */
export function checkOutputs(
  outputs: readonly (string | undefined)[],
  inputs: readonly (string | undefined)[],
): void {
  const taken = new Set(
    inputs.flatMap((path) => (path !== undefined && existsSync(path) ? resolve(path) : [])),
  );
  for (const path of outputs) {
    if (path === undefined) continue;
    if (taken.has(resolve(path))) throw new Error(`"${path}" is named twice, and would be written over.`);
    taken.add(resolve(path));
    checkWritable(path);
  }
}

function checkWritable(path: string): void {
  const folder = dirname(resolve(path));
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    throw new Error(`There is no folder "${dirname(path)}".`);
  const found = statSync(resolve(path), { throwIfNoEntry: false });
  if (found?.isDirectory()) throw new Error(`A file is needed, and this is a folder: "${path}".`);
  try {
    accessSync(found ? path : folder, constants.W_OK);
  } catch (error) {
    throw new Error(`You may not write "${path}".`, { cause: error });
  }
}
