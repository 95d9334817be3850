import { notifyChange, isWorldReady } from "../changes.ts";
import { takeLeaseFromOtherUser } from "../socket/lease.ts";

/** Who the active GM is may have changed. */
export function userConnected(): void {
  if (isWorldReady()) void takeLeaseFromOtherUser();
  notifyChange();
}
