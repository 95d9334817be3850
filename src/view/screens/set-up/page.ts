import type { Battle } from "../../../rules/battle/battle.ts";
import type { Hand } from "../../hand.ts";
import type { Seat } from "../../host.ts";
import type { Reaction } from "../../live.ts";

/** One tab of the set-up screen: `templates/screens/set-up/<id>.hbs`, labelled `setUp.tab.<id>`. */
export interface Page {
  readonly id: string;
  present(seat: Seat): object;
  readonly reactions: Readonly<Record<string, Reaction>>;
}

/** Replaces parts of the battle being looked at, as it is at this moment. Says whether that was accepted. */
export async function amend(hand: Hand, changesTo: (battle: Battle) => Partial<Battle>): Promise<boolean> {
  const { battle } = hand;
  return battle !== undefined && hand.send({ type: "amend", changes: changesTo(battle) });
}
