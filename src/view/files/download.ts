const TYPES = {
  json: "application/json",
  csv: "text/csv",
  html: "text/html",
  zip: "application/zip",
} as const;

/** Long enough for any browser to have begun the download. */
const REVOKE_AFTER_MS = 60_000;

/** Saves a text or bytes as a file in the user's downloads. */
export function download(
  content: string | Uint8Array<ArrayBuffer>,
  name: string,
  type: keyof typeof TYPES,
): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: TYPES[type] }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
}

/** Returns a name that every file system accepts. */
export function fileName(name: string, ending: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["battle"];
  return `${words.join("-").slice(0, 60)}.${ending}`;
}
