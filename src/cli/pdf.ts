import { type PdfPage, readPdfPage } from "../formats/pdf.ts";

/** Throws `Unreadable`. */
export async function firstPageOf(bytes: Uint8Array): Promise<PdfPage> {
  const { getDocument } = await loadPdfJs();
  // pdf.js takes over the bytes that it is given, and refuses a Buffer.
  return readPdfPage(getDocument({ data: new Uint8Array(bytes), verbosity: 0 }), 1);
}

/** As it loads, pdf.js makes a `DOMMatrix` and warns that Node cannot draw. Nothing is drawn here. */
async function loadPdfJs(): Promise<typeof import("pdfjs-dist")> {
  const { warn } = console;
  Object.assign(globalThis, { DOMMatrix: Object });
  console.warn = (): void => undefined;
  try {
    // Once the worker's module is loaded, pdf.js runs it in this thread.
    await import("pdfjs-dist/legacy/build/pdf.worker.mjs");
    return await import("pdfjs-dist/legacy/build/pdf.mjs");
  } finally {
    console.warn = warn;
  }
}
