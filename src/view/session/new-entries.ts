import type { Entry } from "../../rules/journal/journal.ts";
import type { Host } from "../host.ts";

/**
 * Calls back with each entry that is added to the battle in view, and never with those that it had when it came into
 * view. Returns a function that unsubscribes.
 */
export function watchNewEntries(host: Host, listener: (entry: Entry, place: number) => void): () => void {
  let journal = host.seat?.journal;
  let seen = journal?.entries.length ?? 0;
  return host.watch(() => {
    const from = host.seat?.journal === journal ? seen : Infinity;
    journal = host.seat?.journal;
    seen = journal?.entries.length ?? 0;
    journal?.entries.slice(from).forEach((entry, index) => listener(entry, from + index));
  });
}
