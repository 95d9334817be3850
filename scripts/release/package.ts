import { strToU8, unzipSync, zipSync } from "fflate";
import type { Files } from "../files.ts";
import { type Addresses, ZIP } from "./addresses.ts";
import { missingPaths, readManifest } from "./manifest.ts";

/** Foundry offers an update by the manifest's version, so a tag that differs would never reach players. */
export function checkTag(tag: string, versions: Record<string, string>): void {
  if (!/^v\d+\.\d+\.\d+$/.test(tag)) throw new Error(`The tag "${tag}" is not of the form v1.2.3.`);
  for (const [file, version] of Object.entries(versions)) {
    if (tag !== `v${version}`) throw new Error(`The tag is ${tag}, but ${file} has version ${version}.`);
  }
}

/** The two files of a release. The zip holds the same manifest, at its root. */
export function packageRelease(system: Files, addresses: Addresses): Files {
  const manifest = strToU8(`${JSON.stringify({ ...readManifest(system), ...addresses }, null, 2)}\n`);
  const zip = zipSync({ ...system, "system.json": manifest });

  const missing = missingPaths(unzipSync(zip));
  if (missing.length > 0) throw new Error(`The manifest names what the zip lacks: ${missing.join(", ")}.`);
  return { "system.json": manifest, [ZIP]: zip };
}
