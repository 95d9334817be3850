import sharp from "sharp";

export const [RED, GREEN, BLUE, YELLOW] = [
  [255, 0, 0],
  [0, 160, 0],
  [0, 0, 255],
  [255, 255, 0],
];

/** A picture to be encoded, whose quarters have these colours, row by row. A fourth number is a colour's alpha. */
export function quartered(width, height, colours = [RED, GREEN, BLUE, YELLOW]) {
  const bytes = Buffer.alloc(4 * width * height, 255);
  for (let pixel = 0; pixel < width * height; pixel++)
    bytes.set(
      colours[Number(pixel % width >= width / 2) + 2 * Number(pixel >= (width * height) / 2)],
      4 * pixel,
    );
  return sharp(bytes, { raw: { width, height, channels: 4 } });
}

export const OWNER = "Taken at the club house";

export const withPosition = (picture) =>
  picture.withExif({
    IFD0: { ImageDescription: OWNER },
    IFD3: {
      GPSLatitudeRef: "N",
      GPSLatitude: "45/1 36/1 0/1",
      GPSLongitudeRef: "E",
      GPSLongitude: "8/1 51/1 0/1",
    },
  });

/** The colour in the middle of each quarter, as the pixels are stored. */
export async function quartersOf(bytes) {
  const { data, info } = await sharp(bytes).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  return [1, 3].flatMap((down) =>
    [1, 3].map((across) => {
      const at =
        3 * (Math.floor((down * info.height) / 4) * info.width + Math.floor((across * info.width) / 4));
      return [...data.subarray(at, at + 3)];
    }),
  );
}
