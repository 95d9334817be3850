import { DialogV2 } from "../applications/dialog.ts";
import { loadTexture } from "../canvas/textures.ts";
import type { Scene } from "../documents/scene.ts";
import { DEFAULT_LEVEL } from "../documents/token-schema.ts";
import { getDocumentClass } from "../game.ts";
import { isV14 } from "../session.ts";

/** Foundry's dialog and scene sheet in one. The scene takes its picture's size and the manifest's grid. */
export async function createScene(): Promise<void> {
  const given = (await DialogV2.input({
    window: { title: "Create Scene" },
    content: `<label>Name <input name="name" value="Scene"></label> <label>Image <input name="src"></label>`,
  })) as { name: string; src: string } | null;
  if (!given) return;
  const { name, src } = given;
  const picture = await loadTexture(src);
  const background = { src };
  const [scene] = await getDocumentClass("Scene").createDocuments([
    {
      name,
      ...(picture && { width: picture.width, height: picture.height }),
      ...(isV14 ? { levels: [{ _id: DEFAULT_LEVEL, name, background }] } : { background }),
    },
  ]);
  await (scene as Scene).view();
}
