import json from "../../../seeds/colonial.json";
import type { Battle } from "../battle/battle.ts";
import type { Ruleset } from "../battle/ruleset.ts";
import { readSeed, valuesOf } from "../battle/seed.ts";
import { lead, letGo } from "./animals/keeping.ts";
import { board, dismount, getDown, mount } from "./animals/riding.ts";
import { changeWeapon, lieDown, rally, reload, standUp } from "./drill.ts";
import { aimedFire, fire, throwWeapon } from "./fire/firing.ts";
import { comeOut, hide } from "./hiding.ts";
import { handbook } from "./handbook.ts";
import { MARKERS } from "./markers.ts";
import { finishOff } from "./melee/fighting.ts";
import { massCharge } from "./melee/mass-charge.ts";
import { movement } from "./movement/movement.ts";
import { recombine } from "./recombine.ts";
import { due, isReady, report } from "./report.ts";
import {
  BEFORE_THE_BATTLE,
  type Colonial,
  type ColonialBattle,
  conditionSchema,
  FRESH,
  profileSchema,
  turnSchema,
} from "./state.ts";
import { tablesSchema } from "./table-sense.ts";
import { troopsOf, unknownArms } from "./troops.ts";
import { beginRound, endMove, settle } from "./turn.ts";

const seed = readSeed(json);

/** Nineteenth-century skirmishes with 25 mm figures. */
export const colonial: Ruleset<Colonial> = {
  id: "colonial",
  schemas: { tables: tablesSchema, profile: profileSchema, condition: conditionSchema, turn: turnSchema },
  seed,
  tables: tablesSchema.parse(valuesOf(seed)),
  handbook,
  turn: BEFORE_THE_BATTLE,
  movement,
  figureActions: [
    fire,
    throwWeapon,
    aimedFire,
    finishOff,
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
    letGo,
    hide,
    comeOut,
    recombine,
  ],
  turnActions: [endMove],
  markers: MARKERS,
  report,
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
