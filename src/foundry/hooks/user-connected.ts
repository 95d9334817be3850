import { announce, isWorldReady } from "../news.ts";
import { takeLeaseFromOtherUser } from "../referee/lease.ts";

/** Who the active GM is may have changed. */
export function userConnected(): void {
  if (isWorldReady()) void takeLeaseFromOtherUser();
  announce();
}
