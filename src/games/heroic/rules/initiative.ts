import type { SideId } from "../../../rules/battle/figure.ts";
import { D6 } from "../../../rules/dice/die.ts";
import { asTotal, type Procedure, roll } from "../../../rules/dice/procedure.ts";
import type { HeroicBattle, HeroicPlay } from "./state.ts";
import { opponentOf } from "./sides.ts";

/** Each side rolls a die, and the higher wins. A tie goes to `onTie`, or is rolled again. */
export function* rollOff(
  battle: HeroicBattle,
  details: { readonly reason: string; readonly rule: string },
  onTie?: SideId,
): Procedure<SideId> {
  const one = battle.sides[0]?.id ?? "";
  const other = opponentOf(battle, one);
  for (;;) {
    const first = yield* roll(D6, { ...details, side: one, read: asTotal });
    const second = yield* roll(D6, { ...details, side: other, read: asTotal });
    if (first !== second) return first > second ? one : other;
    if (onTie !== undefined) return onTie;
  }
}

/** H2: a tie gives the initiative to the side that did not have it last turn. */
export function* rollInitiative(play: HeroicPlay): Procedure {
  const { battle } = play;
  const last = battle.turn.initiative;
  const onTie = last === null ? undefined : opponentOf(battle, last);
  const side = yield* rollOff(battle, { reason: "initiative", rule: "H2" }, onTie);
  play.setTurn({ initiative: side });
  play.tell("hasInitiative", { values: { side: { side }, turn: battle.round }, rule: "H2" });
}
