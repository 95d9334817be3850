/** Only this module loads the library that reads EXIF. */
import ExifReader from "exifreader";
import type { PictureFile } from "./picture.ts";

/** The EXIF orientations from this one up are a quarter turn, with or without a mirror. */
const QUARTER_TURN = 5;

/** The size at which a browser shows it. Browsers ignore the orientation of a WebP. */
export function uprightSize({ bytes, type, width, height }: PictureFile): { width: number; height: number } {
  const isTurned = type !== "webp" && orientationOf(bytes) >= QUARTER_TURN;
  return isTurned ? { width: height, height: width } : { width, height };
}

/** The EXIF orientation. With damaged metadata it is 1, since a browser then shows the picture unrotated. */
function orientationOf(bytes: Uint8Array): number {
  try {
    const { exif } = ExifReader.load(bytes, { expanded: true, includeTags: { exif: ["Orientation"] } });
    return exif?.Orientation?.value ?? 1;
  } catch {
    return 1;
  }
}
