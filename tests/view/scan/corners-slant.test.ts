import { expect, test } from "vitest";
import { isSlanted } from "../../../src/view/scan/corners/slant.ts";
import { Camera, drawnRectangle, HEIGHT, WIDTH } from "./corners-pictures.ts";

const SIZE = { width: WIDTH, height: HEIGHT };

test.each([
  ["a table seen from a seat", new Camera(170, 45).corners(120, 90)],
  ["a table seen from a little off overhead", new Camera(150, 10).corners(120, 90)],
  ["a board seen from overhead, askew", new Camera(150, 2, 5).corners(120, 90)],
])("%s is slanted", (_, corners) => {
  expect(isSlanted(corners, SIZE)).toBe(true);
});

test.each([
  ["a level frame", drawnRectangle(500, 380)],
  ["an exact rectangle that is turned", drawnRectangle(400, 300, 8)],
  ["a room with one slanted wall", drawnRectangle(480, 340).with(1, { x: 400, y: 55 })],
  ["such a room, scanned a degree out", drawnRectangle(480, 340, 1).with(1, { x: 400, y: 57 })],
  ["the frame of a warped scan", new Camera(150, 2, 1).corners(120, 90)],
  ["a frame that is askew but fills the picture", new Camera(117, 2, 3).corners(120, 90)],
  ["a roughly drawn building that is turned far", new Camera(170, 2, 30).corners(120, 90)],
  ["a roughly drawn building that is small", new Camera(220, 3, 6).corners(120, 90)],
  ["a card on a table", new Camera(170, 45).corners(45, 45)],
])("%s is not slanted", (_, corners) => {
  expect(isSlanted(corners, SIZE)).toBe(false);
});
