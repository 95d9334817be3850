import json from "../../../../seeds/campaign.json";
import { movement as onTheTable } from "../../../../seeds/colonial.json";
import type { Battle } from "../../battle/battle.ts";
import { impossible } from "../../battle/refusal.ts";
import type { Ruleset } from "../../battle/ruleset.ts";
import { readSeed, valuesOf } from "../../battle/seed.ts";
import { SQUARE } from "./ground.ts";
import { handbook } from "./handbook.ts";
import { showThoseThatMeet } from "./meeting.ts";
import { fightersIn } from "./members.ts";
import { describe, movement } from "./movement.ts";
import { hear } from "./news.ts";
import { due, isReady, MARKERS, report } from "./report.ts";
import {
  type Campaign,
  type CampaignMap,
  conditionSchema,
  FRESH,
  profileSchema,
  turnSchema,
} from "./state.ts";
import { squaresInReach, steer } from "./steering.ts";
import { tablesSchema } from "./tables.ts";
import { beginRound, endMarch } from "./turn.ts";

const seed = readSeed({ ...json, falls: onTheTable.falls });

/** The squared map on which colonial squads march between their battles (C48-C50). */
export const campaign: Ruleset<Campaign> = {
  id: "campaign",
  schemas: { tables: tablesSchema, profile: profileSchema, condition: conditionSchema, turn: turnSchema },
  seed,
  tables: tablesSchema.parse(valuesOf(seed)),
  handbook,
  turn: { side: null },
  movement,
  map: {
    steer,
    describe,
    squaresInReach,
    hear,
    headcount: ({ profile }) => fightersIn(profile.members).length,
  },
  figureActions: [],
  turnActions: [endMarch],
  markers: MARKERS,
  report,
  troops: () => ({}),
  freshCondition: () => FRESH,
  flaws: ({ table }) => (table.squares === SQUARE ? [] : [impossible("notAMap")]),
  begin: beginRound,
  settle: showThoseThatMeet,
  due,
  isReady,
};

export function isCampaignMap(battle: Battle | undefined): battle is CampaignMap {
  return battle?.ruleset === campaign.id;
}
