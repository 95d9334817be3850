/** A damaged battle is never changed. Play goes on in a copy that ends at its last good command. */
import { z } from "zod";
import { isContinuedBy } from "../../formats/battles/continuation.ts";
import { Versioned } from "../../formats/versioned.ts";
import type { DamagedBattle, Host, Seat } from "../host.ts";
import { awaitedBy } from "../linked-battles.ts";

const STORE_KEY = "damagedBattles";
/** The damaged battles of which the GM has read the warning. */
const ACKNOWLEDGED = new Versioned("settings", z.object({ ids: z.array(z.string()) }));

export function unacknowledgedDamage({ damaged, worldStore }: Host): DamagedBattle[] {
  if (damaged.length === 0) return [];
  const ids = ACKNOWLEDGED.readIfValid(worldStore.get(STORE_KEY))?.ids ?? [];
  return damaged.filter(({ id }) => !ids.includes(id));
}

export function acknowledgeDamage({ damaged, worldStore }: Host): Promise<void> {
  return worldStore.set(STORE_KEY, ACKNOWLEDGED.stamp({ ids: damaged.map(({ id }) => id) }));
}

/** Returns the copy that goes on from a damaged battle, and makes it if there is none. */
export async function copyOf(host: Host, { id, readable }: DamagedBattle): Promise<Seat | undefined> {
  if (!readable) return undefined;
  const { start, entries } = readable;
  // A map may know its table only by the host's id, which the copy will not have.
  const meeting = host.seats.some((map) => awaitedBy(map).includes(id)) ? id : start.meeting;
  const made = host.seats.findLast(({ journal }) => isContinuedBy(readable, journal));
  return made ?? host.keep({ ...start, meeting }, entries);
}
