import { cpSync, existsSync, lstatSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { id, title } from "../../../system.json";
import { reasonOf } from "../../formats/unreadable.ts";
import { jsonField } from "./json-field.ts";

const CLOSE_FOUNDRY = "Close Foundry, check that you may write there, and try again.";

/** The version that is in the folder, if any. Throws where replacing the folder could lose someone's work. */
export function installedVersion(folder: string): string | undefined {
  const entry = existsSync(dirname(folder)) ? lstatSync(folder, { throwIfNoEntry: false }) : undefined;
  if (!entry || (entry.isDirectory() && readdirSync(folder).length === 0)) return undefined;

  const refusal = (reason: string): Error =>
    new Error(`${folder} ${reason}, so it was left alone. Move it away and try again.`);
  const manifest = join(folder, "system.json");
  if (entry.isSymbolicLink()) throw refusal("is a link to another place");
  if (jsonField(manifest, "id") !== id) throw refusal(`does not hold ${title}`);
  if ([".git", "package.json"].some((name) => existsSync(join(folder, name)))) {
    throw refusal("holds source code");
  }
  return jsonField(manifest, "version") ?? "an unknown version";
}

/** Swaps in a whole new copy, since a stale file left in a compendium's database would corrupt it. */
export function replaceFolder(folder: string, source: string): void {
  // Staging is on the same disk, so that renames are atomic. It has no manifest at its top, so Foundry ignores it.
  const staging = join(dirname(folder), `.${id}-install`);
  try {
    rmSync(staging, { recursive: true, force: true });
    mkdirSync(staging, { recursive: true });
    swap(folder, source, staging);
  } catch (error) {
    const reason = reasonOf(error);
    throw new Error(`Could not write ${folder} (${reason}). ${CLOSE_FOUNDRY}`, { cause: error });
  }
}

function swap(folder: string, source: string, staging: string): void {
  const fresh = join(staging, "new");
  const old = join(staging, "old");
  try {
    cpSync(source, fresh, { recursive: true });
    if (existsSync(folder)) renameSync(folder, old);
    renameSync(fresh, folder);
  } finally {
    if (existsSync(old) && !existsSync(folder)) renameSync(old, folder);
    rmSync(staging, { recursive: true, force: true });
  }
}
