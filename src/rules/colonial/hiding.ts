/** C18, C19: going into hiding, and coming out of it. */
import { isFighter, isOnTable } from "../battle/figure.ts";
import { foul } from "../battle/refusal.ts";
import { setHidden } from "../battle/sharing.ts";
import { threatsTo } from "./bearing.ts";
import { about, deed, heldInMelee, spendMove, wantOfWholeMove } from "./deed.ts";
import { blockerBetween, isInCover } from "./fire/sight.ts";

export const hide = deed({
  id: "hide",
  rule: "C19",
  suits: (_battle, figure) => isFighter(figure) && isOnTable(figure) && !figure.hidden,
  *objections(battle, { figure }) {
    yield* heldInMelee(battle, figure);
    yield* wantOfWholeMove(battle, figure);
    if (!isInCover(battle, figure)) yield foul("notInCover", about(figure));
    if (threatsTo(battle, figure).some((enemy) => !blockerBetween(battle, enemy, figure)))
      yield foul("seenByEnemy", about(figure));
  },
  perform(play, { figure }) {
    spendMove(play, figure.id);
    setHidden(play, figure, true);
    play.tell("hides", { figure: figure.id, rule: "C19" });
    return undefined;
  },
});

export const comeOut = deed({
  id: "appear",
  rule: "C18",
  suits: (_battle, figure) => isFighter(figure) && figure.hidden,
  objections: (battle, { figure }) => wantOfWholeMove(battle, figure),
  perform(play, { figure }) {
    spendMove(play, figure.id, { did: ["appear"] });
    return undefined;
  },
});
