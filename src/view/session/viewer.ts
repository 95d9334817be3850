import type { Battle } from "../../rules/battle/battle.ts";
import type { Figure } from "../../rules/battle/figure.ts";
import type { BattleView } from "../battle-view.ts";
import type { Host, Seat } from "../host.ts";

/** What one user is looking at. Reading any of these in a component or an effect follows every change of the host. */
export interface Viewer {
  readonly host: Host;
  readonly seat: Seat | undefined;
  /** The battle being looked at, as far as this user knows it. */
  readonly view: BattleView | undefined;
  readonly battle: Battle | undefined;
  sees(figure: Figure): boolean;
}
