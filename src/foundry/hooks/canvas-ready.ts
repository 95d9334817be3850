import { notifyChange } from "../client/changes.ts";

/** The battle being looked at may have changed, and its layers and badges follow the session. */
export function canvasReady(): void {
  notifyChange();
}
