/** C18, C19: going into hiding, and coming out of it. */
import { isFighter, isOnTable } from "../../../../rules/battle/figure.ts";
import { setHidden } from "../../../../rules/battle/shared-base.ts";
import { foul } from "../../../../rules/commands/refusal.ts";
import { beyondSight } from "../../../../rules/scenario/weather.ts";
import { about, heldInMelee, lacksWholeMove, orderedAction, spendMove } from "../action.ts";
import { blockerBetween, isInCover } from "../shooting/sight.ts";
import { threatsTo } from "../status.ts";

export const hide = orderedAction({
  id: "hide",
  rule: "C19",
  suits: (_battle, figure) => isFighter(figure) && isOnTable(figure) && !figure.hidden,
  *objections(battle, { figure }) {
    yield* heldInMelee(battle, figure);
    yield* lacksWholeMove(battle, figure);
    if (!isInCover(battle, figure)) yield foul("notInCover", about(figure));
    if (
      threatsTo(battle, figure).some(
        (enemy) => !beyondSight(battle, enemy, figure) && !blockerBetween(battle, enemy, figure),
      )
    )
      yield foul("seenByEnemy", about(figure));
  },
  perform(play, { figure }) {
    spendMove(play, figure.id);
    setHidden(play, figure, true);
    play.tell("hides", { figure: figure.id, rule: "C19" });
    return undefined;
  },
});

export const comeOut = orderedAction({
  id: "appear",
  rule: "C18",
  suits: (_battle, figure) => isFighter(figure) && figure.hidden,
  objections: (battle, { figure }) => lacksWholeMove(battle, figure),
  perform(play, { figure }) {
    spendMove(play, figure.id, { did: ["appear"] });
    return undefined;
  },
});
