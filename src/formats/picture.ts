import { imageMeta } from "image-meta";
import { Unreadable } from "./unreadable.ts";

/** A picture's file, and its size in pixels. */
export interface PictureFile {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly type: PictureType;
  readonly width: number;
  readonly height: number;
}

/** SVG is left out, because it can hold a script. */
const PICTURE_TYPES = ["png", "webp", "jpg", "gif", "avif", "bmp"] as const;
type PictureType = (typeof PICTURE_TYPES)[number];

/** As many bytes as can safely be the arguments of one call. */
const CHUNK = 0x8000;

/** Detects a picture from its bytes, not from a file name or a declared type. */
export function pictureIn(bytes: Uint8Array<ArrayBuffer>): PictureFile | undefined {
  try {
    const { width, height, type: found } = imageMeta(bytes);
    const type = PICTURE_TYPES.find((each) => each === found);
    // A text file may also begin with "BM". A real BMP has a header of under 256 bytes.
    if (type === "bmp" && bytes.subarray(15, 18).some((byte) => byte !== 0)) return undefined;
    return type && width && height ? { bytes, type, width, height } : undefined;
  } catch {
    return undefined;
  }
}

/** A PDF may have other bytes before its signature. */
export function isPdf(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 1024)).includes("%PDF-");
}

/** Throws for a picture of a kind that browsers do not decode. */
export function refuseOtherPictures(bytes: Uint8Array): void {
  const start = String.fromCharCode(...bytes.subarray(0, 1024));
  if (/^\W*(<[?!][^>]*>\s*)*<svg\b/.test(start.replace("\xef\xbb\xbf", "")))
    throw new Unreadable("convertDrawing");
  if (/^.{4}ftyp(?!.{0,24}avif)(hei|hev|mif1|msf1)/s.test(start)) throw new Unreadable("convertHeic");
  if (start.startsWith("II*\0") || start.startsWith("MM\0*")) throw new Unreadable("convertTiff");
}

export function readPicture(base64: string): PictureFile {
  const picture = pictureIn(fromBase64(base64.replace(/^data:[^,]{0,100},/, "")));
  if (!picture) throw new Unreadable("badPicture");
  return picture;
}

export function writePicture({ bytes }: PictureFile): string {
  const chunks: string[] = [];
  for (let first = 0; first < bytes.length; first += CHUNK) {
    chunks.push(
      Reflect.apply(String.fromCharCode, undefined, bytes.subarray(first, first + CHUNK)) as string,
    );
  }
  return btoa(chunks.join(""));
}

function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  let binary: string;
  try {
    binary = atob(base64);
  } catch {
    throw new Unreadable("badPicture");
  }
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
