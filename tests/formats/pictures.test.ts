import { describe, expect, it } from "vitest";
import { readImport } from "../../src/formats/import.ts";
import { pictureIn } from "../../src/formats/picture.ts";
import { mayTellOfItsOwner } from "../../src/formats/picture-metadata.ts";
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

describe.each(["jpeg", "png", "webp", "avif"])("a %s", (type) => {
  const tells = async (picture) => mayTellOfItsOwner(pictureIn(await picture.toFormat(type).toBuffer()));

  it("may tell of its owner by EXIF or XMP, but not by its pixels or its colour profile", async () => {
    const xmp = `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
      <rdf:Description xmlns:exif="http://ns.adobe.com/exif/1.0/" exif:GPSLatitude="45,36N"/></rdf:RDF></x:xmpmeta>`;
    expect(await tells(withPosition(quartered(8, 8)))).toBe(true);
    expect(await tells(quartered(8, 8).withXmp(xmp))).toBe(true);
    expect(await tells(quartered(8, 8))).toBe(false);
    expect(await tells(quartered(8, 8).withIccProfile("srgb"))).toBe(false);
  });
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
