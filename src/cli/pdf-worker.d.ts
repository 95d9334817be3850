/** It is imported for its effect alone, and ships no types. */
declare module "pdfjs-dist/legacy/build/pdf.worker.mjs";
