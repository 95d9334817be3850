import library, { type Mat } from "@techstark/opencv-js";
import type { Raster } from "./raster.ts";

export type { Mat, Rect } from "@techstark/opencv-js";

type Library = typeof library;

/** The package types its constants as `any`. They are numbers. */
export const cv: { [Name in keyof Library]: unknown extends Library[Name] ? number : Library[Name] } =
  library;

/** Resolves once OpenCV's WebAssembly is compiled. Nothing of `cv` may be called before. */
export const openCvReady: Promise<void> = new Promise((resolve) => {
  library.onRuntimeInitialized = () => resolve();
});

interface Allocated {
  delete(): void;
}

/** Registers an object of OpenCV's to be freed, and returns it. */
export type Own = <T extends Allocated>(object: T) => T;

/** OpenCV's objects are not garbage-collected. Those that `work` passes to `own` are freed when it returns. */
export function withOpenCv<Result>(work: (own: Own) => Result): Result {
  const owned: Allocated[] = [];
  try {
    return work((object) => {
      owned.push(object);
      return object;
    });
  } finally {
    for (const object of owned) object.delete();
  }
}

export function matOf({ width, height, data }: Raster): Mat {
  return cv.matFromArray(height, width, cv.CV_8UC4, data);
}
