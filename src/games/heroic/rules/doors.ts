/** T2: a door takes part of a figure's move. A blow at one ends the move, and the figure does not shoot. */
import { beyondWhatIsLeft, foul } from "../../../rules/commands/refusal.ts";
import { applying, modifier } from "../../../rules/dice/modifier.ts";
import type { DoorRules } from "../../../rules/doors/door-rules.ts";
import { within } from "../../../rules/geometry/point.ts";
import { whyItCannotMove } from "./action.ts";
import { moveOf } from "./kit.ts";
import { beginMove } from "./movement/travel.ts";
import { activity } from "./sides.ts";
import { specials, traitOf } from "./specials.ts";
import type { Heroic } from "./state.ts";

export const DOOR_RULES: DoorRules<Heroic> = {
  isTimeFor: (battle) => activity(battle) === "move",
  *objections(battle, { figure, cost = 0 }) {
    const { prone, moved } = figure.condition;
    yield* whyItCannotMove(battle, figure);
    if (prone) yield foul("mustStandUp", { figure: { figure: figure.id } });
    const [used, allowance] = [moved + cost, moveOf(battle, figure)];
    // A whole move is always enough, however slow the figure.
    if (moved > 0 && !within(used, allowance)) yield beyondWhatIsLeft(cost, used, allowance);
  },
  *spend(play, { figure: { id, condition, profile }, cost }) {
    if (!(yield* beginMove(play, id))) return false;
    play.setCondition(
      id,
      cost === undefined ? { stopped: true, shotsFired: profile.shots } : { moved: condition.moved + cost },
    );
    return true;
  },
  strength: (battle, figure) =>
    applying(
      modifier("strength", traitOf(battle, figure, "strength") - battle.tables.doors.usualStrength),
      ...specials.traitModifiers(battle, figure, ["strength"]),
    ),
};
