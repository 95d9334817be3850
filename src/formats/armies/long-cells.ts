/** A photo, or a text too long for a cell, is written once in rows at the foot of the sheet. Its cells hold a label. */
import type { Row } from "./row.ts";

/** A spreadsheet's cell holds 32,767 characters, and counts an emoji as two. */
const PART_LENGTH = 16_000;
/** Text beyond this is in a reader's way, and is worth writing only once. */
const LONG_CELL = 2000;

export const LABEL = /^\[#\d+\]$/;

export class LongCells {
  readonly #labels = new Map<string, string>();

  /** The text itself if it is short, and otherwise its label. */
  cellFor(text: string): string {
    if (text.length <= LONG_CELL && !text.startsWith("data:")) return text;
    const label = this.#labels.get(text) ?? `[#${this.#labels.size + 1}]`;
    this.#labels.set(text, label);
    return label;
  }

  /** Each part is in brackets, so that it is no formula or number, and keeps the spaces at its ends. */
  get parts(): { name: string; art: string }[] {
    const part = new RegExp(`.{1,${PART_LENGTH}}`, "gsu");
    return [...this.#labels].flatMap(([text, name]) =>
      (text.match(part) ?? []).map((each) => ({ name, art: `(${each})` })),
    );
  }
}

/** The whole texts, by label. */
export function longCellsIn(parts: readonly Row[]): Map<string, string> {
  const texts = new Map<string, string>();
  for (const row of parts) {
    const [label, part] = [row.text("name"), row.text("art")];
    if (!part.startsWith("(") || !part.endsWith(")")) throw row.fault("art", "cutShort");
    texts.set(label, (texts.get(label) ?? "") + part.slice(1, -1));
  }
  return texts;
}
