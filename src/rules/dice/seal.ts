import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** A bid and its salt, as they are revealed. */
export function secretOf(bid: number, salt: string): string {
  return `${String(bid)}:${salt}`;
}

/** Computed in JavaScript, since a plain-http host has no `crypto.subtle`. */
export function sealOf(secret: string): string {
  return bytesToHex(sha256(utf8ToBytes(secret)));
}

/** The bid in a secret, unless it is not the one that was sealed. */
export function revealedBid(seal: string, secret: string): number | undefined {
  const bid = /^(\d+):/.exec(secret)?.[1];
  return bid !== undefined && sealOf(secret) === seal ? Number(bid) : undefined;
}
