import { beforeAll, expect, test } from "vitest";
import { cv, openCvReady, withOpenCv } from "../../../src/view/scan/opencv.ts";

beforeAll(() => openCvReady);

test("what is owned is freed, whether the work ends or throws", () => {
  const made = [withOpenCv((own) => own(new cv.Mat(2, 2, cv.CV_8UC1)))];
  expect(() =>
    withOpenCv((own) => {
      made.push(own(new cv.Mat(2, 2, cv.CV_8UC1)));
      expect(made[1].isDeleted()).toBe(false);
      throw new Error("stopped");
    }),
  ).toThrow("stopped");
  expect(made.map((mat) => mat.isDeleted())).toEqual([true, true]);
});
