import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

/**
 * Returns an id such as `squad-3fa91c07be`. It is random and not the next free number, so that an aim, an event or
 * an open form that names a deleted item never attaches to a new one, and two GMs can add items at the same time.
 */
export function randomId(kind: string): string {
  return `${kind}-${bytesToHex(randomBytes(5))}`;
}
