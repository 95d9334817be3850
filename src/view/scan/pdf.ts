/** Only this module loads pdf.js in a browser. Its legacy build runs in browsers that are a few years old. */
import { getDocument, GlobalWorkerOptions } from "pdfjs-dist/legacy/build/pdf.mjs";
import workerUrl from "pdfjs-dist/legacy/build/pdf.worker.min.mjs?url";
import { type PdfPage, readPdfPage } from "../../formats/pdf.ts";

/** Where the decoders, fonts and colour profile are. The build copies them to `pdf`, beside the scripts' folder. */
const DATA = import.meta.env.DEV ? "../../../node_modules/pdfjs-dist/" : "../pdf/";

/** Throws `Unreadable`. */
export async function drawPdfPage(file: Blob, page: number, canvas: HTMLCanvasElement): Promise<PdfPage> {
  const folder = (name: string): string => new URL(DATA + name + "/", import.meta.url).href;
  GlobalWorkerOptions.workerSrc = workerUrl;
  const opening = getDocument({
    data: await file.arrayBuffer(),
    verbosity: 0,
    isEvalSupported: false,
    wasmUrl: folder("wasm"),
    cMapUrl: folder("cmaps"),
    standardFontDataUrl: folder("standard_fonts"),
    iccUrl: folder("iccs"),
  });
  return readPdfPage(opening, page, canvas);
}
