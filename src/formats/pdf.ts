/** A PDF's pages as pictures. The caller brings pdf.js, which is set up differently in Node and in a browser. */
import type { PDFDocumentLoadingTask, PDFPageProxy } from "pdfjs-dist";
import type { Cm } from "../rules/geometry/point.ts";
import { LIMITS } from "./limits.ts";
import { reasonOf, Unreadable } from "./unreadable.ts";

const DOTS_PER_INCH = 200;
const POINTS_PER_INCH = 72;
const CM_PER_INCH = 2.54;

export interface PdfPage {
  /** Pages are numbered from 1. */
  readonly number: number;
  /** How many the PDF has. */
  readonly pages: number;
  /** Of the picture that the page becomes, in pixels. */
  readonly width: number;
  readonly height: number;
  readonly printed: { readonly width: Cm; readonly height: Cm };
}

/** Draws the page too if it is given a canvas, and closes the PDF. Throws `Unreadable`. */
export async function readPdfPage(
  opening: PDFDocumentLoadingTask,
  number: number,
  canvas?: HTMLCanvasElement,
): Promise<PdfPage> {
  try {
    const document = await opening.promise;
    const page = await document.getPage(number);
    const points = page.getViewport({ scale: 1 });
    const scale = Math.min(
      DOTS_PER_INCH / POINTS_PER_INCH,
      LIMITS.pictureSide / Math.max(points.width, points.height),
    );
    const [width, height] = [Math.round(points.width * scale), Math.round(points.height * scale)];
    if (canvas) await draw(page, Object.assign(canvas, { width, height }), scale);
    const printed = { width: inCm(points.width), height: inCm(points.height) };
    return { number, pages: document.numPages, width, height, printed };
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw error instanceof Error && error.name === "PasswordException"
      ? new Unreadable("lockedPdf")
      : new Unreadable("badPdf", { reason: reasonOf(error) });
  } finally {
    await opening.destroy();
  }
}

async function draw(page: PDFPageProxy, canvas: HTMLCanvasElement, scale: number): Promise<void> {
  await page.render({ canvas, viewport: page.getViewport({ scale }) }).promise;
  // pdf.js skips a picture that it cannot decode, and the only trace is that the picture's data is null.
  if ([...page.objs, ...page.commonObjs].some(([, data]) => data === null))
    throw new Unreadable("pdfPicture", { page: page.pageNumber });
}

function inCm(points: number): Cm {
  return Math.round((10 * points * CM_PER_INCH) / POINTS_PER_INCH) / 10;
}
