import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { packContents, type Source } from "../../packs/contents.ts";
import system from "../../system.json";

/** Compiles the packs, and writes the manifest that lists them. */
export async function compilePacks(folder: string): Promise<void> {
  const contents = packContents();
  const packs = contents.map(({ name, label, type }) => ({
    name,
    label,
    path: `packs/${name}`,
    type,
    system: system.id,
    ...(type === "Adventure" && { ownership: { PLAYER: "NONE", ASSISTANT: "OWNER" } }),
  }));
  for (const { name, sources } of contents) await compile(sources, join(folder, "packs", name));
  const packFolders = [
    { name: system.title, color: "#6b1a17", sorting: "m", packs: packs.map(({ name }) => name) },
  ];
  await writeFile(
    join(folder, "system.json"),
    `${JSON.stringify({ ...system, packs, packFolders }, null, 2)}\n`,
  );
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
