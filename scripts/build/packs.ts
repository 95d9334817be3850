import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { packContents, type Source } from "../../packs/contents.ts";
import system from "../../system.json";

export async function compilePacks(folder: string): Promise<void> {
  const contents = new Map(Object.entries(packContents()));
  for (const { name, path } of system.packs) {
    const sources = contents.get(name);
    if (!sources?.length) throw new Error(`The pack "${name}" in system.json would be empty.`);
    await compile(sources, join(folder, path));
    contents.delete(name);
  }
  if (contents.size > 0) throw new Error(`system.json lacks the packs: ${[...contents.keys()].join(", ")}.`);
}

/** Foundry's CLI reads its sources from files. */
async function compile(sources: readonly Source[], pack: string): Promise<void> {
  const scratch = await mkdtemp(join(tmpdir(), "scaramuccia-pack-"));
  try {
    for (const source of sources)
      await writeFile(join(scratch, `${source._id}.json`), JSON.stringify(source));
    await compilePack(scratch, pack);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
