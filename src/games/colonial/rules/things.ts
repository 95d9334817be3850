import { applying, modifier } from "../../../rules/dice/modifier.ts";
import { thingActions } from "../../../rules/things/actions.ts";
import { heldInMelee, lacksWholeMove, moveIsSpent, spendMove, unfitToAct } from "./action.ts";
import { noLineOfFire } from "./shooting/actions.ts";
import type { Colonial } from "./state.ts";
import { hasHandsFree } from "./status.ts";
import { takeHit } from "./wounds/casualties.ts";

export const THING_ACTIONS = thingActions<Colonial>({
  hasHandsFree,
  isTimeFor: () => true,
  *objections(battle, figure, kind) {
    yield* unfitToAct(battle, figure);
    yield* heldInMelee(battle, figure);
    if (kind === "fire") yield* lacksWholeMove(battle, figure);
    if (kind === "destroy") yield* moveIsSpent(figure);
  },
  spend: (play, { id }) => spendMove(play, id),
  shotObjections: noLineOfFire,
  hit: (play, id, strength, from) => takeHit(play, id, applying(modifier("kindOfWeapon", -strength)), from),
});
