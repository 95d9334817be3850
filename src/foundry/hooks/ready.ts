import { playForTheComputer } from "../../view/computer/driver.ts";
import { acceptDroppedFiles } from "../../view/files/dropped-files.ts";
import { partOf } from "../../view/html/live.ts";
import { loadExtensions } from "../../view/panel/buttons.ts";
import { mountTip } from "../../view/tip/tip.ts";
import { openTrackerWhenWanted } from "../applications/tracker.ts";
import { keepKeysForControls } from "../canvas/keys.ts";
import { notifyChange } from "../changes.ts";
import { serveAsReferee } from "../referee/referee.ts";
import { answerSelfCheck } from "../self-check/player-steps.ts";
import { hand } from "../session.ts";
import { answerPings, takeLease } from "../socket/lease.ts";
import { openSocket } from "../socket/messages.ts";
import { answerForGm, askForGm } from "../socket/presence.ts";

export function ready(): void {
  serveAsReferee();
  answerPings();
  answerForGm();
  answerSelfCheck();
  openSocket();
  void askForGm();
  void takeLease();
  playForTheComputer(hand);
  void loadExtensions(hand);

  mountTip(partOf(document.body, "scaramuccia"), hand);
  // Foundry's own windows and editors take dropped files themselves.
  acceptDroppedFiles(hand, ".application:not(.scaramuccia-screen)", ".window-app", "[contenteditable]");

  keepKeysForControls();
  openTrackerWhenWanted();
  notifyChange();
}
