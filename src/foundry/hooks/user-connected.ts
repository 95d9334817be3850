import { notifyChange, isWorldReady } from "../client/changes.ts";
import { takeLeaseFromOtherUser } from "../socket/lease.ts";
import { askForGm } from "../socket/presence.ts";

/** The active GM may have changed. */
export function userConnected(): void {
  if (isWorldReady()) void Promise.all([takeLeaseFromOtherUser(), askForGm()]);
  notifyChange();
}
