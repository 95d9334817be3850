/** Distinguishes the system's own writes from manual edits, by a write option that every client receives. */

/** Identifies this browser tab, since a user may have several. */
export const TAB = crypto.getRandomValues(new Uint32Array(3)).join("-");

/** Returns the options that mark a write as the system's own, made to match the journal. */
export function projecting(): { scaramuccia: string; render: boolean } {
  return { scaramuccia: TAB, render: true };
}

/** Returns the id of the tab that made one of the system's own writes, or undefined for a manual edit. */
export function projectorOf(options: object): unknown {
  return "scaramuccia" in options ? options.scaramuccia : undefined;
}
