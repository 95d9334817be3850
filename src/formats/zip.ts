import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { checkCount, checkSize, type SizeLimit } from "./limits.ts";
import { Unreadable } from "./unreadable.ts";

/** Bytes per step: few enough that even the highest compression cannot overshoot the size limit by much. */
const STEP = 4096;

/** The metadata files that macOS adds to a ZIP. */
const MAC_METADATA = /^__MACOSX\/|(^|\/)\.(_|DS_Store$)/;

interface ZipLimits {
  readonly bytes: SizeLimit;
  readonly files: "files" | "backupFiles";
}

/** The paths that a ZIP lists, with nothing unpacked. There are none if its list is damaged. */
export function namesInZip(bytes: Uint8Array): string[] {
  const names: string[] = [];
  const filter = ({ name }: { name: string }): boolean => {
    checkCount(names.push(name), "backupFiles");
    return false;
  };
  try {
    unzipSync(bytes, { filter });
  } catch {
    return [];
  }
  return names.filter((name) => !MAC_METADATA.test(name));
}

/** The wanted files of a ZIP, by path. The size limit applies to the unpacked bytes, since headers can be false. */
export function unzip(
  bytes: Uint8Array,
  wanted: RegExp,
  limits: ZipLimits = { bytes: "listBytes", files: "files" },
): Map<string, Uint8Array<ArrayBuffer>> {
  const files = new Map<string, Uint8Array<ArrayBuffer>>();
  let begun = 0;
  let unpacked = 0;
  const reader = new Unzip((file) => {
    if (!wanted.test(file.name) || MAC_METADATA.test(file.name)) return;
    checkCount(++begun, limits.files);
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, last) => {
      if (error) throw error;
      checkSize((unpacked += chunk.length), limits.bytes);
      chunks.push(chunk);
      if (last) files.set(file.name, joined(chunks));
    };
    file.start();
  });
  reader.register(UnzipInflate);
  try {
    for (let first = 0; first < bytes.length; first += STEP)
      reader.push(bytes.subarray(first, first + STEP), first + STEP >= bytes.length);
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable("brokenZip");
  }
  if (files.size < begun) throw new Unreadable("brokenZip");
  return files;
}

function joined(chunks: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let next = 0;
  for (const chunk of chunks) {
    whole.set(chunk, next);
    next += chunk.length;
  }
  return whole;
}
