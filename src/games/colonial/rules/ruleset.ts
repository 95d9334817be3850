import json from "../../../../seeds/colonial/tables.json" with { type: "json" };
import type { Battle } from "../../../rules/battle/battle.ts";
import { readSourcedTables, valuesOf } from "../../../rules/ruleset/origins.ts";
import { doorActions } from "../../../rules/doors/actions.ts";
import type { Ruleset } from "../../../rules/ruleset/ruleset.ts";
import { lead, letGoOfAnimal } from "./animals/leading.ts";
import { board, dismount, getDown, mount } from "./animals/riding.ts";
import { costOf } from "./costs.ts";
import { DOOR_RULES } from "./doors.ts";
import { FACTS } from "./facts.ts";
import { handbook } from "./handbook.ts";
import { comeOut, hide } from "./hiding/hiding.ts";
import { MARKERS } from "./markers.ts";
import { finishOff } from "./melee/fight.ts";
import { massCharge } from "./melee/mass-charge.ts";
import { movement } from "./movement/movement.ts";
import { due, isReady, report } from "./report.ts";
import { aimedFire, fire, firing, throwWeapon } from "./shooting/actions.ts";
import { changeWeapon, lieDown, rally, reload, standUp } from "./simple-actions.ts";
import { specials } from "./specials.ts";
import { recombine } from "./squads/recombine.ts";
import {
  BEFORE_THE_BATTLE,
  type Colonial,
  type ColonialBattle,
  conditionSchema,
  FRESH,
  profileSchema,
  turnSchema,
} from "./state.ts";
import { hasHandsFree, heightOf, isStunned } from "./status.ts";
import { tablesSchema } from "./table-checks.ts";
import { THING_ACTIONS } from "./things.ts";
import { troopsOf, unknownArms } from "./troops.ts";
import { beginRound, endMove, settle } from "./turn.ts";

const sourced = readSourcedTables(json);

/** Nineteenth-century skirmishes with 25 mm figures. */
export const colonial: Ruleset<Colonial> = {
  id: "colonial",
  schemas: { tables: tablesSchema, profile: profileSchema, condition: conditionSchema, turn: turnSchema },
  sourced,
  tables: tablesSchema.parse(valuesOf(sourced)),
  handbook,
  turn: BEFORE_THE_BATTLE,
  movement,
  firing,
  figureActions: [
    finishOff,
    THING_ACTIONS.fireGun,
    fire,
    throwWeapon,
    aimedFire,
    massCharge,
    reload,
    rally,
    standUp,
    lieDown,
    changeWeapon,
    mount,
    dismount,
    board,
    getDown,
    lead,
    letGoOfAnimal,
    hide,
    comeOut,
    recombine,
    ...doorActions(DOOR_RULES),
    THING_ACTIONS.takeThing,
    THING_ACTIONS.dropThing,
    THING_ACTIONS.destroyThing,
    THING_ACTIONS.leaveTable,
  ],
  turnActions: [endMove],
  markers: MARKERS,
  report,
  specials,
  doors: DOOR_RULES,
  costOf,
  // C29: the roll is made for the figure that was hit, which does well to get off with a light wound.
  scoreOnTable: (reason, { wounds }) =>
    reason === "woundEffect" ? { needs: wounds.seriousUpTo + 1, keep: "lowest" } : undefined,
  ...FACTS,
  heightOf,
  hasHandsFree,
  lies: (figure) => (isStunned(figure) ? "stunned" : figure.condition.prone ? "prone" : undefined),
  troops: troopsOf,
  freshCondition: () => FRESH,
  flaws: unknownArms,
  begin: beginRound,
  settle,
  due,
  isReady,
};

export function isColonial(battle: Battle | undefined): battle is ColonialBattle {
  return battle?.ruleset === colonial.id;
}
