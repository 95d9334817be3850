const LONGEST_NAME = 200;

/** Normalises a name for comparison: no case, accents, spaces or punctuation. */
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

/** Cleans text, and cuts it to the longest name that a battle allows. */
export function asName(text: string): string {
  return tidy(text).slice(0, LONGEST_NAME).trim();
}

export function isNothing(text: string): boolean {
  return /^([-–—/]*|n\/?a|none|null|nessun[oa]?|niente|ningun[oa]?|nada)$/i.test(text);
}
