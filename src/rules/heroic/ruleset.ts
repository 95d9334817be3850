import { impossible, type Refusal } from "../battle/refusal.ts";
import type { Ruleset } from "../battle/ruleset.ts";
import { conditionSchema, FRESH_CONDITION } from "./condition.ts";
import { changeSplit, fightFoe, fightTheRest, pickFight } from "./fight/actions.ts";
import { lowerShield, raiseShield } from "./fight/shielding.ts";
import { cast } from "./magic/cast.ts";
import { handbook } from "./handbook.ts";
import { MARKERS } from "./markers.ts";
import { charge } from "./move/charge.ts";
import { forecastMove } from "./move/forecast.ts";
import { planMove, reachOf } from "./move/plan.ts";
import { getUp, goProne } from "./move/posture.ts";
import { travel } from "./move/travel.ts";
import { zonesAgainst } from "./move/zones.ts";
import { profileSchema } from "./profile.ts";
import { due, isReady, report } from "./report.ts";
import { beginTurn, finishMoving, finishShooting, settle } from "./sequence.ts";
import type { Heroic, HeroicBattle } from "./shapes.ts";
import { shoot } from "./shoot/shooting.ts";
import { KIT, SEED, TABLES, tablesSchema } from "./tables.ts";
import { troopsOf } from "./troops.ts";
import { BEFORE_BATTLE, turnSchema } from "./turn.ts";

export const heroic: Ruleset<Heroic> = {
  id: "heroic",
  schemas: { tables: tablesSchema, profile: profileSchema, condition: conditionSchema, turn: turnSchema },
  seed: SEED,
  tables: TABLES,
  handbook,
  turn: BEFORE_BATTLE,
  movement: { reach: reachOf, plan: planMove, forecast: forecastMove, perform: travel, zones: zonesAgainst },
  figureActions: [charge, shoot, fightFoe, cast, changeSplit, getUp, goProne, raiseShield, lowerShield],
  turnActions: [finishMoving, finishShooting, fightTheRest, pickFight],
  markers: MARKERS,
  report,
  troops: troopsOf,
  freshCondition: () => FRESH_CONDITION,
  flaws,
  begin: beginTurn,
  settle,
  due,
  isReady,
};

function* flaws({ sides, figures, tables }: HeroicBattle): Iterable<Refusal> {
  // H1: several players may share a side, but there is no third.
  if (sides.length !== 2) yield impossible("twoSidesOnly", { count: sides.length });
  for (const { id, profile } of figures) {
    for (const list of KIT) {
      const item = profile[list].find((each) => !Object.hasOwn(tables[list], each));
      if (item !== undefined) yield impossible("unknownKit", { figure: { figure: id }, item });
    }
  }
}
