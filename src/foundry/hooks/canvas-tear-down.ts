import { clearTable } from "../canvas/table-layers.ts";
import { hand } from "../session.ts";

export function canvasTearDown(): void {
  clearTable();
  hand.pointAt(undefined);
}
