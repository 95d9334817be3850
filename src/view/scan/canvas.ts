import { refuseOtherPictures } from "../../formats/picture.ts";
import { Unreadable } from "../../formats/unreadable.ts";
import { BACKDROP, type Raster } from "./raster.ts";

const QUALITY = 0.92;

/** Draws a picture on an opaque canvas, scaled down if its longer side is over `longest` pixels. */
export function onCanvas(
  picture: ImageBitmap | HTMLImageElement | HTMLCanvasElement,
  longest: number,
): HTMLCanvasElement {
  const scale = Math.min(1, longest / Math.max(picture.width, picture.height));
  const canvas = blankCanvas(picture.width * scale, picture.height * scale);
  const context = contextOf(canvas);
  context.fillStyle = `rgb(${BACKDROP.join(" ")})`;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export function blankCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), {
    width: Math.max(1, Math.round(width)),
    height: Math.max(1, Math.round(height)),
  });
}

/** `willReadFrequently` keeps the canvas in main memory, so the graphics card's size limits do not apply. */
export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser gave no canvas to draw on.");
  return context;
}

export function pixelsOf(canvas: HTMLCanvasElement): Raster {
  const { width, height, data } = contextOf(canvas).getImageData(0, 0, canvas.width, canvas.height);
  return { width, height, data };
}

export function canvasOf({ width, height, data }: Raster): HTMLCanvasElement {
  const canvas = blankCanvas(width, height);
  contextOf(canvas).putImageData(new ImageData(data, width, height), 0, 0);
  return canvas;
}

/** Decodes a picture to an upright, opaque canvas no larger than `longest`. Throws `Unreadable`. */
export async function decodePicture(file: Blob, name: string, longest: number): Promise<HTMLCanvasElement> {
  refuseOtherPictures(new Uint8Array(await file.slice(0, 1024).arrayBuffer()));
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Unreadable("notAScan", { file: name });
  });
  const canvas = onCanvas(bitmap, longest);
  bitmap.close();
  return canvas;
}

/** Encodes a JPEG with no metadata, named after the original file. Throws `Unreadable`. */
export async function encodePicture(canvas: HTMLCanvasElement, name: string): Promise<File> {
  const blob = await new Promise<Blob | null>((made) => canvas.toBlob(made, "image/jpeg", QUALITY));
  if (!blob) throw new Unreadable("notAScan", { file: name });
  return new File([blob], `${name.replace(/\.\w+$/, "")}.jpg`, { type: blob.type });
}
