import { refuseOtherPictures } from "../../formats/picture.ts";
import { Unreadable } from "../../formats/unreadable.ts";

/** A picture on a canvas, made smaller if its longer side is more than so many pixels. */
export function onCanvas(
  picture: ImageBitmap | HTMLImageElement | HTMLCanvasElement,
  longest: number,
): HTMLCanvasElement {
  const scale = Math.min(1, longest / Math.max(picture.width, picture.height));
  const canvas = blankCanvas(picture.width * scale, picture.height * scale);
  const pen = penOf(canvas);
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

export function pixelsOf(canvas: HTMLCanvasElement): ImageData {
  return penOf(canvas).getImageData(0, 0, canvas.width, canvas.height);
}

/** Upright, and no larger than asked. Throws `Unreadable`. */
export async function decodePicture(file: Blob, name: string, longest: number): Promise<HTMLCanvasElement> {
  refuseOtherPictures(new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Unreadable("notAScan", { file: name });
  });
  const canvas = onCanvas(bitmap, longest);
  bitmap.close();
  return canvas;
}
