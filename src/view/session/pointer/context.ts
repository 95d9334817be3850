import type { ReadonlySignal } from "@preact/signals";
import type { Hover } from "../hover.ts";
import type { Notices } from "../notices.ts";
import type { Selection } from "../selection.ts";
import type { CommandSender } from "../sender.ts";
import type { Viewer } from "../viewer.ts";

/** The parts of a session that the pointer's modes use. */
export interface PointerContext extends Viewer {
  readonly selection: Selection;
  readonly sender: CommandSender;
  readonly notices: Notices;
  readonly hover: Hover;
  readonly options: Readonly<Record<"freeMoves" | "spreadsFire", ReadonlySignal<boolean>>>;
}
