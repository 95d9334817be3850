/** What the interface says of the map and its squads. */
import { isOnTable } from "../../../../rules/battle/figure.ts";
import type { MarkerKind } from "../../../../rules/ruleset/marker.ts";
import type { Due, Report } from "../../../../rules/ruleset/ruleset.ts";
import { type Name, type Phrase, phrase } from "../../../../rules/phrase.ts";
import { groundAt } from "./ground.ts";
import { marchersOf, rateOf } from "./march.ts";
import { meetingsOn } from "./meeting.ts";
import { haltedBecause } from "./plan.ts";
import type { Banner, Campaign, CampaignMap } from "./state.ts";
import { GOINGS } from "./tables.ts";

export const MARKERS: readonly MarkerKind<Campaign>[] = [
  {
    id: "onItsWay",
    colour: "#e8b923",
    shape: "chevron",
    read: (_, { condition }) => condition.entering !== null,
  },
  { id: "heldAtFord", colour: "#2f8f4e", shape: "bar", read: (_, { condition }) => condition.fallen },
  { id: "atATable", colour: "#c0281c", shape: "cross", read: (_, { condition }) => condition.table !== null },
];

export function isReady(map: CampaignMap, banner: Banner): boolean {
  return isOnTable(banner) && [...haltedBecause(map, banner)].length === 0;
}

export function due(map: CampaignMap): Due {
  const sides = map.turn.side === null ? [] : [map.turn.side];
  const marching = map.figures.some((banner) => isReady(map, banner)) ? "march" : "end";
  const hasMet = meetingsOn(map).some((meeting) => meeting.some(({ side }) => side === map.turn.side));
  return {
    sides,
    title: phrase("colonial.moveOf", { sides: sides.map((side) => ({ side })) }),
    advice: phrase(`campaign.advice.${hasMet ? "meeting" : marching}`),
  };
}

/** Squad and side reports are public, so anything secret goes in the report on the banner. */
export const report: Report<Campaign> = {
  figure: (map, banner) => [
    ...memberCounts(banner),
    phrase("campaign.fact.stands", { ground: phrase(`campaign.ground.${groundAt(map.table, banner.at)}`) }),
    phrase("campaign.fact.rates", {
      marchers: marchersOf(banner).map((marcher) => phrase(`campaign.marcher.${marcher}`)),
      rates: GOINGS.map((going) =>
        phrase("campaign.fact.rate", {
          ground: phrase(`campaign.ground.${going}`),
          rate: rateOf(map.tables, banner, going) ?? phrase("campaign.forbidden"),
        }),
      ),
    }),
    ...(banner.hidden ? [phrase("campaign.fact.unseen")] : []),
  ],
  squad: () => [],
  side: () => [],
};

function memberCounts({ profile }: Banner): Phrase[] {
  const counts = new Map<Name, number>();
  for (const { troop } of profile.members) counts.set(troop.name, (counts.get(troop.name) ?? 0) + 1);
  return Array.from(counts, ([name, count]) => phrase("campaign.fact.members", { name, count }));
}
