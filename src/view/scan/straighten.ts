import { type Frame, inPixels, WHOLE } from "./frame.ts";
import { cv, type Mat, matOf, withOpenCv } from "./opencv.ts";
import { BACKDROP, type Raster, type Size } from "./raster.ts";

/** Corrects a photo's perspective, and returns the table as seen from above, at the given size. */
export function straighten(photo: Raster, frame: Frame, { width, height }: Size): Raster {
  return withOpenCv((own) => {
    // OpenCV's coordinates start at the first pixel's centre, and a frame's at its corner.
    const cornersOf = (corners: Frame, size: Size): Mat =>
      own(
        cv.matFromArray(
          4,
          1,
          cv.CV_32FC2,
          inPixels(corners, size).flatMap(({ x, y }) => [x - 0.5, y - 0.5]),
        ),
      );
    const perspective = own(
      cv.getPerspectiveTransform(cornersOf(frame, photo), cornersOf(WHOLE, { width, height })),
    );
    const table = own(new cv.Mat());
    cv.warpPerspective(
      own(matOf(photo)),
      table,
      perspective,
      new cv.Size(width, height),
      cv.INTER_LINEAR,
      cv.BORDER_CONSTANT,
      new cv.Scalar(...BACKDROP, 255),
    );
    return { width, height, data: new Uint8ClampedArray(table.data) };
  });
}
