import { clearTable } from "../canvas/table-layers.ts";
import { session } from "../host/session.ts";

export function canvasTearDown(): void {
  clearTable();
  session.hover.figure.value = undefined;
}
