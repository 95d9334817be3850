import type { Squad } from "../../../../rules/battle/battle.ts";
import { withSquad } from "../../../../rules/battle/muster.ts";
import type { Point } from "../../../../rules/geometry/point.ts";
import { squareAt } from "../../../../rules/geometry/squares.ts";
import { SQUARE } from "./ground.ts";
import { fightersIn, tagsOf } from "./members.ts";
import { campaign } from "./ruleset.ts";
import type { CampaignMap, Member } from "./state.ts";

/** The map with one more squad on it, unseen by its enemies. */
export function withBanner(
  map: CampaignMap,
  { id, name, side }: Pick<Squad, "id" | "name" | "side">,
  members: readonly Member[],
  point: Point,
): CampaignMap {
  const at = squareAt(map.table, point);
  const troop = { name, kind: "figure", art: "banner", base: SQUARE * 0.8, profile: { members } } as const;
  const recruits = [{ id, troop, at, hidden: true, tags: tagsOf(members) }];
  const mustered = withSquad(campaign, map, { id, name, side, at, facing: 0, recruits });
  const strength = fightersIn(members).length;
  return {
    ...mustered,
    squads: mustered.squads.map((each) => (each.id === id ? { ...each, strength } : each)),
  };
}
