import { Unreadable } from "./unreadable.ts";

/** Text as Windows, spreadsheets and editors save it: UTF-8 or UTF-16, marked or not, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const text = unfenced(decode(bytes).replace(/^\uFEFF+/, ""));
  if (text.includes("\0")) throw new Unreadable("notText");
  if (!/\S/.test(text)) throw new Unreadable("empty");
  return text;
}

/** Text copied from a chat comes between two lines of backticks. */
function unfenced(text: string): string {
  const opening = /^\s*```\w*\r?\n/.exec(text)?.[0];
  return opening && text.trimEnd().endsWith("```") ? text.trimEnd().slice(opening.length, -3) : text;
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some releases of Node take Windows-1252 for Latin-1, and lose its quotes and dashes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}
