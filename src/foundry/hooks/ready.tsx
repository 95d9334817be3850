import { acceptDroppedFiles } from "../../view/screens/import/dropped-files.ts";
import { startServices } from "../../view/panel/start.ts";
import { mountIn } from "../../view/session/context.tsx";
import { OverTheTable } from "../../view/panel/over-the-table.tsx";
import { appendPart } from "../../view/ui/mount.tsx";
import { openTrackerWhenWanted } from "../applications/tracker.tsx";
import { keepKeysForControls } from "../canvas/keys.ts";
import { notifyChange } from "../client/changes.ts";
import { serveAsReferee } from "../referee/referee.ts";
import { answerSelfCheck } from "../self-check/player-steps.ts";
import { session } from "../host/session.ts";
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
  startServices(session);

  mountIn(session, appendPart(document.body), <OverTheTable />);
  // Foundry's own windows and editors take dropped files themselves.
  acceptDroppedFiles(session, ".application:not(.scaramuccia-screen)", ".window-app", "[contenteditable]");

  keepKeysForControls();
  openTrackerWhenWanted();
  notifyChange();
}
