import type { Hand } from "../hand/hand.ts";
import type { Host } from "../host.ts";

/** What each user likes to see and hear. Each is labelled `preference.<id>`, and is on until it is turned off. */
export const PREFERENCES = ["terrainOverPicture", "sounds"] as const;

export type Preference = (typeof PREFERENCES)[number];

export function prefers({ clientStore }: Host, preference: Preference): boolean {
  return clientStore.get(`prefers-${preference}`) !== false;
}

export async function togglePreference(hand: Hand, preference: Preference): Promise<void> {
  await hand.host.clientStore.set(`prefers-${preference}`, !prefers(hand.host, preference));
  hand.notify("battle");
}

export function opacityOverPicture(host: Host): number {
  return prefers(host, "terrainOverPicture") ? 0.6 : 0;
}
