import { hashOf } from "./hash.ts";

/** A bid and its salt, as they are revealed. */
export function secretOf(bid: number, salt: string): string {
  return `${String(bid)}:${salt}`;
}

export function sealOf(secret: string): string {
  return hashOf(secret);
}

/** The bid in a secret, unless it is not the one that was sealed. */
export function revealedBid(seal: string, secret: string): number | undefined {
  const bid = /^(\d+):/.exec(secret)?.[1];
  return bid !== undefined && sealOf(secret) === seal ? Number(bid) : undefined;
}
