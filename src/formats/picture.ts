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
const PICTURE_TYPES = ["png", "webp", "jpg", "gif", "avif"] as const;
type PictureType = (typeof PICTURE_TYPES)[number];

/** As many bytes as can safely be the arguments of one call. */
const CHUNK = 0x8000;

/** Goes by what the bytes are, not by what a file says of them. */
export function pictureIn(bytes: Uint8Array<ArrayBuffer>): PictureFile | undefined {
  try {
    const { width, height, type: found } = imageMeta(bytes);
    const type = PICTURE_TYPES.find((each) => each === found);
    return type && width && height ? { bytes, type, width, height } : undefined;
  } catch {
    return undefined;
  }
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
