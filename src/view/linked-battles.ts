/** A map and the battles that were opened from it. */
import type { Battle } from "../rules/battle/battle.ts";
import type { Host, Seat } from "./host.ts";

/** Returns the id by which a map refers to this battle. If it names no meeting, that is the host's id for it. */
export function meetingOf({ id, journal }: Seat): string {
  return journal.battle.meeting ?? id;
}

export function awaitedBy({ journal: { ruleset, battle } }: Seat): readonly string[] {
  return ruleset.awaits?.(battle) ?? [];
}

/** The map that awaits a battle's result. Of several copies, it is the last that was kept before that battle. */
export function mapAwaiting({ seats }: Host, seat: Seat): Seat | undefined {
  const awaits = (map: Seat): boolean => awaitedBy(map).includes(meetingOf(seat));
  return seats.slice(0, seats.indexOf(seat)).findLast(awaits) ?? seats.find(awaits);
}

/** The battle for one of a map's meetings. Of several branches, it is the latest. */
export function battleFor(host: Host, map: Seat, meeting: string): Seat | undefined {
  const all = host.seats.filter((seat) => meetingOf(seat) === meeting);
  return all.findLast((seat) => mapAwaiting(host, seat) === map) ?? all.at(-1);
}

/** Returns a battle's start with its meeting named, so that a copy can still report to the map. */
export function portableStart(host: Host, seat: Seat): Battle {
  const { start } = seat.journal;
  return mapAwaiting(host, seat) ? { ...start, meeting: meetingOf(seat) } : start;
}
