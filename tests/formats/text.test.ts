import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decodeText } from "../../src/formats/text.ts";

const WINDOWS = { "’": "\x92", "–": "\x96", "€": "\x80", "”": "\x94" };
const SAVED = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\uFEFF${text}`),
  "UTF-16": (text) => Buffer.from(text, "utf16le"),
  "UTF-16 with a mark": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(text, "utf16le").swap16(),
  "big-endian UTF-16 with a mark": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  "Windows-1252": (text) =>
    Buffer.from(
      text.replace(/[’–€”]/g, (sign) => WINDOWS[sign]),
      "latin1",
    ),
};

describe.each(Object.entries(SAVED))("a sheet saved as %s", (_, save) => {
  it("gives its text back, however short", () => {
    const word = fc.string({
      unit: fc.constantFrom(..."aeinorst àèéìòùáíóúñÑ’–€”"),
      minLength: 1,
      maxLength: 8,
    });
    fc.assert(
      fc.property(fc.constantFrom("name,n\n", "Nome;N\r\n", "BM,name\n"), word, (header, name) => {
        const text = `${header}a${name},1`;
        fc.pre(!header.startsWith("BM") || save === SAVED["UTF-8"]);
        // A few pairs, such as "Ñ’", are sound UTF-8 too, and no reader could tell.
        fc.pre(save !== SAVED["Windows-1252"] || save(text).toString().includes("\uFFFD"));
        expect(decodeText(save(text))).toBe(text);
      }),
      { seed: 12, numRuns: 300 },
    );
  });

  it("keeps an accent that first comes far down", () => {
    const text = `name,n\n${"Private,1\n".repeat(30_000)}José,2`;
    expect(decodeText(save(text)).slice(-6)).toBe("José,2");
  });
});
