import json from "../../../../../seeds/campaign/tables.json" with { type: "json" };
import { movement as onTheTable } from "../../../../../seeds/colonial/tables.json";
import type { Battle } from "../../../../rules/battle/battle.ts";
import { impossible } from "../../../../rules/commands/refusal.ts";
import { readSourcedTables, valuesOf } from "../../../../rules/ruleset/origins.ts";
import type { Ruleset } from "../../../../rules/ruleset/ruleset.ts";
import { SQUARE } from "./ground.ts";
import { handbook } from "./handbook.ts";
import { showThoseThatMeet } from "./meeting.ts";
import { headcount } from "./members.ts";
import { describe, movement } from "./movement.ts";
import { applyReport } from "./news.ts";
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

const sourced = readSourcedTables({ ...json, falls: onTheTable.falls });

/** The squared map on which colonial squads march between their battles (C48-C50). */
export const campaign: Ruleset<Campaign> = {
  id: "campaign",
  schemas: { tables: tablesSchema, profile: profileSchema, condition: conditionSchema, turn: turnSchema },
  sourced,
  tables: tablesSchema.parse(valuesOf(sourced)),
  handbook,
  turn: { side: null },
  movement: { ...movement, steer, describe, squaresInReach },
  awaits: ({ figures }) => [...new Set(figures.flatMap(({ condition }) => condition.table ?? []))],
  applyReport,
  headcount,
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
