import type { PictureFile } from "./picture.ts";

/** The markers of a JPEG's tables and sizes, and of the start of its pixels. */
const JPEG_SEGMENTS = [0xdb, 0xc0, 0xc4, 0xdd];
const START_OF_SCAN = 0xda;
/** The two application segments that a canvas writes, by their marker and the name that they begin with. */
const JPEG_NAMED: Readonly<Record<number, string>> = { 0xe0: "JFIF\0", 0xe2: "ICC_PROFILE\0" };
const PNG_CHUNKS = ["IHDR", "PLTE", "tRNS", "sRGB", "gAMA", "cHRM", "iCCP", "sBIT", "pHYs", "IDAT"];

/** Whether it is a JPEG or a PNG that holds its pixels and their colour space, and nothing else. */
export function isBare({ bytes, type }: PictureFile): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const textAt = (at: number, length: number): string =>
    String.fromCharCode(...bytes.subarray(at, at + length));

  if (type === "png") {
    // After a signature of 8 bytes, each chunk is its length, its name, its data and a check.
    let at = 8;
    while (PNG_CHUNKS.includes(textAt(at + 4, 4))) at += 12 + view.getUint32(at);
    return textAt(at + 4, 4) === "IEND" && at + 12 === bytes.length;
  }
  if (type !== "jpg") return false;
  // After a signature of 2 bytes, each segment is 0xFF, its marker, its length and its data.
  for (let at = 2; at + 4 < bytes.length; at += 2 + view.getUint16(at + 2)) {
    const marker = view.getUint8(at + 1);
    if (marker === START_OF_SCAN) return endOfScan(bytes, at + 2) === bytes.length - 2;
    const name = JPEG_NAMED[marker];
    if (!JPEG_SEGMENTS.includes(marker) && !(name && textAt(at + 4, name.length) === name)) break;
  }
  return false;
}

/** The offset of the next marker. In scan data, 0xFF is followed by 0 or by one of eight restart markers. */
function endOfScan(bytes: Uint8Array, from: number): number {
  let at = bytes.indexOf(0xff, from);
  while (at >= 0 && (bytes[at + 1] === 0 || (bytes[at + 1] ?? 0) >> 3 === 0xd0 >> 3))
    at = bytes.indexOf(0xff, at + 2);
  return at;
}
