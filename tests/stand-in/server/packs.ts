import { cp, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Data } from "../plain.ts";

/** The documents of a compiled pack, without its folders. */
export async function readPack(path: string): Promise<Data[]> {
  const scratch = await mkdtemp(join(tmpdir(), "stand-in-pack-"));
  try {
    // Opening a LevelDB locks and rewrites it, and other worlds share the build.
    await cp(path, join(scratch, "db"), { recursive: true });
    await extractPack(join(scratch, "db"), join(scratch, "json"));
    const names = await readdir(join(scratch, "json"));
    const texts = await Promise.all(names.map((name) => readFile(join(scratch, "json", name), "utf8")));
    return texts
      .filter((text) => !String((JSON.parse(text) as Data)._key).startsWith("!folders!"))
      .map((text) => JSON.parse(text, (key, value: unknown) => (key === "_key" ? undefined : value)) as Data);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
