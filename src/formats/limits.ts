import { MAX_FIGURES } from "../rules/commands/command.ts";
import { Unreadable } from "./unreadable.ts";

const MEGABYTE = 1024 * 1024;

/** Limits on input, each well above real use. They are checked before the costly work begins. */
export const LIMITS = {
  /** A map or a battle, which hold pictures. */
  fileBytes: 200 * MEGABYTE,
  /** An army list, a catalogue or a spreadsheet; if zipped, all that it unpacks to. */
  listBytes: 32 * MEGABYTE,
  /** A backup, packed or unpacked. */
  backupBytes: 1000 * MEGABYTE,
  nesting: 100,
  figures: MAX_FIGURES,
  /** In one ZIP. */
  files: 1000,
  /** The battles and pictures of one backup. */
  backupFiles: 20_000,
  rows: 20_000,
  columns: 256,
  profiles: 5000,
  walls: 50_000,
  entries: 200_000,
  /** In pixels: what every graphics card takes. A larger picture is made smaller, not refused. */
  pictureSide: 4096,
} as const;

export type SizeLimit = Extract<keyof typeof LIMITS, `${string}Bytes`>;

export function checkSize(bytes: number, limit: SizeLimit): void {
  if (bytes > LIMITS[limit]) throw new Unreadable("tooLarge", { most: LIMITS[limit] / MEGABYTE });
}

/** For a file that has not been read yet. Only a ZIP can be a backup. */
export function checkFileSize(name: string, bytes: number): void {
  checkSize(bytes, /\.zip$/i.test(name) ? "backupBytes" : "fileBytes");
}

/** For a writer, so that no file is written that would be refused. */
export function checkWrittenSize(bytes: number, limit: SizeLimit): void {
  if (bytes > LIMITS[limit]) throw new Unreadable("tooLargeToWrite", { most: LIMITS[limit] / MEGABYTE });
}

export function checkCount(
  count: number,
  limit: Exclude<keyof typeof LIMITS, `${string}Bytes` | "pictureSide">,
): void {
  if (count > LIMITS[limit]) throw new Unreadable(`tooMany.${limit}`, { most: LIMITS[limit] });
}
