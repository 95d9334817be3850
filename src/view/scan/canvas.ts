import { refuseOtherPictures } from "../../formats/picture.ts";
import { Unreadable } from "../../formats/unreadable.ts";
import { BACKDROP, type Raster } from "./raster.ts";

const QUALITY = 0.92;

/** A picture on an opaque canvas, made smaller if its longer side is more than so many pixels. */
export function onCanvas(
  picture: ImageBitmap | HTMLImageElement | HTMLCanvasElement,
  longest: number,
): HTMLCanvasElement {
  const scale = Math.min(1, longest / Math.max(picture.width, picture.height));
  const canvas = blankCanvas(picture.width * scale, picture.height * scale);
  const pen = penOf(canvas);
  pen.fillStyle = `rgb(${BACKDROP.join(" ")})`;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export function blankCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), {
    width: Math.max(1, Math.round(width)),
    height: Math.max(1, Math.round(height)),
  });
}

/** The canvas is kept off the graphics card, whose limits then do not matter. */
export function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("The browser gave no canvas to draw on.");
  return pen;
}

export function pixelsOf(canvas: HTMLCanvasElement): Raster {
  const { width, height, data } = penOf(canvas).getImageData(0, 0, canvas.width, canvas.height);
  return { width, height, data };
}

export function canvasOf({ width, height, data }: Raster): HTMLCanvasElement {
  const canvas = blankCanvas(width, height);
  penOf(canvas).putImageData(new ImageData(data, width, height), 0, 0);
  return canvas;
}

/** Upright, opaque, and no larger than asked. Throws `Unreadable`. */
export async function decodePicture(file: Blob, name: string, longest: number): Promise<HTMLCanvasElement> {
  refuseOtherPictures(new Uint8Array(await file.slice(0, 1024).arrayBuffer()));
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Unreadable("notAScan", { file: name });
  });
  const canvas = onCanvas(bitmap, longest);
  bitmap.close();
  return canvas;
}

/** A JPEG of the pixels alone, named after the file that they came from. Throws `Unreadable`. */
export async function encodePicture(canvas: HTMLCanvasElement, name: string): Promise<File> {
  const blob = await new Promise<Blob | null>((made) => canvas.toBlob(made, "image/jpeg", QUALITY));
  if (!blob) throw new Unreadable("notAScan", { file: name });
  return new File([blob], `${name.replace(/\.\w+$/, "")}.jpg`, { type: blob.type });
}
