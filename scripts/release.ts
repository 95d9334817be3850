import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { program } from "commander";
import project from "../package.json";
import { reasonOf } from "../src/formats/unreadable.ts";
import system from "../system.json";
import { assembleSystem } from "./build/system.ts";
import { type Files, readFiles } from "./files.ts";
import { inProject } from "./project.ts";
import { addressesOf, ZIP } from "./release/addresses.ts";
import { checkTag, packageRelease } from "./release/package.ts";

/** A build of its own, so that nothing left in `dist/` can reach a release. */
async function freshSystem(): Promise<Files> {
  await mkdir(inProject(".cache"), { recursive: true });
  const folder = await mkdtemp(inProject(".cache/release-"));
  try {
    await assembleSystem(folder);
    return readFiles(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function release({ url, tag, out }: { url: string; tag: string; out: string }): Promise<void> {
  checkTag(tag, { "system.json": system.version, "package.json": project.version });
  const addresses = addressesOf(url, tag);
  if (relative(out, inProject()) === "") throw new Error("--out would overwrite the project's system.json.");
  const files = packageRelease(await freshSystem(), addresses);

  await mkdir(out, { recursive: true });
  for (const [name, data] of Object.entries(files)) await writeFile(join(out, name), data);
  console.log(`Publish ${join(out, "system.json")} at ${addresses.manifest}`);
  console.log(`Publish ${join(out, ZIP)} at ${addresses.download}`);
}

await program
  .name("npm run release --")
  .requiredOption("--url <address>", "the project's public address: a GitHub repository or a web folder")
  .requiredOption("--tag <vX.Y.Z>", "the release's tag")
  .option("--out <dir>", "where to write the zip and the manifest", "dist/release")
  .action(release)
  .parseAsync()
  .catch((error: unknown) => program.error(`error: ${reasonOf(error)}`));
