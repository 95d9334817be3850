import { impossible, type Refusal } from "../../../rules/commands/refusal.ts";
import { doorActions } from "../../../rules/doors/actions.ts";
import type { Ruleset } from "../../../rules/ruleset/ruleset.ts";
import { conditionSchema, FRESH_CONDITION } from "./condition.ts";
import { costOf, isPriced } from "./costs.ts";
import { DOOR_RULES } from "./doors.ts";
import { FACTS } from "./facts.ts";
import { handbook } from "./handbook.ts";
import { standingHeight } from "./kit.ts";
import { cast } from "./magic/cast.ts";
import { MARKERS } from "./markers.ts";
import { changeSplit, fightFoe, fightTheRest, pickFight } from "./melee/actions.ts";
import { lowerShield, raiseShield } from "./melee/shielding.ts";
import { charge } from "./movement/charge.ts";
import { defendBarriers, yieldBarriers } from "./movement/defending.ts";
import { going } from "./movement/going.ts";
import { forecastMove, warningsOf } from "./movement/forecast.ts";
import { dangersOf } from "./movement/risks.ts";
import { nextCharge, planMove, reachOf } from "./movement/plan.ts";
import { getUp, goProne } from "./movement/posture.ts";
import { travel } from "./movement/travel.ts";
import { zonesAgainst } from "./movement/zones.ts";
import { profileSchema } from "./profile.ts";
import { due, isReady, report } from "./report.ts";
import { firing, shoot } from "./shooting/actions.ts";
import { specials } from "./specials.ts";
import type { Heroic, HeroicBattle } from "./state.ts";
import { KIT, SOURCED, TABLES, tablesSchema } from "./tables.ts";
import { hasHandsFree, THING_ACTIONS } from "./things.ts";
import { troopsOf } from "./troops.ts";
import { BEFORE_BATTLE, turnSchema } from "./turn-state.ts";
import { beginTurn, finishMoving, finishShooting, settle } from "./turn.ts";

export const heroic: Ruleset<Heroic> = {
  id: "heroic",
  schemas: { tables: tablesSchema, profile: profileSchema, condition: conditionSchema, turn: turnSchema },
  sourced: SOURCED,
  tables: TABLES,
  handbook,
  turn: BEFORE_BATTLE,
  movement: {
    reach: reachOf,
    nextCharge,
    plan: planMove,
    forecast: forecastMove,
    perform: travel,
    going,
    zones: zonesAgainst,
    warnings: warningsOf,
    dangers: dangersOf,
    isOneByOne: ({ tables }) => tables.movement.strict,
  },
  firing,
  figureActions: [
    charge,
    THING_ACTIONS.fireGun,
    shoot,
    fightFoe,
    cast,
    changeSplit,
    getUp,
    goProne,
    raiseShield,
    lowerShield,
    yieldBarriers,
    defendBarriers,
    ...doorActions(DOOR_RULES),
    THING_ACTIONS.takeThing,
    THING_ACTIONS.dropThing,
    THING_ACTIONS.destroyThing,
    THING_ACTIONS.leaveTable,
  ],
  turnActions: [finishMoving, finishShooting, fightTheRest, pickFight],
  markers: MARKERS,
  report,
  specials,
  doors: DOOR_RULES,
  costOf,
  isPriced,
  ...FACTS,
  heightOf: standingHeight,
  hasHandsFree,
  lies: ({ condition }) => (condition.prone ? "prone" : undefined),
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
