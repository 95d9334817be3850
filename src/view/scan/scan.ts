import { deepEqual } from "fast-equals";
import { checkSize, LIMITS } from "../../formats/limits.ts";
import type { PdfPage } from "../../formats/pdf.ts";
import { isPdf } from "../../formats/picture.ts";
import { Unreadable } from "../../formats/unreadable.ts";
import type { Picture } from "../../rules/battle/battle.ts";
import type { Host } from "../host.ts";
import { blankCanvas, decodePicture, onCanvas, penOf, pixelsOf } from "./canvas.ts";
import { type Corners, guessCorners, isConvex, WHOLE } from "./corners.ts";
import { straighten } from "./straighten.ts";

/** In pixels. */
const [PREVIEW, GUESSED_FROM] = [1200, 640];
const QUALITY = 0.92;

/** A photo, a scan or a page of a PDF, on its way to being a table's picture. */
export class Scan {
  corners: Corners = WHOLE;
  readonly preview: string;

  private constructor(
    readonly file: File,
    readonly canvas: HTMLCanvasElement,
    readonly pdf?: { readonly page: number; readonly pages: number; readonly printed: PdfPage["printed"] },
  ) {
    this.preview = onCanvas(canvas, PREVIEW).toDataURL("image/jpeg");
  }

  /** Throws `Unreadable`. */
  static async open(file: File, page = 1): Promise<Scan> {
    checkSize(file.size, "fileBytes");
    if (!isPdf(new Uint8Array(await file.slice(0, 1024).arrayBuffer())))
      return new Scan(file, await decodePicture(file, file.name, LIMITS.pictureSide));
    const pdf = await (
      await import("../../formats/pdf.ts")
    ).openPdf(new Uint8Array(await file.arrayBuffer()));
    const [sheet, canvas] = [await pdf.page(page), blankCanvas(1, 1)];
    await sheet.draw(canvas);
    return new Scan(file, canvas, { page, pages: pdf.pages, printed: sheet.printed });
  }

  get isWhole(): boolean {
    return deepEqual(this.corners, WHOLE);
  }

  get isSound(): boolean {
    return isConvex(this.corners);
  }

  takeWhole(): void {
    this.corners = WHOLE;
  }

  guess(): void {
    this.corners = guessCorners(pixelsOf(onCanvas(this.canvas, GUESSED_FROM)));
  }

  /** `shape` is the table's width over its depth. A whole picture that needs no change is kept as its own file. */
  async keep(host: Host, shape = 1): Promise<Picture> {
    const canvas = this.isWhole ? this.canvas : this.straightened(shape);
    const { width, height } = canvas;
    const isAsGiven = this.isWhole && !this.pdf && Math.max(width, height) < LIMITS.pictureSide;
    return {
      source: await host.keepPicture(isAsGiven ? this.file : await this.asFile(canvas)),
      width,
      height,
    };
  }

  private straightened(shape: number): HTMLCanvasElement {
    const longest = Math.max(this.canvas.width, this.canvas.height);
    const canvas = blankCanvas(longest * Math.min(1, shape), longest / Math.max(1, shape));
    const pixels = pixelsOf(canvas);
    straighten(pixelsOf(this.canvas), this.corners, pixels);
    penOf(canvas).putImageData(pixels, 0, 0);
    return canvas;
  }

  private async asFile(canvas: HTMLCanvasElement): Promise<File> {
    const blob = await new Promise<Blob | null>((made) => canvas.toBlob(made, "image/jpeg", QUALITY));
    if (!blob) throw new Unreadable("notAScan", { file: this.file.name });
    return new File([blob], `${this.file.name.replace(/\.\w+$/, "")}.jpg`, { type: blob.type });
  }
}
