/** The figures that a banner stands for. */
import { type Figure, isOnTable, type SquadId, type Troop } from "../../../../rules/battle/figure.ts";
import { joinedTo, squadOf } from "../../../../rules/battle/forces.ts";
import type { Colonial, ColonialBattle, ColonialFigure } from "../../rules/state.ts";
import type { Member } from "./state.ts";

/** Riders, men on foot and crews, but no animal. */
export function fightersIn(members: readonly Member[]): Troop<Colonial>[] {
  return members
    .flatMap(({ troop }) => [troop, ...(troop.crew ?? [])])
    .filter(({ kind }) => kind === "figure" || kind === "leader");
}

export function tagsOf(members: readonly Member[]): Figure["tags"] {
  return [...new Set(members.flatMap(({ tags }) => tags))];
}

/** Those of a squad that a battle has left in play. An animal goes with whoever leads it. */
export function survivorsOf(battle: ColonialBattle, squad: SquadId): Member[] {
  const standing = battle.figures.filter(isOnTable);
  const keeperOf = (animal: ColonialFigure): ColonialFigure =>
    standing.find(({ condition }) => condition.leads === animal.id) ?? animal;
  return standing
    .filter((figure) => keeperOf(figure).squad === squad)
    .map((figure) => ({ troop: troopOf(battle, figure), tags: figure.tags }));
}

/** C9: a successor stays the leader. */
function troopOf(battle: ColonialBattle, figure: ColonialFigure): Troop<Colonial> {
  const { id, name, kind, art, ownBase: base, profile } = figure;
  const joined = joinedTo(battle, figure).map((other) => troopOf(battle, other));
  const mount = joined.find((other) => other.kind === "mount");
  const leads = squadOf(battle, figure.squad).leader === id;
  return {
    name,
    kind: leads ? "leader" : kind === "leader" ? "figure" : kind,
    art,
    base,
    profile,
    ...(mount ? { mount } : joined.length > 0 && { crew: joined }),
  };
}
