import { cp } from "node:fs/promises";
import { join } from "node:path";
import { inProject } from "../project.ts";

/** Each of these folders includes its own licence files. */
const FOLDERS = ["wasm", "cmaps", "standard_fonts", "iccs"];

/** Adds what pdf.js fetches when a page needs it, where `src/view/scan/pdf.ts` looks for it. */
export async function addPdfData(folder: string): Promise<void> {
  for (const name of FOLDERS)
    await cp(inProject(`node_modules/pdfjs-dist/${name}`), join(folder, "pdf", name), { recursive: true });
}
