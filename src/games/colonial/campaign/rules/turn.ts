/** The sides march in turn. A round on the map is one turn of C48 for each of them. */
import type { Side } from "../../../../rules/battle/battle.ts";
import { impossible } from "../../../../rules/commands/refusal.ts";
import type { TurnAction } from "../../../../rules/ruleset/ruleset.ts";
import { nextRound } from "../../../../rules/scenario/round.ts";
import { endingOf, sidesStanding } from "../../../../rules/victory/victory.ts";
import { hasTimeLeft } from "./march.ts";
import { headcount } from "./members.ts";
import type { Campaign, CampaignPlay } from "./state.ts";

export const endMarch: TurnAction<Campaign> = {
  id: "endMarch",
  rule: "C49",
  suits: ({ stage }) => stage === "playing",
  /** The losses at a table count toward the result, so the last round waits for them. */
  *objections(map) {
    const isLast =
      sidesStanding(map).at(-1)?.id === map.turn.side && endingOf<Campaign>(map, headcount) !== undefined;
    if (isLast && map.figures.some(({ condition }) => condition.table !== null))
      yield impossible("tableStillOpen");
  },
  *perform(play) {
    const { sides, turn } = play.battle;
    const later = sides.slice(sides.findIndex(({ id }) => id === turn.side) + 1);
    const next = sidesStanding(play.battle).find((side) => later.includes(side));
    if (next) beginMarch(play, next);
    else if (yield* nextRound(play)) beginRound(play);
  },
};

export function beginRound(play: CampaignPlay): undefined {
  const [first] = sidesStanding(play.battle);
  if (first) beginMarch(play, first);
}

function beginMarch(play: CampaignPlay, { id: side }: Side): void {
  play.setTurn({ side });
  play.tell("moveBegins", { values: { round: play.battle.round, sides: [{ side }] }, rule: "C49" });
  for (const { id, condition } of play.battle.figures.filter((banner) => banner.side === side)) {
    const spent = Math.max(0, condition.spent - 1);
    play.setCondition(id, { spent, fallen: condition.fallen && !hasTimeLeft(spent) });
  }
}
