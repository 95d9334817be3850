import { readFileSync, statSync } from "node:fs";
import { checkFileSize } from "../formats/limits.ts";

const FAULTS: Partial<Record<string, string>> = {
  ENOENT: "There is no file",
  ENOTDIR: "There is no file",
  EISDIR: "A file is needed, and this is a folder:",
  EACCES: "You may not read",
};

/** The bytes of a file named on the command line. */
export function readGivenFile(path: string): Uint8Array<ArrayBuffer> {
  try {
    checkFileSize(path, statSync(path).size);
    return readFileSync(path);
  } catch (error) {
    const fault = FAULTS[(error as NodeJS.ErrnoException).code ?? ""];
    throw fault ? new Error(`${fault} "${path}".`, { cause: error }) : error;
  }
}
