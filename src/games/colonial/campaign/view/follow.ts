import { areAllied } from "../../../../rules/battle/forces.ts";
import { sidesInView } from "../../../../view/battle-view.ts";
import type { Host, Seat } from "../../../../view/host.ts";
import { battleFor, meetingOf } from "../../../../view/linked-battles.ts";
import { isCampaignMap } from "../rules/ruleset.ts";

/** Takes a player to the table at which their team meets an enemy, and back. Everyone else stays on the map. */
export function followOwnSquads(host: Host): void {
  if (host.isGm) return;
  let known = ownMeetings(host);
  host.watch(() => {
    const [before, now] = [known, ownMeetings(host)];
    known = now;
    const { seat } = host;
    if (!seat) return;
    const home = now.has(meetingOf(seat)) ? undefined : before.get(meetingOf(seat));
    const [meeting] = [...now].find(([id, map]) => map === seat && !before.has(id)) ?? [];
    const next = meeting === undefined ? home : battleFor(host, seat, meeting);
    if (next) void host.turnTo(next);
  });
}

/** Returns the meetings that this user's team is in, each with the map that awaits its result. */
function ownMeetings(host: Host): Map<string, Seat> {
  const meetings = new Map<string, Seat>();
  for (const seat of host.seats) {
    const { battle } = seat.journal;
    if (!isCampaignMap(battle)) continue;
    const own = sidesInView(host, seat);
    for (const { side, condition } of battle.figures)
      if (condition.table !== null && own.some((each) => areAllied(battle, each, side)))
        meetings.set(condition.table, seat);
  }
  return meetings;
}
