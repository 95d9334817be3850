import type { VNode } from "preact";

/** A window of the shared interface: a dialog on the practice table, an application in Foundry. */
export interface Screen {
  /** Showing a screen closes an open one with the same id. */
  readonly id: string;
  /** A key in `lang/`. */
  readonly title: string;
  /** In pixels. */
  readonly width: number;
  /** It is about the battle in view, and closes when the user turns to another. */
  readonly closesWithBattle?: boolean;
  readonly content: VNode;
}

export const MENU_GROUPS = ["play", "prepare", "lookUp"] as const;

export interface MenuItem {
  /** The id of its screen. It is labelled `menu.<id>`. */
  readonly id: string;
  readonly group: (typeof MENU_GROUPS)[number];
  readonly gmOnly?: boolean;
  readonly needsBattle?: boolean;
  screen(): Screen | Promise<Screen>;
}
