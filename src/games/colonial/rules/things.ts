import { applying, modifier } from "../../../rules/dice/modifier.ts";
import { thingActions } from "../../../rules/things/actions.ts";
import { gunfireAt } from "../../../rules/things/gun.ts";
import { heldInMelee, lacksWholeMove, moveIsSpent, spendMove, unfitToAct } from "./action.ts";
import { noLineOfFire } from "./shooting/actions.ts";
import { specials } from "./specials.ts";
import type { Colonial } from "./state.ts";
import { hasHandsFree } from "./status.ts";
import { takeHit } from "./wounds/casualties.ts";

export const THING_ACTIONS = thingActions<Colonial>({
  hasHandsFree,
  specials,
  isTimeFor: () => true,
  *objections(battle, figure, kind) {
    yield* unfitToAct(battle, figure);
    yield* heldInMelee(battle, figure);
    if (kind === "fire") yield* lacksWholeMove(battle, figure);
    if (kind === "destroy") yield* moveIsSpent(figure);
  },
  spend: (play, { id }) => spendMove(play, id),
  shotObjections: noLineOfFire,
  hit: (play, struck, strength, gunner) =>
    takeHit(
      play,
      struck.id,
      applying(modifier("kindOfWeapon", -strength)),
      gunner.at,
      specials.bonus(play.battle, gunner, "wound", gunfireAt(struck)),
    ),
});
