/** A PDF's pages as pictures. The caller brings pdf.js, which is set up differently in Node and in a browser. */
import type { PDFDocumentLoadingTask, PDFPageProxy } from "pdfjs-dist";
import type { Cm } from "../rules/geometry/point.ts";
import type { Values } from "../rules/phrase.ts";
import { LIMITS } from "./limits.ts";
import { reasonOf, Unreadable } from "./unreadable.ts";

const DOTS_PER_INCH = 200;
const POINTS_PER_INCH = 72;
const CM_PER_INCH = 2.54;
const WHITE = 0xffffffff;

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

/** One page cannot be read, but the PDF opens and its other pages may be readable. */
export class UnreadablePage extends Unreadable {
  constructor(
    code: string,
    values: Values,
    readonly pages: number,
  ) {
    super(code, values);
  }
}

/** Draws the page too if it is given a canvas, and closes the PDF. Throws `Unreadable`. */
export async function readPdfPage(
  opening: PDFDocumentLoadingTask,
  number: number,
  canvas?: HTMLCanvasElement,
): Promise<PdfPage> {
  let pages: number | undefined;
  try {
    const document = await opening.promise;
    pages = document.numPages;
    const page = await document.getPage(number);
    const points = page.getViewport({ scale: 1 });
    const scale = Math.min(
      DOTS_PER_INCH / POINTS_PER_INCH,
      LIMITS.pictureSide / Math.max(points.width, points.height),
    );
    const [width, height] = [Math.round(points.width * scale), Math.round(points.height * scale)];
    const fault = canvas && (await draw(page, Object.assign(canvas, { width, height }), scale));
    if (fault) throw new UnreadablePage(fault, { page: number }, pages);
    const printed = { width: inCm(points.width), height: inCm(points.height) };
    return { number, pages, width, height, printed };
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    if (error instanceof Error && error.name === "PasswordException") throw new Unreadable("lockedPdf");
    const values = { reason: reasonOf(error) };
    throw pages === undefined
      ? new Unreadable("badPdf", values)
      : new UnreadablePage("badPdf", values, pages);
  } finally {
    await opening.destroy();
  }
}

/** Draws a page, and returns any fault that shows afterwards: pdf.js silently skips what it cannot draw. */
async function draw(
  page: PDFPageProxy,
  canvas: HTMLCanvasElement,
  scale: number,
): Promise<"pdfPicture" | "blankPage" | undefined> {
  await page.render({ canvas, viewport: page.getViewport({ scale }) }).promise;
  // A picture that could not be decoded is kept as null.
  if ([...page.objs, ...page.commonObjs].some(([, data]) => data === null)) return "pdfPicture";
  const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data;
  return pixels && new Uint32Array(pixels.buffer).every((pixel) => pixel === WHITE) ? "blankPage" : undefined;
}

function inCm(points: number): Cm {
  return Math.round((10 * points * CM_PER_INCH) / POINTS_PER_INCH) / 10;
}
