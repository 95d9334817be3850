const TYPES = { json: "application/json", csv: "text/csv", html: "text/html" } as const;

/** Long enough for any browser to have begun the download, in milliseconds. */
const ADDRESS_LASTS = 60_000;

/** Hands the user a text to save. */
export function download(text: string, name: string, type: keyof typeof TYPES): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: TYPES[type] }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LASTS);
}

/** A name that every file system takes. */
export function fileName(name: string, ending: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["battle"];
  return `${words.join("-").slice(0, 60)}.${ending}`;
}
