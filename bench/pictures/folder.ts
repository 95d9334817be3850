import { readFile } from "node:fs/promises";
import { join } from "node:path";
import sharp from "sharp";
import { z } from "zod";
import { BACKDROP, type Raster } from "../../src/view/scan/raster.ts";

const point = z.tuple([z.number(), z.number()]).transform(([x, y]) => ({ x, y }));
const labelsSchema = z.record(
  z.string(),
  z.object({
    corners: z.array(point).length(4).nullable(),
    pieces: z.array(z.object({ name: z.string().default(""), outline: z.array(point).min(3) })).default([]),
  }),
);

export type Labels = z.infer<typeof labelsSchema>[string];

/** Each picture's file name, with its labels in its own pixels. */
export async function labelsIn(folder: string): Promise<[string, Labels][]> {
  const path = join(folder, "expected.json");
  const read = labelsSchema.safeParse(JSON.parse(await readFile(path, "utf8")));
  if (!read.success) throw new Error(`${path} is not a list of labels.\n${z.prettifyError(read.error)}`);
  return Object.entries(read.data);
}

/** Decodes as the page does: upright, opaque, and no larger than asked. `scale` is by how much it was made smaller. */
export async function decode(path: string, longest: number): Promise<{ pixels: Raster; scale: number }> {
  const [r, g, b] = BACKDROP;
  const picture = sharp(path, { autoOrient: true });
  const { data, info } = await picture
    .resize(longest, longest, { fit: "inside", withoutEnlargement: true })
    .flatten({ background: { r, g, b } })
    .toColourspace("srgb")
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return {
    pixels: { width: info.width, height: info.height, data: new Uint8ClampedArray(data) },
    scale: info.width / (await picture.metadata()).autoOrient.width,
  };
}
