import type { Doubt, Session } from "../protocol.ts";

export const session = JSON.parse(document.getElementById("session")?.textContent ?? "") as Session;
export const isV14 = session.generation === 14;
export const BUILD = isV14 ? 367 : 351;

export function isAgainstUs(doubt: Doubt): boolean {
  return session.doubts.includes(doubt);
}
