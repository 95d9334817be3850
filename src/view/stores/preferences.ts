import { Unreadable } from "../../formats/unreadable.ts";
import type { Host } from "../host.ts";

/** What each user likes to see and hear. Each is labelled `preference.<id>`, and is on until it is turned off. */
export const PREFERENCES = ["terrainOverPicture", "sounds", "fightByFight", "lessons"] as const;
export type Preference = (typeof PREFERENCES)[number];

const LOG_SIZES = ["usual", "large", "hidden"] as const;
export type LogSize = (typeof LOG_SIZES)[number];

export function prefers(host: Host, preference: Preference): boolean {
  return remembered(host, `prefers-${preference}`) !== false;
}

export function togglePreference({ clientStore }: Host, preference: Preference): Promise<void> {
  return clientStore.update(`prefers-${preference}`, (isOn) => isOn === false);
}

export function opacityOverPicture(host: Host): number {
  return prefers(host, "terrainOverPicture") ? 0.6 : 0;
}

export function logSize(host: Host): LogSize {
  return LOG_SIZES.find((size) => size === remembered(host, "logSize")) ?? "usual";
}

export function setLogSize({ clientStore }: Host, size: LogSize): Promise<void> {
  return clientStore.set("logSize", size);
}

/** Something small that this browser remembers. If its store cannot be read, play goes on with the defaults. */
export function remembered({ clientStore }: Host, name: string): unknown {
  try {
    return clientStore.get(name);
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

/** Stores something that nobody asked to have kept, such as a lesson that was seen. If that fails, play goes on. */
export function remember({ clientStore }: Host, name: string, value: unknown): Promise<void> {
  return clientStore.set(name, value).catch(() => undefined);
}
