import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { packPhotos, photosIn, unpackPhotos } from "../../src/formats/photos.ts";

const PHOTOS = ["AAAA", "BBBB", "CCCC"].map((pixels) => `data:image/jpeg;base64,${pixels.repeat(20)}`);
const timesIn = (data, photo) => JSON.stringify(data).split(photo).length - 1;

const { figure } = fc.letrec((tie) => ({
  figure: fc.record(
    {
      art: fc.constantFrom(...PHOTOS, "pawn", "photo:1", "worlds/club/captain.webp"),
      name: fc.string(),
      mount: fc.option(tie("figure"), { freq: 2, maxDepth: 2 }),
      crew: fc.array(tie("figure"), { maxLength: 2, depthIdentifier: "figure" }),
    },
    { requiredKeys: ["art"] },
  ),
}));
const army = fc.record({ figures: fc.array(figure, { maxLength: 6 }) });

describe("photos in stored data", () => {
  it("are written once each, and come back in every figure", () => {
    fc.assert(
      fc.property(army, (data) => {
        const packed = JSON.parse(JSON.stringify(packPhotos(data)));
        for (const photo of PHOTOS) expect(timesIn(packed, photo)).toBe(Math.min(1, timesIn(data, photo)));
        expect(unpackPhotos(packed)).toEqual(data);
      }),
      { seed: 25, numRuns: 60 },
    );
  });

  it("add nothing to data that has none", () => {
    expect(packPhotos({ figures: [{ art: "pawn" }] })).toEqual({ figures: [{ art: "pawn" }] });
  });

  it("are left out if earlier data holds them, and cannot be read without it", () => {
    const earlier = photosIn({ art: PHOTOS[0] });
    const data = { figures: [{ art: PHOTOS[0] }, { art: PHOTOS[1] }] };
    const packed = packPhotos(data, (id) => earlier.get(id));
    expect(PHOTOS.map((photo) => timesIn(packed, photo))).toEqual([0, 1, 0]);
    expect(unpackPhotos(packed, (id) => earlier.get(id))).toEqual(data);
    expect(() => unpackPhotos(packed)).toThrow(/missingPhoto/);
  });
});
