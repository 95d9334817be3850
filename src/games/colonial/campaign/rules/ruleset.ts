import json from "../../../../../seeds/campaign/tables.json" with { type: "json" };
import { movement as onTheTable } from "../../../../../seeds/colonial/tables.json";
import type { Battle } from "../../../../rules/battle/battle.ts";
import { impossible, type Refusal } from "../../../../rules/commands/refusal.ts";
import { readSourcedTables, valuesOf } from "../../../../rules/ruleset/origins.ts";
import type { Ruleset } from "../../../../rules/ruleset/ruleset.ts";
import { missingKit } from "../../../../rules/ruleset/missing-kit.ts";
import { colonial } from "../../rules/ruleset.ts";
import { SQUARE } from "./ground.ts";
import { handbook } from "./handbook.ts";
import { showThoseThatMeet } from "./meeting.ts";
import { headcount, troopsIn } from "./members.ts";
import { describe, movement } from "./movement.ts";
import { applyReport } from "./news.ts";
import { due, isReady, MARKERS, report } from "./report.ts";
import {
  type Campaign,
  type CampaignMap,
  conditionSchema,
  FRESH,
  membersSchema,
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
  squads: {
    ruleset: colonial,
    troopsIn,
    withTroops: ({ members }, change) => ({
      members: membersSchema.parse(members.map((member) => ({ ...member, troop: change(member.troop) }))),
    }),
  },
  figureActions: [],
  turnActions: [endMarch],
  markers: MARKERS,
  report,
  troops: () => ({}),
  freshCondition: () => FRESH,
  flaws,
  begin: beginRound,
  settle: showThoseThatMeet,
  due,
  isReady,
};

function* flaws({ table, tables, figures }: CampaignMap): Iterable<Refusal> {
  if (table.squares !== SQUARE) yield impossible("notAMap");
  if (!tables.battles) return;
  for (const { id, profile } of figures) {
    for (const arm of missingKit(colonial, tables.battles, troopsIn(profile)))
      yield impossible("unknownArm", { figure: { figure: id }, arm: arm.id });
  }
}

export function isCampaignMap(battle: Battle | undefined): battle is CampaignMap {
  return battle?.ruleset === campaign.id;
}
