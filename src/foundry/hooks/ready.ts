import { playForTheComputer } from "../../view/computer/driver.ts";
import { acceptDroppedFiles } from "../../view/dropped-files.ts";
import { partOf } from "../../view/live.ts";
import { mountTip } from "../../view/tip.ts";
import { openTrackerWhenWanted } from "../applications/tracker.ts";
import { keepKeysForControls } from "../canvas/keys.ts";
import { notifyChange } from "../changes.ts";
import { answerPings, takeLease } from "../socket/lease.ts";
import { openSocket } from "../socket/messages.ts";
import { answerForGm, askForGm } from "../socket/presence.ts";
import { serveAsReferee } from "../referee/referee.ts";
import { answerSelfCheck } from "../self-check/player-steps.ts";
import { hand } from "../session.ts";

export function ready(): void {
  serveAsReferee();
  answerPings();
  answerForGm();
  answerSelfCheck();
  openSocket();
  void askForGm();
  void takeLease();
  playForTheComputer(hand);

  mountTip(partOf(document.body, "scaramuccia"), hand);
  // Foundry's own windows and editors take dropped files themselves.
  acceptDroppedFiles(hand, ".application:not(.scaramuccia-screen)", ".window-app", "[contenteditable]");

  keepKeysForControls();
  openTrackerWhenWanted();
  notifyChange();
}
