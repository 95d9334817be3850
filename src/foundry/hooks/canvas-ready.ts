import { notifyChange } from "../client/changes.ts";

/** The viewed battle may have changed. Notifying the session also redraws the layers and badges. */
export function canvasReady(): void {
  notifyChange();
}
