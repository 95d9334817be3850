import { getDocumentProxy } from "unpdf";
import type { Cm } from "../rules/geometry/point.ts";
import { LIMITS } from "./limits.ts";
import { reasonOf, Unreadable } from "./unreadable.ts";
/** A PDF's pages as pictures. Only this module loads the PDF library, which is held at a version that runs on Node 20. */

const DOTS_PER_INCH = 200;
const POINTS_PER_INCH = 72;
const CM_PER_INCH = 2.54;

export interface PdfPage {
  /** Of the picture that the page becomes, in pixels. */
  readonly width: number;
  readonly height: number;
  readonly printed: { readonly width: Cm; readonly height: Cm };
  /** Only a browser can. */
  draw(canvas: HTMLCanvasElement): Promise<void>;
}

export interface Pdf {
  readonly pages: number;
  /** Pages are numbered from 1. */
  page(number: number): Promise<PdfPage>;
}

export async function openPdf(bytes: Uint8Array): Promise<Pdf> {
  // The library takes over the bytes that it is given.
  const document = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, stopAtErrors: true }).catch(
    refuse,
  );
  return {
    pages: document.numPages,
    async page(number) {
      const page = await document.getPage(number).catch(refuse);
      const points = page.getViewport({ scale: 1 });
      const scale = Math.min(
        DOTS_PER_INCH / POINTS_PER_INCH,
        LIMITS.pictureSide / Math.max(points.width, points.height),
      );
      const [width, height] = [Math.round(points.width * scale), Math.round(points.height * scale)];
      const inCm = (length: number): Cm => Math.round((10 * length * CM_PER_INCH) / POINTS_PER_INCH) / 10;
      return {
        width,
        height,
        printed: { width: inCm(points.width), height: inCm(points.height) },
        draw: (canvas) =>
          page
            .render({
              canvas: Object.assign(canvas, { width, height }),
              viewport: page.getViewport({ scale }),
            })
            .promise.catch(refuse),
      };
    },
  };
}

function refuse(error: unknown): never {
  throw error instanceof Error && error.name === "PasswordException"
    ? new Unreadable("lockedPdf")
    : new Unreadable("badPdf", { reason: reasonOf(error) });
}
