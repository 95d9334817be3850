import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";
import { Unreadable } from "./unreadable.ts";

/** What Windows, spreadsheets and editors save: the detector's name for each, and the decoder's. */
const ENCODINGS: Readonly<Partial<Record<string, string>>> = {
  "utf-8": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1252: "windows-1252",
};

export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(ENCODINGS),
    compatNames: false,
    maxBytes: bytes.length || 1,
  });
  const text = withoutCodeFence(legacyHookDecode(bytes, ENCODINGS[encoding ?? ""]).replace(/^\uFEFF+/, ""));
  if (text.includes("\0")) throw new Unreadable("notText");
  if (!/\S/.test(text)) throw new Unreadable("empty");
  return text;
}

/** Text copied from a chat comes between two lines of backticks. */
function withoutCodeFence(text: string): string {
  const opening = /^\s*```\w*\r?\n/.exec(text)?.[0];
  return opening && text.trimEnd().endsWith("```") ? text.trimEnd().slice(opening.length, -3) : text;
}
