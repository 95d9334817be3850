/** Tells the writes of the projection from edits by hand. Every client sees the options of a write. */

/** This tab, among the others of its user. */
export const TAB = crypto.getRandomValues(new Uint32Array(3)).join("-");

/** Options for a write that only brings documents into line with the journal. */
export function projecting(): { scaramuccia: string; render: boolean } {
  return { scaramuccia: TAB, render: true };
}

/** The tab that projected a write, or nothing for an edit by hand. */
export function projectorOf(options: object): unknown {
  return "scaramuccia" in options ? options.scaramuccia : undefined;
}
