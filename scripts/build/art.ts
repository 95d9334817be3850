import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pictures } from "../../src/foundry/data/art.ts";

/** Foundry wants a file for every picture, where the practice table draws its own as it goes. */
export async function paintArt(folder: string): Promise<void> {
  for (const [path, svg] of pictures()) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), svg);
  }
}
