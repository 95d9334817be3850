import { zoomTable } from "../canvas/table-layers.ts";

/** The overlay's lines and labels keep their size on the screen. */
export function canvasPan(): void {
  zoomTable();
}
