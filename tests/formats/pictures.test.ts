import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { isBare } from "../../src/formats/bare-picture.ts";
import { readImport } from "../../src/formats/import.ts";
import { pictureIn } from "../../src/formats/picture.ts";
import { quartered, withPosition } from "./made-up-pictures.ts";
import { refusalOf } from "./reading.ts";

const sizeOf = async (picture) => {
  const { width, height } = await readImport(await picture.toBuffer(), {});
  return [width, height];
};

describe("a picture's size", () => {
  // By the EXIF standard, orientations 5 to 8 swap the rows and the columns.
  it.each(["jpeg", "png", "avif"])("is that of a %s stood upright", async (type) => {
    const sizes = [];
    for (const orientation of [1, 2, 3, 4, 5, 6, 7, 8])
      sizes.push(await sizeOf(quartered(40, 60).withMetadata({ orientation }).toFormat(type)));
    expect(sizes).toEqual([...Array(4).fill([40, 60]), ...Array(4).fill([60, 40])]);
  });

  it.each(["jpeg", "png", "avif", "webp", "gif"])("is as stored for a %s with no metadata", async (type) => {
    expect(await sizeOf(quartered(40, 60).toFormat(type))).toEqual([40, 60]);
  });

  it("is as stored for a photo whose EXIF is damaged", async () => {
    const bytes = await quartered(40, 60).withMetadata({ orientation: 6 }).jpeg().toBuffer();
    const start = bytes.indexOf("Exif") + 6;
    expect(await readImport(bytes.fill(7, start, start + 30), {})).toMatchObject({ width: 40, height: 60 });
  });
});

describe("a picture of pixels alone", () => {
  const bare = (bytes) => isBare(pictureIn(bytes));
  const noisy = () =>
    sharp(Buffer.from(Array.from({ length: 64 * 64 * 3 }, (_, at) => (at * at * 31) % 251)), {
      raw: { width: 64, height: 64, channels: 3 },
    });

  it.each(["jpeg", "png"])(
    "may be a %s with a colour profile, but has no EXIF, XMP or tail",
    async (type) => {
      const xmp = `<x:xmpmeta xmlns:x="adobe:ns:meta/">45,36N</x:xmpmeta>`;
      const [plain, profiled, placed, described] = await Promise.all(
        [noisy(), noisy().withIccProfile("srgb"), withPosition(noisy()), noisy().withXmp(xmp)].map((each) =>
          each.toFormat(type).toBuffer(),
        ),
      );
      expect([plain, profiled].map(bare)).toEqual([true, true]);
      const cut = plain.subarray(0, plain.length - 40);
      for (const other of [placed, described, Buffer.concat([plain, placed]), cut])
        expect(bare(other)).toBe(false);
    },
  );

  it("has no comment, and is of no other format", async () => {
    const plain = await noisy().jpeg().toBuffer();
    const comment = Buffer.from("\xff\xfe\0\x06home", "latin1");
    expect(bare(Buffer.concat([plain.subarray(0, 2), comment, plain.subarray(2)]))).toBe(false);
    for (const type of ["webp", "avif", "gif"])
      expect(bare(await noisy().toFormat(type).toBuffer())).toBe(false);
  });
});

it("a BMP is a picture, and a text that begins with its letters is not", () => {
  const header = Buffer.alloc(54);
  header.write("BM");
  for (const [at, value] of [
    [14, 40],
    [18, 30],
    [22, 20],
  ])
    header.writeUInt32LE(value, at);
  expect(pictureIn(header)).toMatchObject({ type: "bmp", width: 30, height: 20 });
  expect(pictureIn(Buffer.from("BM's Rangers\n(Reeve Aldith: shield)\n"))).toBeUndefined();
});

it.each([
  ["a TIFF", () => quartered(8, 8).tiff().toBuffer(), /TIFF.*JPEG/],
  ["a HEIC", () => Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic"), /HEIC.*JPEG/],
  ["an SVG", () => Buffer.from('<svg width="4" height="4"/>'), /SVG.*PNG/],
  [
    "an SVG with a prologue",
    () => Buffer.from('\ufeff<?xml version="1.0"?>\n<!-- a -->\n<svg\n/>'),
    /SVG.*PNG/,
  ],
])("%s is refused with the way to convert it", async (_, bytes, advice) => {
  expect(await refusalOf(await bytes())).toMatch(advice);
});
