import { narrate } from "../card/narration.ts";
import { playForTheComputer } from "../computer/driver.ts";
import { recoverDamagedBattles } from "../screens/damaged-battles.tsx";
import { announceEndings } from "../screens/summary.tsx";
import { revealBids } from "../session/bids.ts";
import type { Session } from "../session/session.ts";
import { playSounds } from "../tip/sounds.ts";
import { loadExtensions } from "./game-parts.tsx";

/** Starts all that the interface does by itself for as long as the page is open. */
export function startServices(session: Session): void {
  const { host } = session;
  recoverDamagedBattles(session);
  revealBids(host);
  narrate(session);
  announceEndings(session);
  playForTheComputer(session);
  playSounds(session);
  void loadExtensions(host).then((extensions) => extensions.forEach((each) => each.start?.(host)));
}
