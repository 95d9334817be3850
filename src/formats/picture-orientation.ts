/** What a picture's file says besides its pixels. Only this module loads the library that reads it. */
import ExifReader from "exifreader";
import type { PictureFile } from "./picture.ts";

/** The EXIF orientations from this one up are a quarter turn, with or without a mirror. */
const QUARTER_TURN = 5;

/** The size at which a browser shows it. Browsers ignore the orientation of a WebP. */
export function uprightSize({ bytes, type, width, height }: PictureFile): { width: number; height: number } {
  const isTurned = type !== "webp" && orientationOf(bytes) >= QUARTER_TURN;
  return isTurned ? { width: height, height: width } : { width, height };
}

/** A browser shows a picture whose metadata is damaged as it is stored. */
function orientationOf(bytes: Uint8Array): number {
  try {
    const { exif } = ExifReader.load(bytes, { expanded: true, includeTags: { exif: ["Orientation"] } });
    return exif?.Orientation?.value ?? 1;
  } catch {
    return 1;
  }
}

/** Whether it has metadata of a kind that can say where it was taken and by whom, or metadata that cannot be read. */
export async function mayTellOfItsOwner({ bytes }: PictureFile): Promise<boolean> {
  try {
    const tags = await ExifReader.load(bytes, { expanded: true, async: true });
    return [tags.exif, tags.xmp, tags.iptc, tags.pngText].some((group) => group !== undefined);
  } catch {
    return true;
  }
}
