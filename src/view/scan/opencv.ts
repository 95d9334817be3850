import cv from "@techstark/opencv-js";

export { cv };

/** Resolves once OpenCV's WebAssembly is compiled. Nothing of `cv` may be called before. */
export const openCvReady: Promise<void> = new Promise((resolve) => {
  cv.onRuntimeInitialized = () => resolve();
});

interface Allocated {
  delete(): void;
}

/** Registers an object of OpenCV's to be freed, and returns it. */
export type Own = <T extends Allocated>(object: T) => T;

/** OpenCV's objects live outside the garbage collector. Each that `work` passes to `own` is freed when it ends. */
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
