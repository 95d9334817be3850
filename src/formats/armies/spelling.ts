const LONGEST_NAME = 200;

/** What is left of a name without its case, accents, spaces and punctuation. Names that share it are the same. */
export function spelling(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Text on one line, with single spaces and nothing invisible. */
export function tidy(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[\u200B\u2060\uFEFF]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** Tidy, and no longer than a battle allows a name to be. */
export function asName(text: string): string {
  return tidy(text).slice(0, LONGEST_NAME).trim();
}

export function isNothing(text: string): boolean {
  return /^([-–—/]*|n\/?a|none|null|nessun[oa]?|niente|ningun[oa]?|nada)$/i.test(text);
}
