import { checkSize, LIMITS } from "../../formats/limits.ts";
import type { PdfPage } from "../../formats/pdf.ts";
import { isPdf } from "../../formats/picture.ts";
import type { Picture } from "../../rules/battle/battle.ts";
import type { Host } from "../host.ts";
import { blankCanvas, canvasOf, decodePicture, encodePicture, onCanvas, pixelsOf } from "./canvas.ts";
import { type Frame, isWhole, WHOLE } from "./frame.ts";
import { inWorker } from "./in-worker.ts";
import { SEARCHED_SIDE, type Size } from "./raster.ts";

/** The longer side of a preview, in pixels. */
const PREVIEW_SIDE = 640;

/** A photo, a scan or a page of a PDF that is being prepared as a table's picture. It has no interface code. */
export class Scan {
  readonly size: Size;
  readonly #canvas: HTMLCanvasElement;
  #smaller: HTMLCanvasElement | undefined;

  private constructor(
    readonly file: File,
    canvas: HTMLCanvasElement,
    readonly pdf?: PdfPage,
  ) {
    this.#canvas = canvas;
    this.size = { width: canvas.width, height: canvas.height };
  }

  /** Throws `Unreadable`. */
  static async open(file: File, page = 1): Promise<Scan> {
    checkSize(file.size, "fileBytes");
    if (!isPdf(new Uint8Array(await file.slice(0, 1024).arrayBuffer())))
      return new Scan(file, await decodePicture(file, file.name, LIMITS.pictureSide));
    const [{ drawPdfPage }, canvas] = [await import("./pdf.ts"), blankCanvas(1, 1)];
    return new Scan(file, canvas, await drawPdfPage(file, page, canvas));
  }

  /** Returns the table's frame if the picture clearly shows one at a slant, and otherwise the whole picture. */
  async findTable(): Promise<Frame> {
    const pixels = pixelsOf(this.smaller);
    const corners = await inWorker((jobs) => jobs.findCorners(pixels));
    return corners?.map(({ x, y }) => ({ x: x / pixels.width, y: y / pixels.height })) ?? WHOLE;
  }

  /** Returns a small, straightened copy of the framed area as a `data:` URL. `shape` is its width divided by its depth. */
  async preview(frame: Frame, shape: number): Promise<string> {
    return (await straightened(this.smaller, frame, shape, PREVIEW_SIDE)).toDataURL("image/jpeg");
  }

  /**
   * Returns the framed area, straightened. It is always re-encoded, so that no metadata reaches other players
   * and every host accepts its file name.
   */
  async encode(frame: Frame = WHOLE, shape = 1): Promise<Size & { readonly file: File }> {
    const longest = Math.max(this.size.width, this.size.height);
    const canvas = await straightened(this.#canvas, frame, shape, longest);
    return { file: await encodePicture(canvas, this.file.name), width: canvas.width, height: canvas.height };
  }

  async keep(host: Pick<Host, "keepPicture">, frame?: Frame, shape?: number): Promise<Picture> {
    const { file, width, height } = await this.encode(frame, shape);
    return { source: await host.keepPicture(file), width, height };
  }

  private get smaller(): HTMLCanvasElement {
    return (this.#smaller ??= onCanvas(this.#canvas, SEARCHED_SIDE));
  }
}

/** A whole picture is left as it is, since every host stretches it over the table. */
async function straightened(
  photo: HTMLCanvasElement,
  frame: Frame,
  shape: number,
  longest: number,
): Promise<HTMLCanvasElement> {
  if (isWhole(frame)) return photo;
  const size = {
    width: Math.ceil(longest * Math.min(1, shape)),
    height: Math.ceil(longest / Math.max(1, shape)),
  };
  return canvasOf(await inWorker((jobs) => jobs.straighten(pixelsOf(photo), frame, size)));
}
